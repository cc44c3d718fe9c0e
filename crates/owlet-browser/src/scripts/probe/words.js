// Finds elements from a description such as "email input" or "Save button".

const CONTROLS =
  'a[href], button, input:not([type=hidden]), select, textarea, summary, [role], [contenteditable]';
const TEXT_ROLES = 'textbox searchbox spinbutton combobox';
/** Words that say what kind of thing is meant, and the roles that each allows. */
const KIND_WORDS = new Map(
  Object.entries({
    button: 'button link',
    btn: 'button link',
    icon: 'button link',
    link: 'link',
    input: `${TEXT_ROLES} checkbox radio`,
    field: TEXT_ROLES,
    box: `${TEXT_ROLES} checkbox`,
    bar: TEXT_ROLES,
    textbox: TEXT_ROLES,
    textarea: TEXT_ROLES,
    checkbox: 'checkbox switch',
    toggle: 'checkbox switch button',
    radio: 'radio',
    dropdown: 'combobox listbox button',
    select: 'combobox listbox',
    tab: 'tab link',
    slider: 'slider',
  }).map(([word, roles]) => [word, roles.split(' ')]),
);

/** @param {string | null} text @returns {string[]} */
const wordsIn = (text) =>
  asWords(text ?? '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} word @returns {string[] | undefined} */
const rolesMeantBy = (word) => KIND_WORDS.get(word) ?? KIND_WORDS.get(word.replace(/e?s$/, ''));

/** @param {Element} element @param {string} role @param {string[]} words @returns {number} from 0 to 1 */
function controlScore(element, role, words) {
  const name = wordsIn(nameOf(element, role));
  if (name.join('') === words.join('')) return 1;
  const kinds = words.flatMap((word) => rolesMeantBy(word) ?? []);
  const rest = words.filter((word) => !rolesMeantBy(word) && !/^(the|a|all|form)$/.test(word));
  if (words.every((word) => name.includes(word))) return 0.6 + (0.2 * words.length) / name.length;
  if (kinds.length && !kinds.includes(role)) return 0;
  if (!rest.length) return kinds.length ? 0.3 : 0;
  const exactKind = words.includes(role) ? 0.02 : 0;
  if (name.join('') === rest.join('')) return 0.9 + exactKind;
  if (rest.every((word) => name.includes(word)))
    return 0.55 + (0.2 * rest.length) / name.length + exactKind;
  const clues = ['id', 'name', 'type', 'placeholder', 'title', 'autocomplete'].map((key) =>
    wordsIn(attr(element, key)),
  );
  if (clues.some((clue) => clue.join('') === rest.join(''))) return 0.58;
  return rest.every((word) => name.includes(word) || clues.flat().includes(word)) ? 0.4 : 0;
}

/**
 * @param {Element | Document} scope @param {string} description
 * @param {boolean} onlyExact for words that are also tag names, and may have been meant as such
 * @returns {{element: Element, score: number}[]} best first
 */
function rankByWords(scope, description, onlyExact) {
  const words = wordsIn(description);
  const ranked = [];
  for (const element of words.length ? byPlainCss(scope, CONTROLS) : []) {
    const role = controlRole(element);
    const score = role ? controlScore(element, role, words) : 0;
    if (score >= (onlyExact ? 1 : 0.01) && isShown(element)) ranked.push({ element, score });
  }
  if (!onlyExact && !ranked.some(({ score }) => score >= 0.9)) {
    const phrase = ` ${words.join(' ')} `;
    for (const element of byText(scope, description).filter(isDrawn)) {
      const text = ownWords(element);
      const isExact = squash(text).toLowerCase() === squash(description).toLowerCase();
      if (
        ranked.some(
          (it) => holds(it.element, element) || element.closest('label')?.control === it.element,
        )
      )
        continue;
      if (isExact || ` ${wordsIn(text).join(' ')} `.includes(phrase))
        ranked.push({ element, score: isExact ? 0.85 : 0.35 });
    }
  }
  const cover = ranked.length > 1 && findCover();
  for (const match of ranked) if (cover && !holds(cover, match.element)) match.score *= 0.5;
  return ranked.sort((a, b) => b.score - a.score);
}
