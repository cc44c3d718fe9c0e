// The page measure's figures: summed up over the pages, and page by page.
import { markdownTable } from 'markdown-table';
import { figure, percentage, row, sightingCell } from './rows.js';
import { geometricMean, mean, median } from './stats.js';

/** @import { Visit, Visits } from "../measures/page.js" */
/** @typedef {(visit: Visit) => number | undefined} Pick */

/** @param {Visits} visits */
export function pageRows(visits) {
  const systems = bySystem(visits);
  const bigDoc = visits.get('big-doc');

  /** @type {(label: string, pick: Pick) => import("./rows.js").Row} */
  const cost = (label, pick) =>
    row(label, systems, (pages) => across(pages, pick, geometricMean, figure));
  /** @type {(label: string, pick: Pick) => import("./rows.js").Row} */
  const share = (label, pick) =>
    row(label, systems, (pages) => across(pages, pick, mean, percentage), 'higher');
  /** @type {Pick} */
  const load = (visit) => visit.loadMs;

  return [
    cost('navigate + observe, ms', load),
    ...(bigDoc
      ? [row('same, big doc, ms', bigDoc, (page) => across([page], load, mean, figure))]
      : []),
    cost('first observe, ms', (visit) => visit.firstMs),
    cost('repeat observe, ms', (visit) => visit.repeatMs),
    row('observe after a change, ms', systems, (pages) =>
      sightingCell(pages.map((page) => page.map((visit) => visit.changed))),
    ),
    cost('tokens', (visit) => visit.settled.tokens),
    share('recall of controls, %', (visit) => visit.settled.controls.percent),
    share('recall of words, %', (visit) => visit.settled.words.percent),
    share('first look: recall of controls, %', (visit) => visit.first.controls.percent),
    share('first look: recall of words, %', (visit) => visit.first.words.percent),
    cost('compact: tokens', (visit) => visit.compact?.tokens),
    share('compact: recall of controls, %', (visit) => visit.compact?.controls.percent),
    share('compact: recall of words, %', (visit) => visit.compact?.words.percent),
  ];
}

/** @param {Visits} visits */
export function pageTable(visits) {
  const lines = [...visits].flatMap(([page, samples]) =>
    [...samples].map(([system, taken]) => {
      /** @type {(pick: Pick, format?: typeof figure) => string} */
      const typical = (pick, format = figure) => across([taken], pick, mean, format).text;
      /** @param {"first" | "settled"} look */
      const recall = (look) =>
        `${typical((visit) => visit[look].controls.percent, percentage)} / ` +
        typical((visit) => visit[look].words.percent, percentage);
      const { controls, words } = taken[0].settled;
      return [
        `${page} (${controls.total} / ${words.total})`,
        system,
        typical((visit) => visit.loadMs),
        `${typical((visit) => visit.firstMs)} / ${typical((visit) => visit.repeatMs)}`,
        sightingCell([taken.map((visit) => visit.changed)]).text,
        typical((visit) => visit.settled.tokens),
        recall('first'),
        recall('settled'),
      ];
    }),
  );
  const header = [
    'page (controls / words)',
    'system',
    'navigate + observe, ms',
    'first / repeat, ms',
    'after a change, ms',
    'tokens',
    'first recall, %',
    'settled recall, %',
  ];
  return markdownTable([header, ...lines]);
}

/**
 * Each system's visits, page by page. One that failed on any page is left out: its mean would not compare.
 * @param {Visits} visits
 */
function bySystem(visits) {
  /** @type {Map<string, Visit[][]>} */
  const systems = new Map();
  for (const [name, taken] of [...visits.values()].flatMap((samples) => [...samples])) {
    systems.set(name, [...(systems.get(name) ?? []), taken]);
  }
  return new Map([...systems].filter(([, pages]) => pages.length === visits.size));
}

/**
 * The median on each page, combined over the pages.
 * @param {Visit[][]} pages
 * @param {Pick} pick
 * @param {(values: number[]) => number} combine
 * @param {(value: number) => string} format
 * @returns {import("./rows.js").Cell}
 */
function across(pages, pick, combine, format) {
  const picked = pages.map((page) => page.flatMap((visit) => pick(visit) ?? []));
  if (picked.some((values) => values.length === 0)) return { text: '-' };
  const value = combine(picked.map(median));
  return { value, text: format(value) };
}
