// The command line.
import { parseArgs } from 'node:util';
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
  if (samples !== undefined && !/^[1-9]\d*$/.test(samples))
    throw new Error(`"${samples}" is not a number of samples`);
  return {
    parts: choose(values.parts, PARTS, 'part'),
    tools: choose(values.tools?.replaceAll(/\bbrowser_/g, ''), TOOLS, 'tool that is timed'),
    sizes: choose(values.sizes, SIZE_NAMES, 'size'),
    samples: Number(samples ?? SAMPLES),
    budgetMs: samples ? Infinity : BUDGET_MS,
    help: values.help,
  };
}

/**
 * @template {string} T
 * @param {string | undefined} list @param {readonly T[]} known @param {string} kind
 */
function choose(list, known, kind) {
  const chosen = list?.split(',') ?? known;
  const unknown = chosen.find((name) => !known.some((each) => each === name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not a ${kind}`);
  return known.filter((name) => chosen.includes(name));
}
