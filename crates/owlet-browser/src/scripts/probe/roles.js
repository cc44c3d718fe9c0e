// What an element is, and what state it is in.

const WIDGET_ROLES = new Set(
  (
    'button checkbox combobox link menuitem menuitemcheckbox menuitemradio option radio searchbox ' +
    'slider spinbutton switch tab textbox treeitem'
  ).split(' '),
);
/** Roles whose content is their value, not their name. */
const VALUE_ROLES = new Set([
  'textbox',
  'searchbox',
  'spinbutton',
  'combobox',
  'listbox',
  'slider',
]);

/** @param {Record<string, string>} table @returns {Map<string, string>} each of a value's words to its key */
const inverted = (table) =>
  new Map(
    Object.entries(table).flatMap(([key, words]) => words.split(' ').map((word) => [word, key])),
  );

const INPUT_ROLES = inverted({
  button: 'button submit reset image file',
  checkbox: 'checkbox',
  radio: 'radio',
  slider: 'range',
  spinbutton: 'number',
  searchbox: 'search',
});
const LANDMARK_BY_ROLE = inverted({
  nav: 'navigation',
  main: 'main',
  header: 'banner',
  footer: 'contentinfo',
  sidebar: 'complementary',
  form: 'form',
  search: 'search',
  dialog: 'dialog alertdialog',
  alert: 'alert',
  menu: 'menu',
  tabs: 'tablist',
});
const LANDMARK_BY_TAG = inverted({
  nav: 'nav',
  main: 'main',
  sidebar: 'aside',
  search: 'search',
  dialog: 'dialog',
});
/** Fields that take a value in one fixed format, with an example of it. */
const PICKER_FORMATS = new Map([
  ['date', '2030-12-31'],
  ['time', '23:59'],
  ['datetime-local', '2030-12-31T23:59'],
  ['month', '2030-12'],
  ['week', '2030-W52'],
  ['color', '#ff8800'],
  ['range', '5'],
]);
const MOST_OPTIONS = 25;
const LONGEST_VALUE = 400;

/** @param {Element} element */
const statedRole = (element) => attr(element, 'role')?.trim().toLowerCase().split(/\s+/)[0] ?? '';

/** @param {Element} element */
const isEditor = (element) =>
  (attr(element, 'contenteditable') !== null || isBody(element)) &&
  element instanceof HTMLElement &&
  element.isContentEditable === true &&
  (isBody(element) || element.parentElement?.isContentEditable !== true);

/** @param {Element} element @returns {string} the role of a control, or nothing */
function controlRole(element) {
  const stated = statedRole(element);
  if (WIDGET_ROLES.has(stated)) return stated;
  if (element instanceof HTMLInputElement) return INPUT_ROLES.get(element.type) ?? 'textbox';
  if (element instanceof HTMLSelectElement)
    return element.multiple || element.size > 1 ? 'listbox' : 'combobox';
  const tag = tagOf(element);
  if (/^(none|presentation)$/.test(stated) && attr(element, 'tabindex') === '-1') return '';
  if (
    (tag === 'a' || tag === 'area') &&
    (attr(element, 'href') ?? attr(element, 'xlink:href')) !== null
  )
    return 'link';
  if (tag === 'button' || tag === 'summary') return 'button';
  return tag === 'textarea' || isEditor(element) ? 'textbox' : '';
}

/** @param {Element} element @returns {string} */
function landmarkRole(element) {
  const tag = tagOf(element);
  if (
    (tag === 'header' || tag === 'footer') &&
    !element.closest('article, section, main, aside, dialog')
  )
    return tag;
  return LANDMARK_BY_ROLE.get(statedRole(element)) ?? LANDMARK_BY_TAG.get(tag) ?? '';
}

/** @param {Element} element @returns {number} 0 for no heading */
function headingLevel(element) {
  if (statedRole(element) === 'heading')
    return Math.min(6, Math.max(1, parseInt(attr(element, 'aria-level') ?? '') || 2));
  return /^h[1-6]$/.test(tagOf(element)) ? +tagOf(element)[1] : 0;
}

/** @param {Element} element */
const isDisabled = (element) =>
  is(element, ':disabled') || !!element.closest('[aria-disabled=true], [inert]');

/** @param {Element} element @returns {element is HTMLInputElement | HTMLTextAreaElement} */
const isTextField = (element) =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement &&
    !/^(button|checkbox|radio)$/.test(INPUT_ROLES.get(element.type) ?? ''));

/** @param {Element} element @returns {element is HTMLInputElement} */
const isToggle = (element) =>
  element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type);

/** @param {Element} element */
const isSecret = (element) =>
  (element instanceof HTMLInputElement && element.type === 'password') ||
  (isTextField(element) &&
    getComputedStyle(element).getPropertyValue('-webkit-text-security') !== 'none');

/** @param {Element} element @returns {boolean | 'mixed' | null} null if it cannot be checked */
function checkedState(element) {
  if (isToggle(element)) return element.indeterminate ? 'mixed' : element.checked;
  const stated = attr(element, 'aria-checked') ?? attr(element, 'aria-pressed');
  if (stated === null) return /checkbox|radio|switch/.test(statedRole(element)) ? false : null;
  return stated === 'mixed' ? stated : stated === 'true';
}

/** @param {HTMLOptionElement} option */
const isOffered = (option) => !option.hidden && option.style.display !== 'none';

/** @param {HTMLOptionElement} option with its group, where two groups have the same option */
function optionText(option) {
  const text = squash(option.label || option.value);
  const group = option.closest('optgroup');
  const hasTwin =
    group &&
    [...(option.closest('select')?.options ?? [])]
      .slice(0, 500)
      .some((it) => it !== option && it.label === option.label);
  return hasTwin ? `${text} (${squash(group.label)})` : text;
}

