/** The lengths that newer browsers know as `100dvh` and `100cqw`. */

/** As the container query in board/art.css. */
const THUMBNAIL_PX = 240;

export function measureScreen() {
  // A pinch shrinks `innerHeight`, and should not shrink the page.
  const height = () => Math.round(innerHeight * (window.visualViewport?.scale ?? 1));
  const measure = () => document.documentElement.style.setProperty("--screen", `${height()}px`);
  addEventListener("resize", measure);
  measure();
}

/** @param {Element} board */
function measure(board) {
  const { width } = board.getBoundingClientRect();
  /** @type {HTMLElement} */ (board).style.setProperty("--across", `${width}px`);
  board.toggleAttribute("data-thumbnail", width <= THUMBNAIL_PX);
}

export function measureBoards() {
  const boards = document.getElementsByTagName("sea-board");
  // A board's height follows its width, and an observer may not resize what it is being told of.
  const resizes = new ResizeObserver(() =>
    requestAnimationFrame(() => [...boards].forEach(measure)),
  );
  const arrivals = new MutationObserver(() => {
    for (const board of [...boards].filter((each) => !each.hasAttribute("data-measured"))) {
      board.toggleAttribute("data-measured");
      measure(board);
      resizes.observe(board);
    }
  });
  arrivals.observe(document.body, { childList: true, subtree: true });
}
