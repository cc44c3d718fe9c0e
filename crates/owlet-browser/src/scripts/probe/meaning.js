// What a control stands for. Lists reuse their nodes, so the same node may come to mean another thing.

/**
 * @typedef {object} Meaning
 * @property {string} role
 * @property {string} name
 * @property {string | null} href
 * @property {string[] | null} row the words that tell its row from those around it
 */

/** @param {Element} element @param {string} role @param {string} name @returns {Meaning} */
function meaningOf(element, role, name) {
  const row = rowOf(element);
  return { role, name, href: destinationOf(element), row: row && rowKey(row, role, name) };
}

/** @param {Element} element */
const destinationOf = (element) =>
  attr(element, 'href')?.replace(/^(#$|javascript:.*)/s, '') || null;

/** @param {Element} row @returns {Element[]} */
function neighboursOf(row) {
  const [before, after] = [row.previousElementSibling, row.nextElementSibling];
  const near = [before, before?.previousElementSibling, after, after?.nextElementSibling];
  return near.filter((it) => !!it).filter((it) => tagOf(it) === tagOf(row));
}

/** @param {Element} element its nearest row, list item, or card among others like it */
function rowOf(element) {
  /** @type {Element | null} */
  let card = null;
  for (
    let up = parentOf(element), depth = 0;
    up && !isBody(up) && depth < 7;
    up = parentOf(up), depth++
  ) {
    if (is(up, 'tr, li, [role=row], [role=listitem]')) return up;
    const isNear = depth < 3 || (depth < 5 && up.classList.length > 0);
    if (!card && isNear && isCard(up)) card = up;
  }
  return card;
}

const isCard = cached(currentVersion, (/** @type {Element} */ element) => {
  const { classList, childElementCount } = element;
  const isTwin = (/** @type {Element} */ it) =>
    it.childElementCount === childElementCount &&
    (classList.length
      ? [...classList].some((name) => it.classList.contains(name))
      : !it.classList.length);
  return (
    !is(element, 'td, th') && neighboursOf(element).some(isTwin) && rowTexts(element).length > 0
  );
});

/** A row's first texts, other than its buttons'. */
const rowTexts = cached(currentVersion, (/** @type {Element} */ row) => {
  const parts = [];
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let node, steps = 0; steps < 40 && (node = walker.nextNode()); steps++) {
    // Frameworks write `Order {id}` as two nodes.
    if (node.previousSibling instanceof Text && parts.length)
      parts[parts.length - 1] += node.nodeValue;
    else
      parts.push(
        node.nodeValue?.trim() && !node.parentElement?.closest('button, select, textarea, style')
          ? node.nodeValue
          : '',
      );
  }
  return parts.map((part) => steadyPart(part.slice(0, 200))).filter(Boolean);
});

/** @param {Element} row @param {string} role of the control @param {string} name of the control */
function rowKey(row, role, name) {
  const others = new Set(neighboursOf(row).flatMap(rowTexts));
  // A field with a label of its own needs no more, and the text around it is its error.
  if (
    VALUE_ROLES.has(role) &&
    name &&
    rowTexts(row).includes(steadyPart(name)) &&
    !others.has(steadyPart(name))
  )
    return [];
  const own = rowContents(row, role).filter(
    (text) => !others.has(text) && text !== steadyPart(name),
  );
  const words = own.filter((text) => /\p{L}/u.test(text));
  return (words.length ? words : own).slice(0, 2);
}

/** A row of fields has only their values to go by. @param {Element} row @param {string} role of the control */
function rowContents(row, role) {
  const texts = rowTexts(row);
  if (texts.length || VALUE_ROLES.has(role)) return texts;
  return [...row.querySelectorAll('input')]
    .filter(isTextField)
    .map((field) => field.value)
    .filter(Boolean);
}

/** Counts and ages tick without changing what a thing is. @param {string} text */
const steadyPart = (text) =>
  squash(text.replace(/\(\d+\)|\b\d+:\d\d:\d\d\b|\bjust now\b|\b(\d+ ?|an? )\w+ ago\b/gi, ''));

/** @param {Element} element @param {Meaning} meaning @param {string} name its name now */
function stillMeans(element, meaning, name) {
  if (
    destinationOf(element)?.split('?')[0] !== meaning.href?.split('?')[0] ||
    (!name && destinationOf(element) !== meaning.href)
  )
    return false;
  // A link that leads where it did may change its badge; outside a list, a name may count down.
  const ticking =
    meaning.href && destinationOf(element) === meaning.href
      ? /\d+/g
      : meaning.row
        ? /^$/g
        : /\b\d+:\d\d\b|\b\d+ ?(s|sec|seconds?)\b/g;
  const steady = (/** @type {string} */ text) => steadyPart(text.replace(ticking, ''));
  // A field's label often gains an error or a count.
  const mayGrow =
    VALUE_ROLES.has(meaning.role) &&
    (name.startsWith(meaning.name) || meaning.name.startsWith(name));
  if (name !== meaning.name && !mayGrow && steady(name) !== steady(meaning.name)) return false;
  const row = meaning.row?.length && rowOf(element);
  return !row || !!meaning.row?.every((text) => rowContents(row, meaning.role).includes(text));
}

/**
 * What an action changes about its own control or row is no change of meaning: Play becomes Pause,
 * an order becomes paid. But a row that lost the words it began with may be showing another item.
 * @param {Element} element
 */
function acceptOwnChange(element) {
  const meaning = knownByNode.get(element)?.meaning;
  if (meaning && !meaning.row) meaning.name = firmName(element, meaning.role);
  const row = rowOf(element);
  if (!row || row.parentElement?.childElementCount !== before.rows) return;
  for (const control of [element, ...[...row.querySelectorAll('*')].slice(0, 200)]) {
    const known = knownByNode.get(control)?.meaning;
    const now = known?.row ? rowContents(row, known.role) : [];
    const isSameItem = known?.row?.length && now.includes(known.row[0]) && now[0] === known.row[0];
    if (known?.row && (isSameItem || isTextField(element)))
      known.row = rowKey(row, known.role, known.name);
  }
}
