// What Linux's /proc says of processes.

import { readdirSync, readFileSync } from 'node:fs';

/** /proc counts in these on every Linux. */
const TICK_MS = 10;

/** Each process's parent and the processor time that it has used, by its id. */
export function processes() {
  /** @type {Map<number, {parent: number, cpuMs: number}>} */
  const found = new Map();
  for (const pid of readdirSync('/proc').map(Number).filter(Number.isInteger)) {
    const stat = read(pid, 'stat');
    if (!stat) continue;
    // The name before these fields may hold spaces and brackets.
    const fields = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    found.set(pid, { parent: fields[1], cpuMs: (fields[11] + fields[12]) * TICK_MS });
  }
  return found;
}

/** @param {number} root */
export function descendants(root, all = processes()) {
  const family = [root];
  for (const member of family) {
    for (const [pid, { parent }] of all) if (parent === member) family.push(pid);
  }
  return family.slice(1);
}

/**
 * A size such as `Pss` in `smaps_rollup`, or 0 if the process has ended.
 * @param {number} pid
 * @param {string} file
 * @param {string} field
 */
export function megabytes(pid, file, field) {
  const text = read(pid, file);
  if (text === undefined) return 0;
  return Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(text)?.[1]) / 1024;
}

/**
 * Nothing if the process has ended. One that may not be read is an error.
 * @param {number} pid
 * @param {string} file
 */
function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'ENOENT' || code === 'ESRCH') return undefined;
    throw error;
  }
}
