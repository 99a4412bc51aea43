// Slides a new piece into place. data-glide names the action of the button that
// it comes from, and data-beat orders the pieces that arrive together.

/** @type {WeakSet<Element>} */
const placed = new WeakSet();

/** @param {HTMLElement} widget */
export function glide(widget) {
  const pieces = [...widget.querySelectorAll("[data-glide]")].filter((piece) => !placed.has(piece));
  const beatOf = (/** @type {Element} */ piece) => Number(piece.getAttribute("data-beat"));
  const first = Math.min(...pieces.map(beatOf));
  for (const piece of pieces) {
    placed.add(piece);
    const from = widget.querySelector(`[data-action="${piece.getAttribute("data-glide")}"]`)?.getBoundingClientRect();
    const to = piece.getBoundingClientRect();
    if (from && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const x = from.x + (from.width - to.width) / 2 - to.x;
      const y = from.y + (from.height - to.height) / 2 - to.y;
      piece.animate(
        { translate: [`${x}px ${y}px`, "0 0"], scale: [1, 1.25, 1], zIndex: [3, 3] },
        { duration: 420, delay: 340 * (beatOf(piece) - first), easing: "ease-in-out", fill: "backwards" },
      );
    }
  }
}
