// Whether an observation contains what was on screen.

const LETTER = String.raw`[\p{L}\p{N}]`;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gi;

/**
 * Lower case with single spaces, and without icon-font glyphs or zero-width characters.
 * @param {string} text
 */
export function fold(text) {
  return text
    .replace(/[\p{Co}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/**
 * @param {string} observation
 * @param {string} phrase
 */
export function shows(observation, phrase) {
  return contains(plain(observation), fold(phrase));
}

/**
 * @param {string} observation
 * @param {import("./truth.js").Truth} truth
 */
export function recall(observation, truth) {
  const text = plain(observation);
  /** @param {string[]} expected */
  const score = (expected) => {
    const missed = expected.filter((phrase) => !contains(text, phrase));
    return { missed, total: expected.length, percent: 100 * (1 - missed.length / expected.length) };
  };
  return { controls: score(truth.controls), words: score(truth.words) };
}

/**
 * An observation folded, with its backslash escapes undone.
 * @param {string} observation
 */
function plain(observation) {
  return fold(
    observation.replace(ESCAPE, (_, braced, wide, byte, character) => {
      if (character) return 'nrt'.includes(character) ? ' ' : character;
      return String.fromCodePoint(parseInt(braced ?? wide ?? byte, 16));
    }),
  );
}

/**
 * Part of a longer word does not count, or "in" would be found on every page.
 * Spaces within a phrase are free, since systems disagree on those between a name's elements.
 * @param {string} text
 * @param {string} phrase
 */
function contains(text, phrase) {
  const pieces = phrase.match(/[\p{L}\p{N}]+|\S/gu) ?? [];
  const literal = pieces.map((piece) => RegExp.escape(piece)).join(' ?');
  const inWord = `(?<=${LETTER})(?=${LETTER})`;
  return new RegExp(`(?!${inWord})${literal}(?!${inWord})`, 'u').test(text);
}
