// The command line.
import { parseArgs } from 'node:util';
import { choose, sampleCount } from './command-line.js';
import { PAGES } from './site/pages.js';
import { SYSTEMS } from './systems/index.js';

/** @typedef {ReturnType<typeof parseOptions>} Options */

const ROWS = /** @type {const} */ ([
  'session',
  'burst',
  'page',
  'step',
  'task',
  'parallel',
  'frozen',
  'forwarding',
  'memory',
]);
const PAGE_NAMES = /** @type {import("./site/pages.js").PageName[]} */ (Object.keys(PAGES));
const SYSTEM_NAMES = /** @type {import("./systems/index.js").SystemName[]} */ (
  Object.keys(SYSTEMS)
);

export const USAGE = `Usage: bench/run.sh [OPTION]...
       bench/run.sh --serve PORT   only serve the pages, and print their URLs

  --rows LIST         ${ROWS.join()}
  --pages LIST        ${PAGE_NAMES.join()}
  --systems LIST      ${SYSTEM_NAMES.join()}
  --samples N         samples of burst, page, parallel and memory (3)
  --short-samples N   samples of session, step and task (9)
  --chart FILE        also draw the main table's ratios, as SVG
  --misses            print what each observation missed, with its text

OWLET_BIN names the program, by default target/release/owlet.`;

/** @param {string[]} args */
export function parseOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      rows: { type: 'string' },
      pages: { type: 'string' },
      systems: { type: 'string' },
      samples: { type: 'string', default: '3' },
      'short-samples': { type: 'string', default: '9' },
      chart: { type: 'string' },
      misses: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  return {
    rows: choose(values.rows, ROWS),
    pages: choose(values.pages, PAGE_NAMES),
    systems: choose(values.systems, SYSTEM_NAMES),
    samples: sampleCount(values.samples),
    shortSamples: sampleCount(values['short-samples']),
    chart: values.chart,
    misses: values.misses,
    help: values.help,
  };
}
