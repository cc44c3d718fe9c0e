import { setTimeout as sleep } from 'node:timers/promises';

const LIMIT_MS = 30_000;

/**
 * Repeats `probe` until it gives something.
 * @template T
 * @param {string} what @param {() => Promise<T>} probe
 */
export async function until(what, probe, pauseMs = 2) {
  const deadline = performance.now() + LIMIT_MS;
  while (performance.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await sleep(pauseMs);
  }
  throw new Error(`gave up waiting for ${what}`);
}
