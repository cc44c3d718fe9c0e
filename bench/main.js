// Runs the chosen measures on the chosen systems. Markdown goes to stdout, progress to stderr.
import console from 'node:console';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import process from 'node:process';
import { readOptions } from './command-line.js';
import { assertViewport, withSession } from './measures/driving.js';
import { memory } from './measures/memory.js';
import { forwarding, frozen } from './measures/own.js';
import { page } from './measures/page.js';
import { burst, session } from './measures/session.js';
import { step } from './measures/step.js';
import { parallel, task } from './measures/task.js';
import { parseOptions, USAGE } from './options.js';
import { Child } from './processes.js';
import { chart } from './report/chart.js';
import { mainTable } from './report/rows.js';
import { BENCH, machine } from './setup.js';
import { startSystem } from './systems/index.js';

/** @typedef {{rows: import("./report/rows.js").Row[], details?: string[]}} Result */

const MEASURES = { session, burst, page, step, task, parallel, frozen, forwarding };

const options = readOptions(parseOptions, USAGE);
const machineBefore = machine();
const site = new Child(process.execPath, [join(BENCH, 'site/server.js'), '0']);
const origin = await site.firstLine();

const results = await measureSideBySide();
if (options.rows.includes('memory')) results.push(await memory({ options, origin }));
await site.stop();

const rows = results.flatMap((result) => result.rows);
const details = results.flatMap((result) => result.details ?? []);
console.log([conditions(), mainTable(rows, options.systems), ...details].join('\n\n'));
if (options.chart) {
  mkdirSync(dirname(options.chart), { recursive: true });
  writeFileSync(options.chart, chart(rows));
}

/** Every measure but memory, with all the systems up. */
async function measureSideBySide() {
  /** @type {Result[]} */
  const measured = [];
  const systems = [];
  try {
    for (const name of options.systems) {
      const system = await startSystem(name);
      systems.push(system);
      // Also a warm-up: no sample pays for reading a program from disk.
      await withSession(system, async (opened) => {
        await opened.navigate(`${origin}/login.html`);
        await opened.observe();
        await assertViewport(opened);
      });
    }
    for (const name of options.rows) {
      if (name !== 'memory') measured.push(await MEASURES[name]({ systems, options, origin }));
    }
  } finally {
    for (const system of systems) await system.stop();
  }
  return measured;
}

function conditions() {
  return (
    `${machineBefore}. ` +
    `Medians of ${options.samples} samples (${options.shortSamples} for session, step and task).\n` +
    '✗: some observations lacked the result. In brackets: ms until polling showed it, which the ratio uses.'
  );
}
