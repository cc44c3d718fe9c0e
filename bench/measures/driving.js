// What the measures do with any system's session.
import { deepStrictEqual } from 'node:assert';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { shows } from '../recall/score.js';
import { VIEWPORT } from '../setup.js';

/** @import { Session, System } from "../systems/index.js" */

/**
 * @typedef {object} Sighting
 * @property {number} ms Until the first observation returned.
 * @property {boolean} shown Whether that observation had the expected text.
 * @property {number} untilShownMs Until some observation had it.
 */

const POLL_PAUSE_MS = 5;
const POLL_LIMIT_MS = 15_000;

/**
 * @template T
 * @param {System} system
 * @param {(session: Session) => Promise<T>} work
 */
export async function withSession(system, work) {
  const session = await system.open();
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}

/** @param {Session} session */
export async function assertViewport(session) {
  deepStrictEqual(await session.evaluate('({ width: innerWidth, height: innerHeight })'), VIEWPORT);
}

/**
 * @param {System} system
 * @param {string} observation
 * @param {string} name
 */
export function handleOf(system, observation, name) {
  const handle = system.handlePattern(name).exec(observation)?.[1];
  if (!handle) throw new Error(`no control named "${name}" in:\n${observation}`);
  return handle;
}

/**
 * Times `look`, then keeps observing if it came back without the expected text.
 * @param {Session} session
 * @param {string} expected
 * @param {() => Promise<string>} look
 * @returns {Promise<Sighting>}
 */
export async function sight(session, expected, look) {
  const start = performance.now();
  let observation = await look();
  const ms = performance.now() - start;
  if (shows(observation, expected)) return { ms, shown: true, untilShownMs: ms };
  while (performance.now() - start < POLL_LIMIT_MS) {
    await sleep(POLL_PAUSE_MS);
    observation = await session.observe();
    const untilShownMs = performance.now() - start;
    if (shows(observation, expected)) return { ms, shown: false, untilShownMs };
  }
  throw new Error(
    `"${expected}" never appeared; the last observation began:\n${observation.slice(0, 2000)}`,
  );
}
