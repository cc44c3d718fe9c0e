// The probe runs in an isolated world of each frame. Its files share one scope; api.js is the way in.
// This file: the tree as it is drawn, through shadow roots and slots.

/**
 * A form's fields shadow the form's own properties by name, so the tree is read through these.
 * @param {object} prototype @param {string} name @returns {(node: Node, ...args: any[]) => any}
 */
function unshadowed(prototype, name) {
  const property = Object.getOwnPropertyDescriptor(prototype, name);
  return Function.prototype.call.bind(property?.get ?? property?.value);
}

/** @type {(node: Node) => Node | null} */
const firstChildOf = unshadowed(Node.prototype, 'firstChild');
/** @type {(node: Node) => Node | null} */
const nextSiblingOf = unshadowed(Node.prototype, 'nextSibling');
/** @type {(node: Node) => Node | null} */
const parentNodeOf = unshadowed(Node.prototype, 'parentNode');
/** @type {(element: Element) => HTMLCollection} */
const elementsIn = unshadowed(Element.prototype, 'children');
/** @type {(element: Element) => string} */
const tagOf = unshadowed(Element.prototype, 'localName');
/** @type {(element: Element, name: string) => string | null} */
const attr = unshadowed(Element.prototype, 'getAttribute');
/** @type {(element: Element) => DOMRect} */
const clientRectOf = unshadowed(Element.prototype, 'getBoundingClientRect');
/** @type {(element: Element, selector: string) => boolean} */
const is = unshadowed(Element.prototype, 'matches');
/** @type {(element: Element) => ShadowRoot | null} */
const openShadowOf = unshadowed(Element.prototype, 'shadowRoot');

/** @type {WeakMap<Element, ShadowRoot>} open and closed alike */
const shadowByHost = new WeakMap();
/** @type {Set<WeakRef<ShadowRoot>>} */
const shadowRefs = new Set();

/** @param {ShadowRoot} root */
function adoptShadow(root) {
  if (shadowByHost.has(root.host)) return;
  shadowByHost.set(root.host, root);
  shadowRefs.add(new WeakRef(root));
  watchRoot(root);
}

/** @param {Element} element */
function shadowOf(element) {
  const open = openShadowOf(element);
  if (open) adoptShadow(open);
  return open ?? shadowByHost.get(element);
}

/** @returns {(Document | ShadowRoot)[]} the document and every shadow root that has been seen */
function allRoots() {
  /** @type {(Document | ShadowRoot)[]} */
  const roots = [document];
  for (const ref of shadowRefs) {
    const root = ref.deref();
    if (root) roots.push(root);
    else shadowRefs.delete(ref);
  }
  return roots;
}

/** @param {string} selector */
function queryAllRoots(selector) {
  const roots = allRoots().filter((root) => root.isConnected);
  return roots.flatMap((root) => [...root.querySelectorAll(selector)]);
}

/** @param {Element} element @returns {Node[]} */
function childrenOf(element) {
  if (element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length) return assigned;
  }
  if (element instanceof HTMLDetailsElement && !element.open) {
    return [...element.querySelectorAll(':scope > summary')].slice(0, 1);
  }
  const children = [];
  for (
    let child = firstChildOf(shadowOf(element) ?? element);
    child;
    child = nextSiblingOf(child)
  ) {
    children.push(child);
  }
  return children;
}

/** @param {Node} node @returns {Element | null} */
function parentOf(node) {
  const parent = parentNodeOf(node);
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  // `assignedSlot` is null for a closed root.
  const slots = shadowOf(parent)?.querySelectorAll('slot') ?? [];
  return [...slots].find((slot) => slot.assignedNodes().includes(node)) ?? parent;
}

/** @param {Node} node @returns {Element[]} nearest first */
function ancestorsOf(node) {
  const ancestors = [];
  for (let up = parentOf(node); up; up = parentOf(up)) ancestors.push(up);
  return ancestors;
}

/** The tag comes first, since `document.body` is slow to read. @param {Element} element */
const isBody = (element) => tagOf(element) === 'body' && element === document.body;

/** @param {Element} element */
const isFrame = (element) =>
  element instanceof HTMLObjectElement ? !!element.contentWindow : /^i?frame$/.test(tagOf(element));

/** @param {Element} element */
const selfAndAncestors = (element) => [element, ...ancestorsOf(element)];

/** @param {Element} outer @param {Node | null} node */
const holds = (outer, node) => !!node && (node === outer || ancestorsOf(node).includes(outer));

/** @param {Element} element @returns {Generator<Element>} in drawing order */
function* descendantsOf(element) {
  const stack = childrenOf(element).reverse();
  for (let node; (node = stack.pop());) {
    if (!(node instanceof Element)) continue;
    yield node;
    for (const child of childrenOf(node).reverse()) stack.push(child);
  }
}

/** @param {number} x @param {number} y */
function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  for (let root; hit && (root = shadowOf(hit));) {
    const inner = root.elementFromPoint(x, y);
    if (!inner || inner.getRootNode() !== root) break;
    hit = inner;
  }
  return hit;
}

function focusedElement() {
  let focused = document.activeElement;
  for (let inner; focused && (inner = shadowOf(focused)?.activeElement);) focused = inner;
  return focused;
}

/** @param {Element} element @param {string} name @returns {Element[]} what an id list points at */
function referredBy(element, name) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const ids = attr(element, name)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => root.getElementById?.(id) ?? []);
}

/** Lone spaces are left alone, so that most text is not copied. @param {string} text */
const oneSpaced = (text) => text.replace(/\s{2,}|[^\S ]/g, ' ');

/** @param {string | null | undefined} text */
const squash = (text) => (text ? oneSpaced(text).trim() : '');

/** @param {string} text @param {number} limit */
const shorten = (text, limit) =>
  text.length > limit ? `${text.slice(0, limit).trimEnd()}…` : text;

/** @param {Record<string, boolean>} cases */
const allTrue = (cases) => Object.keys(cases).filter((key) => cases[key]);

/** @param {Record<string, boolean>} cases */
const firstTrue = (cases) => allTrue(cases).at(0);

/** Why a request cannot be met. The server turns `kind` into a status. */
class Refusal {
  /** @param {string} kind @param {string} why */
  constructor(kind, why = '') {
    this.kind = kind;
    this.why = why;
  }
}
