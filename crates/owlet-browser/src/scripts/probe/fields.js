// Readies fields for the keyboard, and sets those that no keyboard can.

/** Boxes this short often pass the focus on as they fill. */
const SHORT_FIELD = 6;
/** What the last picker was set to. */
let pickerValue = '';

/** @param {Element} element the field that it is, labels or wraps */
function fieldIn(element) {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  if (
    is(element, 'input, textarea, select') ||
    /** @type {HTMLElement} */ (element).isContentEditable
  )
    return element;
  const inner = [];
  for (const it of descendantsOf(element)) {
    if ((is(it, 'input, textarea, select') || isEditor(it)) && isDrawn(it) && inner.push(it) > 1)
      break;
  }
  return inner.length === 1 ? inner[0] : element;
}

/** @param {Element} element */
const isEditable = (element) =>
  !isDisabled(element) &&
  (isTextField(element)
    ? !element.readOnly
    : /** @type {HTMLElement} */ (element).isContentEditable === true);

/** @param {Element} field */
const textIn = (field) =>
  isTextField(field) ? field.value : (/** @type {HTMLElement} */ (field).innerText ?? '');

/** @param {Element} element */
function takeFocus(element) {
  const editor = /** @type {HTMLElement} */ (selfAndAncestors(element).find(isEditor) ?? element);
  const previous = focusedElement();
  editor.focus?.();
  // A page may pass focus on, as from a search button to its real field.
  const focused = focusedElement();
  if (!focused || (!holds(editor, focused) && (focused === previous || !isEditable(focused)))) {
    const cover = findCover();
    if (cover && !holds(cover, element)) throw new Refusal('covered', describe(cover));
    throw new Refusal('unfit', 'cannot take the focus');
  }
  return focused;
}

/** @param {Element} field @param {'end' | 'all'} what @returns {boolean} false if only a key can move its caret */
function selectIn(field, what) {
  if (!isTextField(field)) {
    getSelection()?.selectAllChildren(field);
    if (what === 'end') getSelection()?.collapseToEnd();
    // Into the last paragraph, not after it.
    if (what === 'end' && field.lastElementChild)
      getSelection()?.modify('move', 'forward', 'documentboundary');
  } else if (what === 'all') field.select();
  else if (field.selectionStart === null) return !field.value;
  else {
    // A mask's first blank is where its text ends.
    const blank = field.value.search(/_[_\W]*_\W*$/);
    const end = blank < 0 ? field.value.length : blank;
    field.setSelectionRange(end, end);
  }
  return true;
}

/** Whether no script could tell keys from text that arrives at once. @param {Element} field */
const isUnheard = (field) =>
  isTextField(field) &&
  !is(field, '[type=number]') &&
  !selfAndAncestors(field).some(shadowOf) &&
  !performance.dispatchEvent(
    new FocusEvent('owlet:unheard', { relatedTarget: field, cancelable: true }),
  );

/**
 * Focuses a field and places its caret.
 * @param {number} id @param {'end' | 'all' | 'keep'} caret
 */
function beginTyping(id, caret) {
  const field = caret === 'keep' ? elementOf(id) : fieldIn(elementOf(id));
  if (caret === 'keep' && field === document.body && !isEditable(field))
    throw new Refusal('unfit', 'is the page itself; give a selector, or focus a field first');
  requireDrawn(field);
  requireEnabled(field);
  if (field instanceof HTMLSelectElement)
    throw new Refusal('unfit', 'is a list of options; use browser_pick');
  // Terminals and canvases listen for keys without being editable.
  const listens = caret === 'keep' ? !controlRole(field) : controlRole(field) === 'slider';
  // Some fields are read-only until they are focused, to keep autofill out.
  if (isTextField(field) && field.readOnly) field.focus();
  if (!isEditable(field) && !listens) {
    throw new Refusal(
      'unfit',
      isTextField(field) ? 'is read-only' : `is ${describe(field)}, which takes no text`,
    );
  }
  if (caret !== 'keep') requireUncovered(field);
  beginAction(field);
  const focused = takeFocus(field);
  const kinds = {
    picker: focused instanceof HTMLInputElement && PICKER_FORMATS.has(focused.type),
    slider: controlRole(focused) === 'slider',
    // A code editor's hidden text area holds only scraps of the text.
    other:
      !isEditable(focused) || (focused instanceof HTMLTextAreaElement && !!standInFor(focused)),
    line: focused instanceof HTMLInputElement,
    text: true,
  };
  const kind = firstTrue(kinds);
  return {
    id: freshId(focused),
    kind,
    before: textIn(focused),
    is_secret: secretIn(freshId(focused)) !== null,
    is_unheard: isUnheard(focused),
    is_short: isTextField(focused) && focused.maxLength > 0 && focused.maxLength <= SHORT_FIELD,
    needs_end_key:
      (kind === 'line' || kind === 'text') && caret !== 'keep' && !selectIn(focused, caret),
  };
}

/** @param {Element} field */
function announceChange(field) {
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Sets a date, time, colour or range. @param {number} id @param {string} text */
function setPicker(id, text) {
  const field = /** @type {HTMLInputElement} */ (nodeOf(id));
  const previous = field.value;
  const wanted =
    field.type === 'datetime-local'
      ? text.trim().replace(' ', 'T')
      : text.trim().replace(/^(\d):/, '0$1:');
  // From this world the setter is the native one, so frameworks see a change that they did not make.
  field.value = wanted;
  const isRange = field.type === 'range';
  const took = isRange
    ? !!wanted && +field.value === +wanted
    : field.type === 'color'
      ? field.value === wanted.toLowerCase()
      : !wanted || !!field.value;
  if (!took) {
    field.value = previous;
    const range = `a number from ${field.min || 0} to ${field.max || 100} in steps of ${field.step || 1}`;
    throw new Refusal(
      'rejected',
      `takes ${isRange ? range : `a value written like ${PICKER_FORMATS.get(field.type)}`}`,
    );
  }
  pickerValue = field.value;
  announceChange(field);
}

/** @returns {{id: number, frame: boolean}} */
function focusTarget() {
  const focused = focusedElement() ?? document.documentElement;
  return { id: freshId(focused), frame: isFrame(focused) };
}

/** @type {Set<number>} the password fields that have been typed into */
const secretFields = new Set();

/** @param {number} id @returns {string | null} what it holds, if it is or was a password field */
function secretIn(id) {
  const field = elementOf(id);
  if (isSecret(field)) secretFields.add(id);
  return secretFields.has(id) ? textIn(field) : null;
}

/** Whether a page has unmasked a password. */
const showsSecret = () =>
  [...secretFields]
    .map((id) => knownById.get(id)?.node)
    .some((it) => it instanceof Element && it.isConnected && !isSecret(it) && !!textIn(it));
