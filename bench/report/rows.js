// The rows of the main table, and Owlet's ratio on each.
import { markdownTable } from 'markdown-table';
import { geometricMean, median } from './stats.js';

/**
 * @typedef {object} Cell
 * @property {string} text
 * @property {number} [value] What the ratio compares. A system that lacks the feature has none.
 */

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {"lower" | "higher"} better
 * @property {Map<string, Cell>} cells By system name. A system that failed has none.
 */

const SUBJECT = 'owlet';

/**
 * @param {Row[]} rows
 * @param {string[]} systems
 */
export function mainTable(rows, systems) {
  return markdownTable([
    ['', ...systems, 'Owlet / better peer', 'better is'],
    ...rows.map((each) => [
      each.label,
      ...systems.map((name) => each.cells.get(name)?.text ?? 'failed'),
      ratio(each),
      each.better,
    ]),
  ]);
}

/**
 * @template T
 * @param {string} label
 * @param {Map<string, T>} results By system name.
 * @param {(result: T) => Cell} summarise
 * @param {Row["better"]} [better]
 * @returns {Row}
 */
export function row(label, results, summarise, better = 'lower') {
  return {
    label,
    better,
    cells: new Map([...results].map(([name, result]) => [name, summarise(result)])),
  };
}

/** @param {number} value */
export function figure(value) {
  return value.toFixed(value < 100 && !Number.isInteger(value) ? 1 : 0);
}

/**
 * Rounded down, so that only a perfect recall reads 100.
 * @param {number} value
 */
export function percentage(value) {
  return String(Math.floor(value * 10 + 1e-9) / 10);
}

/** @param {number[]} values */
export function medianCell(values) {
  const value = median(values);
  return { value, text: figure(value) };
}

/**
 * A quick look that lacks the result is worth nothing, so the ratio uses the time until it showed.
 * @param {import("../measures/driving.js").Sighting[][]} pages The sightings on each page.
 * @returns {Cell}
 */
export function sightingCell(pages) {
  /** @param {"ms" | "untilShownMs"} key */
  const typical = (key) =>
    geometricMean(pages.map((sightings) => median(sightings.map((each) => each[key]))));
  const all = pages.flat();
  const shown = all.filter((each) => each.shown).length;
  const value = typical('untilShownMs');
  const text = `${figure(typical('ms'))}, shown ${shown} of ${all.length}`;
  return { value, text: shown === all.length ? text : `${text} ✗ (${figure(value)})` };
}

/** @param {Row} row */
function ratio({ cells, better }) {
  const own = cells.get(SUBJECT)?.value;
  const peers = [...cells]
    .flatMap(([name, { value }]) =>
      name === SUBJECT || value === undefined ? [] : [{ name, value }],
    )
    .sort((a, b) => a.value - b.value);
  const best = peers.at(better === 'lower' ? 0 : -1);
  return own === undefined || !best ? '-' : `${(own / best.value).toFixed(2)} (${best.name})`;
}
