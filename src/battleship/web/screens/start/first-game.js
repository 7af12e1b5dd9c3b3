/** The offer of a first game. It is made until it is answered, or any game is started. */

import { Button } from "../../shell/controls.js";
import { useStored } from "../../shell/hooks.js";
import { h, useLayoutEffect } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { t } from "../../shell/text.js";
import { heldSeats } from "../game/seats.js";

export function FirstGameOffer() {
  const [offered, setOffered] = useStored("first-game-offered", false);
  const played = Object.keys(heldSeats()).length > 0;
  useLayoutEffect(() => {
    if (played) setOffered(true);
  }, []);
  if (offered || played) return null;
  function skip() {
    setOffered(true);
    handFocus(document.querySelector("main"), { preventScroll: true });
  }
  return h(
    "aside",
    { class: "notice row offer", "aria-label": t("First game") },
    h("p", null, t("Learn Tactical in two minutes.")),
    h("a", { class: "button small", href: "#/first-game" }, t("Teach me")),
    h(Button, { kind: "small quiet", onClick: skip }, t("Skip")),
  );
}
