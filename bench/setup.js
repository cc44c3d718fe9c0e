// What every system is given: the same browser and the same screen.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { env } from 'node:process';

export const BENCH = import.meta.dirname;
export const TARGET = join(BENCH, '../target');
export const CACHE = join(TARGET, 'bench');
export const PEERS = join(CACHE, 'peers');
export const VIEWPORT = { width: 1280, height: 720 };
export const BROWSER =
  env.OWL_BROWSER_PATH ??
  execFileSync('which', ['chromium-headless-shell'], { encoding: 'utf8' }).trim();

/** How long a loaded page gets to finish its start-up. The dashboard's charts move for a second. */
export const SETTLE_MS = 1500;

/** The processor, its load and the browser. Ask before measuring, which adds to the load. */
export function machine() {
  const browser = execFileSync(BROWSER, ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim();
  const load = loadavg()[0].toFixed(1);
  return `${availableParallelism()} cores of ${cpus()[0].model}; load ${load} at the start; ${browser}`;
}
