// Gives nodes ids that last as long as the node means the same thing.

/** @typedef {{id: number, node: Node, meaning?: Meaning, retired?: boolean, checkedAt?: number}} Known */

/** @type {Map<number, Known>} */
const knownById = new Map();
/** @type {WeakMap<Node, Known>} */
const knownByNode = new WeakMap();
let lastId = 0;
let sweepAt = 5000;

/** @param {number} base makes this document's ids differ from every other's */
function startIdsAt(base) {
  lastId ||= base;
}

/** @param {Node} node */
function know(node) {
  let known = knownByNode.get(node);
  if (!known || known.retired) {
    known = { id: ++lastId, node };
    knownByNode.set(node, known);
  }
  knownById.set(known.id, known);
  if (knownById.size > sweepAt) {
    for (const [id, { node }] of knownById) if (!node.isConnected) knownById.delete(id);
    sweepAt = Math.max(5000, knownById.size * 2);
  }
  return known;
}

/** @param {Node} node */
const idOf = (node) => know(node).id;

/** The id of a control, which is a new one if it has come to mean something else. @param {Element} element @param {string} role @param {string} name */
function controlId(element, role, name) {
  let known = know(element);
  if (
    known.meaning &&
    known.checkedAt !== pageVersion &&
    !stillMeans(element, known.meaning, name)
  ) {
    known.retired = true;
    known = know(element);
  }
  if (known.meaning) known.meaning.name = name;
  else known.meaning = meaningOf(element, role, name);
  known.checkedAt = pageVersion;
  return known.id;
}

/** @param {number} id */
function remainingNode(id) {
  const node = knownById.get(id)?.node;
  return node?.isConnected ? node : undefined;
}

/** @param {number} id */
function nodeOf(id) {
  const node = remainingNode(id);
  if (!node) throw new Refusal('stale', 'is no longer in the page');
  return node;
}

/** The element that an id stands for, if it still means what it did. @param {number} id */
function elementOf(id) {
  currentVersion();
  const node = nodeOf(id);
  const element = node instanceof Element ? node : parentOf(node);
  if (!element) throw new Refusal('stale', 'is no longer in the page');
  const { meaning, retired } = /** @type {Known} */ (knownById.get(id));
  // Hidden text has no name to compare; the action will find that the element cannot be seen.
  const shows = meaning && element.checkVisibility({ visibilityProperty: true });
  if (retired || (shows && !stillMeans(element, meaning, firmName(element, meaning.role)))) {
    throw new Refusal('stale', `now stands for something else (${describe(element)})`);
  }
  return element;
}

/** An id for an element that a selector has just found. @param {Element} element */
function freshId(element) {
  currentVersion();
  const role = knownByNode.get(element)?.meaning?.role;
  return role && element.checkVisibility()
    ? controlId(element, role, firmName(element, role))
    : idOf(element);
}
