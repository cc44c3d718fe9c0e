// The command line.
import { parseArgs } from 'node:util';
import { choose, sampleCount } from '../command-line.js';
import { CASES } from './cases/index.js';

/** @typedef {ReturnType<typeof parseOptions>} Options */

const PARTS = /** @type {const} */ (['tools', 'interfaces', 'growth']);
const SIZE_NAMES = /** @type {const} */ (['small', '5000', '50000']);
const TOOLS = [...new Set(CASES.map(({ tool }) => tool))];
const SAMPLES = 5;
const BUDGET_MS = 500;

export const USAGE = `Usage: bench/wide/run.sh [OPTION]...

  --parts LIST   ${PARTS.join()}
  --tools LIST   such as click,observe,http_request; not for growth
  --sizes LIST   ${SIZE_NAMES.join()}; not for growth
  --samples N    exactly N samples. By default ${SAMPLES}, or as many as begin in ${BUDGET_MS} ms.

OWLET_BIN names the program, by default target/release/owlet.`;

/** @param {string[]} args */
export function parseOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      parts: { type: 'string' },
      tools: { type: 'string' },
      sizes: { type: 'string' },
      samples: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  const { samples } = values;
  return {
    parts: choose(values.parts, PARTS),
    tools: choose(values.tools?.replaceAll(/\bbrowser_/g, ''), TOOLS, 'a tool that is timed'),
    sizes: choose(values.sizes, SIZE_NAMES),
    samples: samples === undefined ? SAMPLES : sampleCount(samples),
    budgetMs: samples ? Infinity : BUDGET_MS,
    help: values.help,
  };
}
