// Selects, scripted dropdowns, file inputs and submitting.

const CHOICES =
  '[role=option], [role=menuitem], [role=menuitemradio], [role=menuitemcheckbox], [role=treeitem]';
const RADIOS = 'input[type=radio], [role=radio]';

/** How a value gets into an element. @param {number} id */
function fieldKind(id) {
  const field = fieldIn(elementOf(id));
  const role = controlRole(field);
  const kinds = {
    select: field instanceof HTMLSelectElement,
    file: is(field, 'input[type=file]'),
    radio: role === 'radio',
    toggle: checkedState(field) !== null,
    text: isTextField(field)
      ? !field.readOnly || role !== 'combobox'
      : isEditable(field) || role === 'slider',
    choices: true,
  };
  return { id: freshId(field), kind: firstTrue(kinds), checked: checkedState(field) === true };
}

/**
 * Exact text wins over a value, and both over another letter case. Part of a text never matches.
 * @template T @param {T[]} choices @param {string} wanted @param {(choice: T) => (string | null)[]} textsOf
 */
function bestChoice(choices, wanted, textsOf) {
  const texts = choices.map((choice) =>
    textsOf(choice).map((text) => (text === null ? null : squash(text))),
  );
  for (const fold of [
    (/** @type {string} */ text) => text,
    (/** @type {string} */ text) => text.toLowerCase(),
  ]) {
    for (const column of [0, 1]) {
      const index = texts.findIndex(
        (row) => row[column] !== null && fold(row[column]) === fold(squash(wanted)),
      );
      if (index >= 0) return choices[index];
    }
  }
  return undefined;
}

/** @param {HTMLSelectElement} select @param {string} wanted */
function optionOf(select, wanted) {
  const option = bestChoice([...select.options].filter(isOffered), wanted, (it) => [
    optionText(it),
    it.value,
  ]);
  if (option && is(option, ':disabled'))
    throw new Refusal('disabled', `has the option ${JSON.stringify(wanted)} disabled`);
  if (option) return option;
  const labels = [...select.options].filter(isOffered).map((it) => JSON.stringify(optionText(it)));
  const more = labels.length > 60 ? ` and ${labels.length - 60} more (see browser_read_node)` : '';
  throw new Refusal(
    'no_option',
    `has no option ${JSON.stringify(wanted)}; it has ${labels.slice(0, 60).join(', ')}${more}`,
  );
}

/** @param {number} id @param {string[]} wanted @param {boolean} adds keep what a multiple select has */
function pickNative(id, wanted, adds) {
  const select = /** @type {HTMLSelectElement} */ (elementOf(id));
  // A library may hide the select and draw its own beside it.
  requireDrawn(isDrawn(select) || !select.nextElementSibling ? select : select.nextElementSibling);
  requireEnabled(select);
  requireUncovered(select);
  if (wanted.length !== 1 && !select.multiple)
    throw new Refusal('unfit', 'takes exactly one option');
  const options = wanted.map((text) => optionOf(select, text));
  beginAction(select);
  select.focus();
  if (select.multiple && !adds) select.selectedIndex = -1;
  for (const option of options) option.selected = true;
  announceChange(select);
}

/** @param {number} id @param {string[]} wanted whether the select still has them, if it is still there */
function hasPicked(id, wanted) {
  const select = knownById.get(id)?.node;
  if (!(select instanceof HTMLSelectElement) || !select.isConnected) return true;
  return wanted.every((text) =>
    bestChoice([...select.selectedOptions], text, (it) => [optionText(it), it.value]),
  );
}

/** @type {Set<Element>} what was showing before a dropdown was opened, and so is not part of it */
let shownBefore = new Set();

/** @param {Element} owner @returns {Element[]} the choices that are marked as its own */
function ownChoices(owner) {
  if (owner instanceof HTMLInputElement && owner.type === 'radio') {
    const radios = queryAllRoots('input[type=radio]').filter(
      (it) => it instanceof HTMLInputElement && it.name === owner.name && it.form === owner.form,
    );
    return radios.filter(isShown);
  }
  const group = is(owner, RADIOS) ? owner.closest('[role=radiogroup]') : owner;
  const lists = [
    group ?? owner,
    ...referredBy(owner, 'aria-controls'),
    ...referredBy(owner, 'aria-owns'),
  ];
  return lists.flatMap((list) => byPlainCss(list, `${CHOICES}, ${RADIOS}`)).filter(isShown);
}

