// The PSS of all of a system's processes. PSS splits shared pages among their users, so each
// system is started afresh and measured while no other is running.
import { join } from 'node:path';
import { execPath } from 'node:process';
import { Child } from '../processes.js';
import { descendants, megabytes } from '../procfs.js';
import { medianCell, row } from '../report/rows.js';
import { PAGES } from '../site/pages.js';
import { interleave } from './sampling.js';

const SESSION_COUNTS = [1, 10];
const HOLDER = join(import.meta.dirname, 'memory-holder.js');

/** @param {Omit<import("./sampling.js").Run, "systems">} run */
export async function memory({ options, origin }) {
  const systems = options.systems.map((name) => ({ name }));
  const rows = [];
  for (const count of SESSION_COUNTS) {
    const label = `PSS at ${count} ${count === 1 ? 'session' : 'sessions'}`;
    const samples = await interleave(label, systems, options.samples, async ({ name }) => {
      const holder = new Child(execPath, [HOLDER, name, String(count), origin + PAGES.table]);
      try {
        const { inProcess } = JSON.parse(await holder.firstLine());
        const pids = [...(inProcess ? [holder.pid] : []), ...descendants(holder.pid)];
        return pids.reduce((sum, pid) => sum + megabytes(pid, 'smaps_rollup', 'Pss'), 0);
      } finally {
        await holder.stop();
      }
    });
    rows.push(row(`${label}, MB`, samples, medianCell));
  }
  return { rows };
}
