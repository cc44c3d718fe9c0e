// What using an element would set off, in the page's own words.

const PRESSABLE =
  'a[href], button, input:is([type=submit], [type=image], [type=button], [type=reset]), [role=button], [role=link], [role=menuitem]';

/** All that names a control, to a reader or in the markup. @param {Element} element */
function wordsFor(element) {
  const role = controlRole(element);
  const stated = [
    'title',
    'id',
    'name',
    'formaction',
    'data-action',
    'data-method',
    'data-turbo-method',
  ].map((it) => attr(element, it));
  const shown = isTextField(element) ? '' : shorten(squash(element.textContent ?? ''), 200);
  const verbs = element
    .getAttributeNames()
    .filter((it) => /^(hx-(delete|confirm)|data-confirm)$/.test(it));
  return [role && nameOf(element, role), shown, iconHint(element), ...stated, ...verbs]
    .filter(Boolean)
    .map((it) => asWords(`${it}`));
}

/** @param {HTMLFormElement} form @param {Element | undefined} submitter */
function formStakes(form, submitter) {
  const fields = queryAllRoots('input, select, textarea').filter((it) => formOf(it) === form);
  const typed = fields.filter((it) => isTextField(it) && isDrawn(it));
  const method = (submitter && attr(submitter, 'formmethod')) ?? attr(form, 'method') ?? 'get';
  const isSearch =
    !!Element.prototype.closest.call(form, 'search, [role=search]') ||
    typed.some((it) => attr(it, 'type') === 'search') ||
    [...typed, ...(submitter ? [submitter] : [])].some((it) =>
      /\b(search|find|filter|q|query)\b/i.test(wordsFor(it).join(' ')),
    );
  return {
    action: (submitter && attr(submitter, 'formaction')) ?? attr(form, 'action') ?? '',
    only_reads: isSearch && method.toLowerCase() === 'get' && !typed.some(isSecret),
    // Never shown. If it differs later, the form would send something else.
    content: JSON.stringify(fields.map((/** @type {any} */ it) => [it.name, it.value, it.checked])),
  };
}

/** What a script is likely to treat as a loose field's submit button. @param {Element} field */
function buttonNear(field) {
  const around = ancestorsOf(field).slice(0, 3);
  return around
    .flatMap((it) =>
      [...allIn(it, PRESSABLE)].filter((it) => !is(it, 'a') && isDrawn(it)).slice(0, 3),
    )
    .slice(0, 3);
}

/** What an arrow key could choose instead. @param {Element} element */
function choicesBeside(element) {
  if (element instanceof HTMLSelectElement) return [...element.options].map(optionText);
  const group = Element.prototype.closest.call(element, '[role=radiogroup], [role=listbox]');
  const isNamesake = (/** @type {Element} */ it) => attr(it, 'name') === attr(element, 'name');
  const radios = is(element, 'input[type=radio]')
    ? queryAllRoots('input[type=radio]').filter(isNamesake)
    : [];
  return [...radios, ...(group ? allIn(group, '[role=radio], [role=option]') : [])]
    .slice(0, 200)
    .flatMap(wordsFor);
}

/** @param {number} id @param {boolean} isEnter @param {string | null} option */
function stakes(id, isEnter, option) {
  const element = elementOf(id);
  const field = fieldIn(element);
  const pressed =
    selfAndAncestors(element).find((it) => is(it, PRESSABLE)) ??
    element.closest('label')?.control ??
    field;
  const isField = isEditable(field) || isTextField(field);
  const form = formOf(pressed);
  const submits = (/** @type {any} */ it) =>
    !!form && it.form === form && /^(submit|image)$/.test(it.type);
  const isImplicit =
    isEnter && !is(pressed, PRESSABLE) && (isField || is(pressed, 'input, select'));
  // A box that holds buttons may take the click on any of them.
  const inside =
    is(pressed, PRESSABLE) || isField ? [] : [...allIn(pressed, PRESSABLE)].slice(0, 20);
  const submitter = isImplicit
    ? queryAllRoots('button, input').find(submits)
    : [pressed, ...inside].find(submits);
  const chosen =
    pressed instanceof HTMLSelectElement
      ? [...pressed.options].filter((it) => it.value === option)
      : [];
  const used = isImplicit
    ? submitter
      ? [submitter]
      : buttonNear(pressed)
    : isField
      ? []
      : [pressed, ...inside, ...chosen];
  const dialog = selfAndAncestors(pressed).find((it) =>
    is(it, 'dialog, [role=dialog], [role=alertdialog]'),
  );
  return {
    description: describe(element),
    origin: window.origin,
    is_field: isField,
    words: used.flatMap(wordsFor),
    choices: choicesBeside(pressed),
    link: pressed instanceof HTMLAnchorElement ? pressed.href : null,
    form: form && (submitter || isImplicit) ? formStakes(form, submitter) : null,
    dialog: dialog ? shorten(squash(dialog.textContent ?? ''), 300) : null,
    surroundings: shorten(squash(rowOf(element)?.textContent ?? ''), 300),
  };
}
