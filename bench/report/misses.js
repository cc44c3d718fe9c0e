// What each system left out of its observations, for whoever has to fix it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { CACHE } from '../setup.js';

const FOLDER = join(CACHE, 'observations');
/** A whole-page snapshot can run to half a megabyte; the file has the rest. */
const PRINTED_CHARACTERS = 12_000;

/**
 * Saves the worst sample of each look, and describes those that missed something.
 * @param {import("../measures/page.js").Visits} visits
 */
export function missesReport(visits) {
  mkdirSync(FOLDER, { recursive: true });
  const sections = [`Observations are in ${relative('.', FOLDER)}/.`];
  for (const [page, samples] of visits) {
    for (const [system, taken] of samples) {
      for (const look of /** @type {const} */ (['first', 'settled'])) {
        const [worst] = taken
          .map((visit) => visit[look])
          .sort((a, b) => missCount(b) - missCount(a));
        writeFileSync(join(FOLDER, `${page}.${system}.${look}.txt`), worst.text);
        if (missCount(worst) > 0) sections.push(describe(`${page}, ${system}, ${look}`, worst));
      }
    }
  }
  return sections;
}

/** @param {import("../measures/page.js").View} view */
function missCount({ controls, words }) {
  return controls.missed.length + words.missed.length;
}

/**
 * @param {string} title
 * @param {import("../measures/page.js").View} view
 */
function describe(title, { controls, words, text }) {
  return [
    `### ${title}`,
    `- missed controls: ${JSON.stringify(controls.missed)}`,
    `- missed words: ${JSON.stringify(words.missed)}`,
    '````',
    text.length > PRINTED_CHARACTERS ? `${text.slice(0, PRINTED_CHARACTERS)}\n[cut]` : text,
    '````',
  ].join('\n');
}
