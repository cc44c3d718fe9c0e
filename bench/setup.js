// What every system is given: the same browser and the same screen.
import { execFileSync } from 'node:child_process';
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
