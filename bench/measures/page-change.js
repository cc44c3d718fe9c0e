/**
 * Runs in the page. Puts `marker` before the first phrase on screen, and leaves a global
 * `undoChange`. Editing text in place, in a shadow root if need be, is the change a cache misses most easily.
 * @param {string} marker
 * @returns {boolean} Whether there was such a phrase.
 */
export function changeVisibleText(marker) {
  const { document, Element, Text } = globalThis;

  /** @param {Text} text */
  function editable(text) {
    const parent = text.parentElement;
    // A control's own label can hide its text from any observation.
    if (!parent || parent.closest('a, button, [aria-hidden]') || !/\w\s+\w/.test(text.data))
      return false;
    const range = document.createRange();
    range.selectNodeContents(text);
    const box = range.getClientRects()[0];
    const root = /** @type {Document | ShadowRoot} */ (text.getRootNode());
    return (
      box?.width > 0 &&
      root.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === parent
    );
  }

  /** @type {(node: Node) => boolean} */
  function edit(node) {
    if (node instanceof Text && editable(node)) {
      const before = node.data;
      node.data = `${marker} ${before}`;
      Object.assign(globalThis, { undoChange: () => void (node.data = before) });
      return true;
    }
    const shadow = node instanceof Element ? node.shadowRoot : null;
    return [...(shadow?.childNodes ?? []), ...node.childNodes].some(edit);
  }

  return edit(document.body);
}
