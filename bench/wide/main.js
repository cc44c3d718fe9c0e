// Runs the chosen parts. Markdown goes to stdout, progress to stderr.
import { relative } from 'node:path';
import { readOptions } from '../command-line.js';
import { timed } from '../measures/sampling.js';
import { OWLET } from '../owlet-server.js';
import { machine } from '../setup.js';
import { CASES, UNTIMED } from './cases/index.js';
import { fail, failures } from './failures.js';
import { parseOptions, USAGE } from './options.js';
import { growth } from './parts/growth.js';
import { interfaces } from './parts/interfaces.js';
import { tools } from './parts/tools.js';
import { withServer } from './server.js';
import { startSite } from './site/start.js';

/**
 * @typedef {object} Run What a part is given.
 * @property {import("./options.js").Options} options
 * @property {import("./site/start.js").Site} site
 * @property {import("./cases/index.js").Case[]} cases Those chosen, of the tools that the server has.
 */

const PARTS = { tools, interfaces, growth };

const options = readOptions(parseOptions, USAGE);
console.log(`# The wide benchmark\n\n${conditions()}`);
const site = await startSite();
try {
  const cases = await coveredCases();
  for (const name of options.parts) {
    const { ms, value } = await timed(() => PARTS[name]({ options, site, cases }));
    console.log(`\n${value.join('\n\n')}`);
    console.error(`${name} took ${Math.round(ms / 1000)} s`);
  }
} finally {
  await site.stop();
}
if (failures.length > 0) console.log(`\n## Failures\n\n- ${failures.join('\n- ')}`);

/** Holds the table of cases against the registry, so that no new tool goes untimed. */
async function coveredCases() {
  const registry = await withServer(site, async (server) => server.registry);
  const listed = new Set([...CASES.map(({ tool }) => tool), ...Object.keys(UNTIMED)]);
  for (const tool of registry.keys()) {
    if (!listed.has(tool)) fail(tool, 'it has no case, and no reason to be untimed');
  }
  const absent = [...listed].filter((tool) => !registry.has(tool));
  if (absent.length > 0) console.log(`\nThis build lacks: ${absent.join(', ')}.`);
  return CASES.filter(({ tool }) => registry.has(tool) && options.tools.includes(tool));
}

function conditions() {
  const limit =
    options.budgetMs < Infinity ? `, or as many as begin in ${options.budgetMs} ms` : '';
  return `${machine()}; ${relative('.', OWLET)}. Times are medians in ms. Samples: ${options.samples}${limit}.`;
}
