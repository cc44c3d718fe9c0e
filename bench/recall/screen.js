/**
 * Runs in the page. Finds what a person sees in the viewport, by geometry and hit tests alone.
 * @returns {{controls: Element[], words: string[]}}
 */
export function readScreen() {
  const { document, getComputedStyle, Element, HTMLElement, HTMLSlotElement, Text } = globalThis;
  const ROLES = 'link button checkbox radio switch tab menuitem textbox searchbox combobox'.split(
    ' ',
  );
  const CONTROL = [
    'a[href], button, input, select, textarea',
    ...ROLES.map((role) => `[role=${role}]`),
  ].join();
  const VISIBLE = { opacityProperty: true, visibilityProperty: true };

  /** @type {Element[]} */
  const controls = [];
  /** @type {{text: string, visible: boolean}[]} */
  const words = [];
  /** @type {DOMRect | undefined} The end of the last word, while no space or punctuation has followed it. */
  let openEnd;

  /** @type {(element: Element, x: number, y: number) => Element | null} */
  function topmost(element, x, y) {
    return /** @type {Document | ShadowRoot} */ (element.getRootNode()).elementFromPoint(x, y);
  }

  /**
   * A hit on slotted text reports the shadow host, not the element that draws it.
   * @type {(node: Node, hit: Element | null) => boolean}
   */
  function hitsText(node, hit) {
    return node instanceof Text && hit !== null && hit === node.parentElement;
  }

  /** @param {Element} element */
  function usable(element) {
    const parts = [
      element,
      ...[...element.querySelectorAll('slot')].flatMap((slot) => slot.assignedNodes()),
    ];
    return (
      !element.matches(':disabled, [aria-disabled=true]') &&
      element.checkVisibility(VISIBLE) &&
      [...element.getClientRects()].some((box) => {
        const hit = topmost(element, box.x + box.width / 2, box.y + box.height / 2);
        return (
          box.width > 1 &&
          box.height > 1 &&
          parts.some((part) => part.contains(hit) || hitsText(part, hit))
        );
      })
    );
  }

  /**
   * Both ends and the middle must be on top, which rules out clipped and covered text.
   * @type {(box: DOMRect, text: Text, owner: Element) => boolean}
   */
  function readable(box, text, owner) {
    if (box.width === 0 || box.top < 0 || box.bottom > globalThis.innerHeight) return false;
    const style = getComputedStyle(owner);
    if (!owner.checkVisibility(VISIBLE) || /^rgba\(.*, 0\)$/.test(style.color)) return false;
    // Hit tests skip text that ignores the pointer, though it can be read.
    if (style.pointerEvents === 'none' && owner instanceof HTMLElement)
      owner.style.pointerEvents = 'auto';
    const inset = Math.min(2, box.width / 2);
    return [box.left + inset, box.x + box.width / 2, box.right - inset]
      .map((x) => topmost(owner, x, box.y + box.height / 2))
      .every((hit) => hit === owner || hitsText(text, hit));
  }

  /** @type {(text: Text, owner: Element) => void} */
  function readText(text, owner) {
    const range = document.createRange();
    for (const { 0: piece, 1: letters, index } of text.data.matchAll(
      /([\p{L}\p{N}]+)|[^\p{L}\p{N}]+/gu,
    )) {
      const previous = openEnd;
      openEnd = undefined;
      if (!letters) continue;
      range.setStart(text, index);
      range.setEnd(text, index + piece.length);
      const boxes = [...range.getClientRects()];
      if (boxes.length === 0) continue;
      const visible = boxes.every((box) => readable(box, text, owner));
      // Markup inside a word, as in <b>foo</b>bar, does not split it on screen.
      const touching =
        previous &&
        Math.abs(boxes[0].left - previous.right) < 1 &&
        Math.abs(boxes[0].bottom - previous.bottom) < 4;
      const start = touching ? words.pop() : undefined;
      words.push({
        text: (start?.text ?? '') + piece,
        visible: visible && (start?.visible ?? true),
      });
      openEnd = boxes.at(-1);
    }
  }

  /**
   * Walks the tree as it is drawn: through open shadow roots and their slots.
   * @type {(element: Element, outer: Element) => void}
   */
  function walk(element, outer) {
    const { display } = getComputedStyle(element);
    if (display === 'none') return;
    if (element.matches(CONTROL) && usable(element)) controls.push(element);
    const owner = display === 'contents' ? outer : element;
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    for (const child of assigned.length > 0
      ? assigned
      : (element.shadowRoot ?? element).childNodes) {
      if (child instanceof Text) readText(child, owner);
      else if (child instanceof Element) walk(child, owner);
    }
  }

  walk(document.body, document.body);
  return { controls, words: words.filter(({ visible }) => visible).map(({ text }) => text) };
}
