// The PSS of all of a system's processes. PSS splits shared pages among their users, so each
// system is started afresh and measured while no other is running.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execPath } from 'node:process';
import { Child } from '../processes.js';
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
        return pids.reduce((sum, pid) => sum + pssKilobytes(pid), 0) / 1024;
      } finally {
        await holder.stop();
      }
    });
    rows.push(row(`${label}, MB`, samples, medianCell));
  }
  return { rows };
}

/** @param {number} root */
function descendants(root) {
  const processes = readdirSync('/proc')
    .map(Number)
    .filter(Number.isInteger)
    .map((pid) => ({ pid, parent: procField(pid, 'status', 'PPid') }));
  const family = [root];
  for (const member of family) {
    family.push(...processes.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  }
  return family.slice(1);
}

/** @param {number} pid */
function pssKilobytes(pid) {
  return procField(pid, 'smaps_rollup', 'Pss');
}

/**
 * A number from /proc, or 0 if the process has ended. One that may not be read is an error.
 * @param {number} pid
 * @param {string} file
 * @param {string} field
 */
function procField(pid, file, field) {
  try {
    return Number(
      new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(
        readFileSync(`/proc/${pid}/${file}`, 'utf8'),
      )?.[1],
    );
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'ENOENT' || code === 'ESRCH') return 0;
    throw error;
  }
}
