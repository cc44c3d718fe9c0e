// Checks that a field holds what was typed. A page may reformat text, or take it and move on.

/** @param {string} text */
const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Whether `now` is `text` in another dress, as a mask or a formatter leaves it. @param {string} now @param {string} text */
function spells(now, text) {
  const number = text.trim().match(/^(-)?\d+([.,]\d{1,2})?$/);
  // Losing a sign or a decimal mark makes another number.
  if (
    number &&
    ((number[1] && !/[-−(]/.test(now)) ||
      (number[2] && +number[2].slice(1) && !/\d[.,]\d/.test(now)))
  )
    return false;
  return lettersOf(text) ? lettersOf(now).includes(lettersOf(text)) : now.includes(text.trim());
}

/** @param {Element} field @returns {string} what it and the short boxes after it hold, as for a code */
function textAcross(field) {
  const boxes = queryAllRoots('input').filter(
    (it) => isTextField(it) && it.maxLength > 0 && it.maxLength <= SHORT_FIELD,
  );
  return boxes.includes(field) ? boxes.slice(boxes.indexOf(field)).map(textIn).join('') : '';
}

/** @param {number} id @returns {Element | undefined} the field, or the one that the page has put in its place */
function typedField(id) {
  const field = /** @type {Element | undefined} */ (knownById.get(id)?.node);
  if (!field || field.isConnected) return field;
  const isTwin = (/** @type {Element} */ it) =>
    ['id', 'name', 'aria-label'].some(
      (key) => attr(field, key) && attr(it, key) === attr(field, key),
    );
  return queryAllRoots('input, textarea').find(isTwin);
}

/**
 * @param {number} id @param {string} text @param {string} before @param {boolean} replaces
 * @returns {string | null} a note, if the field holds the text but not to the letter
 */
function verifyTyping(id, text, before, replaces) {
  const field = typedField(id);
  if (!field) return null;
  const now = textIn(field);
  const holds = isSecret(field)
    ? ''
    : `; it holds ${JSON.stringify(now.length > 80 ? `…${now.slice(-80)}` : now)}`;
  if (field instanceof HTMLInputElement && PICKER_FORMATS.has(field.type)) {
    if (now === pickerValue) return null;
    throw new Refusal('rejected', `was changed again by the page${holds}`);
  }
  if (!text) {
    if (replaces && now === before && lettersOf(now))
      throw new Refusal('rejected', `could not be cleared${holds}`);
    return replaces && lettersOf(now) ? `the page refilled the field${holds}` : null;
  }
  const pressedEnter = field instanceof HTMLInputElement && text.includes('\n');
  const typed = pressedEnter ? text.split('\n')[0] : text;
  if (bare(now) === bare((replaces ? '' : before) + typed) || spells(textAcross(field), typed))
    return null;
  if ((replaces || now !== before) && spells(now, typed))
    return `the field's text is not just what was typed${holds}`;
  // A list of tags, or a chat, empties its field and shows the text elsewhere.
  const firstWord = lettersOf(typed.trim().split(/[\s,;]/)[0]);
  const mayBeTaken =
    pressedEnter || (/[\s,;]/.test(typed) && lettersOf(typed).endsWith(lettersOf(now)));
  if (
    mayBeTaken &&
    (pressedEnter || lettersOf(visibleText(document.documentElement)).includes(firstWord))
  )
    return null;
  const isFull = isTextField(field) && field.maxLength >= 0 && now.length >= field.maxLength;
  const cause = isFull
    ? ` (its limit is ${field.maxLength} characters)`
    : field === focusedElement()
      ? ''
      : ' (the page moved the focus)';
  throw now === before
    ? new Refusal('rejected', `did not take the text${cause}${holds}`)
    : new Refusal('partial', `took only part of the text, or changed it${cause}${holds}`);
}

/** @param {number} id @returns {string | null} what a field is set to, without its formatting */
function heldBy(id) {
  const field = typedField(id);
  if (!field) return null;
  // Of a radio group, only the last one set can stay on.
  if (checkedState(field) !== null)
    return controlRole(field) === 'radio' ? null : `${checkedState(field)}`;
  return is(field, 'input, select, textarea') ? lettersOf(attributeOf(field, 'value')) : null;
}
