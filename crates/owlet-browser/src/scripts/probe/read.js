// Answers questions about elements.

/** @param {Element} element its text as a person would copy it */
function visibleText(element) {
  if (isTextField(element)) return isSecret(element) ? '' : element.value;
  const hasShadows = allRoots().some(
    (root) => root instanceof ShadowRoot && holds(element, root.host),
  );
  if (!(element instanceof HTMLElement)) return element.textContent ?? '';
  return hasShadows && element.checkVisibility()
    ? textThroughShadows(element)
        .replace(/ *\n\s*/g, '\n')
        .trim()
    : element.innerText;
}

/** `innerText` stops at a shadow root. @param {Element} element @returns {string} */
function textThroughShadows(element) {
  const { display, visibility } = getComputedStyle(element);
  if (display === 'none' || NEVER_DRAWN.has(tagOf(element)) || is(element, 'textarea')) return '';
  const textOf = (/** @type {Node} */ child) => {
    if (child instanceof Element) return textThroughShadows(child);
    return child instanceof Text && visibility === 'visible' ? oneSpaced(child.data) : '';
  };
  const text = childrenOf(element).map(textOf).join('');
  if (display === 'table-cell') return `${text}\t`;
  return /^(inline|contents)/.test(display) && !is(element, 'br') ? text : `\n${text}\n`;
}

/** @param {Rect} rect */
const asBounds = ({ left, top, right, bottom }) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

/** @typedef {{positions: Map<Element, number>, paths: Map<Element, string>}} Places what one call has worked out */

/** @param {Element} element @param {Places} places @returns {string} CSS that finds it within its root */
function cssPath(element, places) {
  const { positions, paths } = places;
  const id = attr(element, 'id');
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  if (id && root.querySelectorAll(`#${CSS.escape(id)}`).length === 1) return `#${CSS.escape(id)}`;
  const parent = parentNodeOf(element);
  if (!(parent instanceof Element)) return CSS.escape(tagOf(element));
  if (!paths.has(parent)) {
    paths.set(parent, cssPath(parent, places));
    let position = 0;
    for (let child = firstChildOf(parent); child; child = nextSiblingOf(child))
      if (child instanceof Element) positions.set(child, ++position);
  }
  return `${paths.get(parent)} > ${CSS.escape(tagOf(element))}:nth-child(${positions.get(element)})`;
}

/** @param {Element[]} elements */
function inspectAll(elements) {
  const places = { positions: new Map(), paths: new Map() };
  return elements.map((element) => inspect(element, places));
}

/** @param {Element} element @param {Places} places */
function inspect(element, places) {
  const role = controlRole(element);
  const drawn = standInFor(element) ?? element;
  const attributes = Object.fromEntries(
    element.getAttributeNames().map((name) => [name, attr(element, name)]),
  );
  if (isSecret(element)) delete attributes.value;
  return {
    id: freshId(element),
    tag: tagOf(element),
    role: role || statedRole(element),
    name: role
      ? nameOf(element, role)
      : statedName(element) || shorten(firstWords([element], LONGEST_NAME).text, LONGEST_NAME),
    value: shownValue(element, role),
    description: squash(
      referredBy(element, 'aria-describedby')
        .map((it) => it.textContent)
        .join(' ') || attr(element, 'title'),
    ),
    options:
      element instanceof HTMLSelectElement
        ? [...element.options].filter(isOffered).map(optionText)
        : [],
    attributes,
    css: cssPath(element, places),
    bounds: asBounds(boxOf(drawn)),
    visible: isDrawn(drawn),
    enabled: !isDisabled(element),
    checked:
      checkedState(element instanceof HTMLLabelElement ? (element.control ?? element) : element) ===
      true,
    editable: isEditable(element) || (element instanceof HTMLSelectElement && !isDisabled(element)),
  };
}

/** @param {Element} element @param {string} name `value` means the live value */
function attributeOf(element, name) {
  const isLive = name === 'value' && is(element, 'input, textarea, select');
  return isLive ? /** @type {HTMLInputElement} */ (element).value : (attr(element, name) ?? '');
}
