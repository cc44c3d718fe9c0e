// Gives nodes ids that last as long as the node means the same thing.

/**
 * @typedef {object} Meaning what a control stood for when it was last shown
 * @property {string} role
 * @property {string} name
 * @property {string[] | null} row the words that its row began with
 */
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
  else known.meaning = { role, name, row: rowKey(element) };
  known.checkedAt = pageVersion;
  return known.id;
}

/** @param {Element} element its nearest row, list item, or card among others like it */
function rowOf(element) {
  let up = element.parentElement;
  for (let depth = 0; up && up !== document.body && depth < 6; depth++, up = up.parentElement) {
    if (is(up, 'tr, li, [role=row], [role=listitem]')) return up;
    const [tag, classes] = [tagOf(up), attr(up, 'class')];
    const twins = [up.previousElementSibling, up.nextElementSibling].filter(
      (it) =>
        it &&
        tagOf(it) === tag &&
        attr(it, 'class') === classes &&
        it.childElementCount === up?.childElementCount,
    );
    if (twins.length && depth < 3 && !is(up, 'td, th') && !element.closest('tr, li')) return up;
  }
  return null;
}

/** @param {Element} row @param {Element} control @param {(text: string) => boolean} isLast */
function rowTexts(row, control, isLast) {
  const texts = [];
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let node, steps = 0; steps < 60 && (node = walker.nextNode()); steps++) {
    const text = steadyPart(node.nodeValue ?? '');
    if (
      !text ||
      control.contains(node) ||
      node.parentElement?.closest('button, select, textarea, style')
    )
      continue;
    texts.push(text);
    // Frameworks write `Order {id}` as two nodes.
    if (isLast(text) && !(node.nextSibling instanceof Text)) break;
  }
  return texts;
}

/** @param {Element} element */
function rowKey(element) {
  const row = rowOf(element);
  return row && rowTexts(row, element, (text) => /\p{L}/u.test(text));
}

/** Counters, clocks and ages tick without changing what a thing is. @param {string} text */
const steadyPart = (text) =>
  squash(text.replace(/\(\d+\)|\b\d+:\d\d:\d\d\b|\b\d+ ?(s|sec|seconds?|min|minutes?)\b/g, ''));

/** @param {Element} element @param {Meaning} meaning @param {string} name its name now */
function stillMeans(element, meaning, name) {
  // A field's label often gains an error or a count.
  const mayGrow =
    VALUE_ROLES.has(meaning.role) &&
    (name.startsWith(meaning.name) || meaning.name.startsWith(name));
  if (name !== meaning.name && !mayGrow && steadyPart(name) !== steadyPart(meaning.name))
    return false;
  const row = meaning.row?.length && rowOf(element);
  if (!row) return true;
  const missing = new Set(meaning.row);
  rowTexts(row, element, (text) => missing.delete(text) && !missing.size);
  return !missing.size;
}

/** A control that renames itself when used, such as Play, is still the same control. A row's may not be. @param {Element} element */
function acceptOwnChange(element) {
  const meaning = knownByNode.get(element)?.meaning;
  if (meaning && !meaning.row) meaning.name = firmName(element, meaning.role);
}

/** @param {number} id */
function nodeOf(id) {
  const node = knownById.get(id)?.node;
  if (!node?.isConnected) throw new Refusal('stale', 'is no longer in the page');
  return node;
}

/** The element that an id stands for, if it still means what it did. @param {number} id */
function elementOf(id) {
  const node = nodeOf(id);
  const element = node instanceof Element ? node : parentOf(node);
  if (!element) throw new Refusal('stale', 'is no longer in the page');
  const { meaning, retired } = /** @type {Known} */ (knownById.get(id));
  // Hidden text has no name to compare; the action will find that the element cannot be seen.
  const isShown = meaning && element.checkVisibility({ visibilityProperty: true });
  if (retired || (isShown && !stillMeans(element, meaning, firmName(element, meaning.role)))) {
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
