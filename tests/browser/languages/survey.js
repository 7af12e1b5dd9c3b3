// Gives the screen's words, and those of them that are not wholly in sight.
// biome-ignore lint/correctness/noUnusedVariables: walk.py calls it
function survey() {
  const SLACK = 1.5;
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const found = { shown: [], spoken: [document.title], clipped: [], split: [] };
  const tidy = (text) => text.replace(/\s+/g, " ").trim();
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isUnseen = (element) =>
    !element.checkVisibility({ visibilityProperty: true }) ||
    ancestors(element).some(
      (each) => getComputedStyle(each).clipPath === "inset(50%)" || each.offsetHeight === 1,
    );

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > SLACK);
  }

  /** The box that cuts a line off, or that the line spills out of. */
  function spoiler(line, element) {
    // These are meant to be scrolled sideways.
    if (element.closest("sea-board, .lab-table")) return null;
    const middle = line.y + line.height / 2;
    let scrolls = false;
    // A drawing's labels hang outside it, so only the screen's edge counts for them.
    for (const each of element instanceof SVGElement ? [] : ancestors(element)) {
      const { display, overflowY, position } = getComputedStyle(each);
      if (["inline", "contents"].includes(display)) continue;
      const { left, right, top, bottom } = each.getBoundingClientRect();
      scrolls ||= overflowY === "auto";
      if (line.left < left - SLACK || line.right > right + SLACK) {
        // A card may reach into its parent's margin, as long as the screen has room.
        const boxed = each === element || each.matches("button, a, label, td, th, .card, html");
        if (boxed || overflowY !== "visible") return each;
      }
      if (!scrolls && (middle < top || middle > bottom)) return each;
      if (["absolute", "fixed"].includes(position)) break;
    }
    return line.left < -SLACK || line.right > document.documentElement.clientWidth + SLACK
      ? document.documentElement
      : null;
  }

  function fitsIn(control, text) {
    const { paddingLeft, paddingRight } = getComputedStyle(control);
    const { font } = getComputedStyle(control, control.placeholder && "::placeholder");
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const arrow = control.matches("select") ? 20 : 0;
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    return pen.measureText(text).width <= room + SLACK;
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [element, text] = [node.parentElement, tidy(node.data)];
    if (!text || element.closest("noscript, style, code, kbd, .board-columns, .board-rows"))
      continue;
    if (element.closest("[lang]") !== document.documentElement) continue;
    if (isUnseen(element)) {
      found.spoken.push(text);
      continue;
    }
    found.shown.push(text);
    const box = linesOf(node)
      .map((line) => spoiler(line, element))
      .find(Boolean);
    if (box) found.clipped.push(`${text} (in ${box.localName}.${box.className})`);
    if (getComputedStyle(element).hyphens === "auto") continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)) {
      if (linesOf(node, index, index + word.length).length > 1) found.split.push(word);
    }
  }

  const NAMES = ["aria-label", "aria-description", "aria-valuetext", "alt", "title", "label"];
  for (const element of root.querySelectorAll("*")) {
    found.spoken.push(...NAMES.map((name) => element.getAttribute(name)).filter(Boolean));
    const hint = element.placeholder || element.selectedOptions?.[0]?.text;
    if (!hint || isUnseen(element)) continue;
    found.shown.push(hint);
    const inSight = element.matches("select, :placeholder-shown");
    if (inSight && !fitsIn(element, hint)) found.clipped.push(`${hint} (in ${element.localName})`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.clipped.push(`the page is ${scrollWidth} px wide`);
  // biome-ignore lint/performance/useDomNodeTextContent: it is wanted as it is laid out
  return { ...found, prose: root.innerText };
}