/**
 * Looks for a choice of a scripted dropdown or a radio group.
 * @param {number} id @param {string} wanted @param {boolean} isFirstLook before anything was clicked
 */
function findChoice(id, wanted, isFirstLook) {
  const owner = /** @type {Element} */ (knownById.get(id)?.node);
  const marked = queryAllRoots(CHOICES).filter(isDrawn);
  // Plain lists have no roles; the text that has just appeared is all there is to go by.
  const plain = byText(document, wanted).filter(
    (it) => isDrawn(it) && bare(ownWords(it)) === bare(wanted),
  );
  if (isFirstLook)
    shownBefore = new Set(attr(owner, 'aria-expanded') === 'true' ? [] : [...marked, ...plain]);
  const isNew = (/** @type {Element} */ it) => !shownBefore.has(it) && !holds(owner, it);
  const choices = [ownChoices(owner), marked.filter(isNew)].find((found) => found.length) ?? [];
  const nameIn = (/** @type {Element} */ it) => nameOf(it, controlRole(it));
  const found = choices.length
    ? bestChoice(choices, wanted, (it) => [nameIn(it), attr(it, 'data-value') ?? attr(it, 'value')])
    : plain.find((it) => !shownBefore.has(it));
  const pane = choices.length
    ? ancestorsOf(choices[0]).find((up) => scrollsAlong(up, 'y'))
    : undefined;
  return {
    id: found ? freshId(found) : null,
    is_chosen: !!found && (checkedState(found) === true || flagsOf(found).includes('selected')),
    names: choices.slice(0, 200).map(nameIn),
    pane:
      pane && pane.scrollTop + pane.clientHeight < pane.scrollHeight - 1
        ? [idOf(pane), pane.clientHeight]
        : null,
  };
}

/** @param {Element} element */
const formOf = (element) =>
  element instanceof HTMLFormElement
    ? element
    : (/** @type {HTMLInputElement} */ (element).form ?? element.closest('form'));

/** @param {number} id @returns {{button: number | null, has_form: boolean}} */
function submitterOf(id) {
  const form = formOf(/** @type {Element} */ (nodeOf(id)));
  const buttons = queryAllRoots('button, input[type=submit], input[type=image]');
  const submits = (/** @type {any} */ it) =>
    it.form === form && /^(submit|image)$/.test(it.type) && isDrawn(it);
  const button = form && buttons.find(submits);
  return { button: button ? freshId(button) : null, has_form: !!form };
}

/** @param {number} id */
function requestSubmit(id) {
  beginAction();
  HTMLFormElement.prototype.requestSubmit.call(formOf(/** @type {Element} */ (nodeOf(id))));
}

/** @param {number} id @param {number} count @returns {number | null} the file input that it is or holds */
function fileInputIn(id, count) {
  const element = elementOf(id);
  const inside = element.querySelectorAll('input[type=file]');
  const input = inside.length === 1 ? inside[0] : fieldIn(element);
  if (!(input instanceof HTMLInputElement) || input.type !== 'file') return null;
  requireEnabled(input);
  if (count > 1 && !input.multiple) throw new Refusal('unfit', 'takes only one file');
  return idOf(input);
}

/** @param {number} id @param {'focus' | 'blur' | 'select'} what */
function changeFocus(id, what) {
  const field = /** @type {HTMLElement} */ (
    what === 'select' ? fieldIn(elementOf(id)) : elementOf(id)
  );
  beginAction(field);
  if (what === 'blur') return field.blur();
  requireDrawn(field);
  if (what === 'focus') requireEnabled(field);
  if (what === 'focus' || isTextField(field) || isEditable(field)) takeFocus(field);
  if (what === 'select') selectIn(field, 'all');
}

/** @type {[RegExp, new (type: string, init: EventInit) => Event][]} */
const EVENT_CLASSES = [
  [/^(mouse|click$|dblclick$|contextmenu$)/, MouseEvent],
  [/^pointer/, PointerEvent],
  [/^key/, KeyboardEvent],
  [/^(focus|blur$)/, FocusEvent],
  [/^(drag|drop$)/, DragEvent],
];

/** @param {number} id @param {string} type @param {boolean} bubbles */
function dispatch(id, type, bubbles) {
  const element = elementOf(id);
  const EventClass = EVENT_CLASSES.find(([pattern]) => pattern.test(type))?.[1] ?? Event;
  beginAction(element);
  element.dispatchEvent(new EventClass(type, { bubbles, cancelable: true, composed: true }));
}
