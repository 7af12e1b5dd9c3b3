// A blocking script, so that the first paint is already in the right theme.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");

  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem("battleship.1.settings") ?? "{}").theme;
    } catch {
      return "auto";
    }
  };

  let theme = chosen();
  const paint = () => {
    const night = theme === "dark" || (theme !== "light" && dark.matches);
    document.documentElement.dataset.theme = night ? "dark" : "light";
    const bar = document.querySelector("meta[name=theme-color]");
    bar?.setAttribute("content", night ? "#171a1e" : "#f2ead8");
  };

  paint();
  dark.addEventListener("change", paint);
  addEventListener("settings", (event) => {
    theme = /** @type {CustomEvent} */ (event).detail.theme;
    paint();
  });
}
