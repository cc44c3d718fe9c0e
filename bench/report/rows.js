// The rows of the main table, and Owlet's ratio on each.
import { markdownTable } from 'markdown-table';
import { geometricMean, median } from './stats.js';

/**
 * @typedef {object} Cell
 * @property {string} text
 * @property {string} [brief] The compared figure alone, where the text says more.
 * @property {number} [value] What the ratio compares. A system that lacks the feature has none.
 */

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {"lower" | "higher"} better
 * @property {Map<string, Cell>} cells By system name. A system that failed has none.
 */

export const SUBJECT = 'owlet';

/**
 * @param {Row[]} rows
 * @param {string[]} systems
 */
export function mainTable(rows, systems) {
  return markdownTable([
    ['', ...systems, 'Owlet / best peer', 'better is'],
    ...rows.map((each) => [
      each.label,
      ...systems.map((name) => each.cells.get(name)?.text ?? 'failed'),
      ratioText(each),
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
  const brief = figure(value);
  if (shown === all.length) return { value, text, brief };
  return { value, text: `${text} ✗ (${brief})`, brief: `${brief} ✗` };
}

/**
 * Owlet's cell and the best peer's, if both have a value.
 * @param {Row} row
 */
export function contest({ cells, better }) {
  const own = cells.get(SUBJECT);
  const peers = [...cells]
    .flatMap(([name, cell]) =>
      name === SUBJECT || cell.value === undefined ? [] : [{ name, cell, value: cell.value }],
    )
    .sort((a, b) => a.value - b.value);
  const best = peers.at(better === 'lower' ? 0 : -1);
  if (own?.value === undefined || !best) return undefined;
  const ratio = own.value === best.value ? 1 : own.value / best.value;
  return { own, best: best.cell, peer: best.name, ratio };
}

/** @param {Row} row */
function ratioText(row) {
  const found = contest(row);
  return found ? `${found.ratio.toFixed(2)} (${found.peer})` : '-';
}