/** @param {Element} element @param {string} role @returns {string | undefined} as the screen shows it */
function shownValue(element, role) {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map(optionText).join(', ');
  if (isTextField(element)) return isSecret(element) && element.value ? '***' : element.value;
  if (element instanceof HTMLInputElement && element.files)
    return [...element.files].map((it) => it.name).join(', ');
  if (!VALUE_ROLES.has(role)) return undefined;
  const stated = attr(element, 'aria-valuetext') ?? attr(element, 'aria-valuenow');
  return stated ?? (element instanceof HTMLElement ? element.innerText.trim() : undefined);
}

/** Many pages show which tab or item is chosen by a class alone. */
const STYLED_ACTIVE =
  '.active, .is-active, .selected, .is-selected, .checked, [data-state=on], [data-state=active], li:is(.active, .selected) > :first-child';

/** @param {Element} element @returns {string | null} for a tree's item, whether the list under it shows */
function subListState(element) {
  const list =
    element.parentElement?.localName === 'li' &&
    !is(element, 'input') &&
    element.parentElement.lastElementChild;
  if (!list || list === element || !is(list, 'ul, ol')) return null;
  // Under a link, a list that shows is just an outline.
  return list.checkVisibility() ? (is(element, 'a') ? null : 'true') : 'false';
}

/** @param {Element} element */
function flagsOf(element) {
  const checked = checkedState(element);
  const details = tagOf(element) === 'summary' ? element.closest('details') : null;
  const expanded = details
    ? `${details.open}`
    : (attr(element, 'aria-expanded') ?? subListState(element));
  const flags = {
    checked: checked === true,
    mixed: checked === 'mixed',
    expanded: expanded === 'true',
    collapsed: expanded === 'false',
    selected: attr(element, 'aria-selected') === 'true',
    current: (attr(element, 'aria-current') ?? 'false') !== 'false',
    active:
      checked === null &&
      !is(element, '[aria-selected], [aria-current]') &&
      is(element, STYLED_ACTIVE),
    popup: expanded === null && (attr(element, 'aria-haspopup') ?? 'false') !== 'false',
    disabled: isDisabled(element) || is(element, '.disabled, .is-disabled, li.disabled > *'),
    readonly: isTextField(element) && element.readOnly,
    required: is(element, ':required, [aria-required=true]'),
    invalid: is(element, ':user-invalid, [aria-invalid=true]'),
    multiline: element instanceof HTMLTextAreaElement || isEditor(element),
    password: isSecret(element),
    draggable: attr(element, 'draggable') === 'true',
  };
  return allTrue(flags);
}

/** @param {Element} element @returns {Record<string, string>} how much it holds beyond each edge */
function scrollFacts(element) {
  const axes = scrollAxes(element, getComputedStyle(element));
  if (!axes.x && !axes.y) return {};
  const box = boxOf(element);
  const area = scrollArea(element, box);
  const hidden = {
    ...(axes.y && {
      above: box.top - area.top,
      below: area.bottom - box.top - element.clientHeight,
    }),
    ...(axes.x && {
      left: box.left - area.left,
      right: area.right - box.left - element.clientWidth,
    }),
  };
  const sides = Object.entries(hidden).filter(([, pixels]) => pixels >= 8);
  return Object.fromEntries(sides.map(([side, pixels]) => [side, `${Math.round(pixels)}px`]));
}

/** @param {Element} element @param {string} role @param {string} name */
function stateOf(element, role, name) {
  const value = shownValue(element, role);
  const flags = flagsOf(element);
  /** @type {Record<string, string | false | null | undefined>} */
  const facts =
    element instanceof HTMLTextAreaElement || isEditor(element) ? scrollFacts(element) : {};
  facts.length = !!value && value.length > LONGEST_VALUE && `${value.length}`;
  // "3" or "×" says little without its icon or its tooltip.
  const hint = !VALUE_ROLES.has(role) && !/\p{L}/u.test(name) && iconHint(element);
  facts.hint = hint !== name && hint && /\p{L}/u.test(hint) && shorten(hint, 60);
  if (element instanceof HTMLInputElement && (PICKER_FORMATS.has(element.type) || element.files)) {
    facts.type = role !== 'slider' && element.type;
  }
  if (isTextField(element)) {
    facts.placeholder =
      !value && squash(element.placeholder) !== name && shorten(squash(element.placeholder), 200);
    facts.error = flags.includes('invalid') && shorten(element.validationMessage, 200);
  }
  if (role === 'treeitem' && flags.includes('collapsed')) facts.hint = 'ArrowRight opens';
  if (role === 'slider' || role === 'spinbutton') {
    const isRange = is(element, 'input[type=range]');
    facts.min = attr(element, 'min') ?? attr(element, 'aria-valuemin') ?? (isRange && '0');
    facts.max = attr(element, 'max') ?? attr(element, 'aria-valuemax') ?? (isRange && '100');
  }
  const list =
    element instanceof HTMLInputElement
      ? element.list
      : element instanceof HTMLSelectElement && element;
  const options = list ? [...list.options].filter(isOffered) : [];
  return {
    value: value && shorten(value, LONGEST_VALUE),
    flags,
    facts: Object.entries(facts).filter(([, fact]) => fact),
    options: options.slice(0, MOST_OPTIONS).map((option) => shorten(optionText(option), 60)),
    more_options: Math.max(0, options.length - MOST_OPTIONS),
  };
}
