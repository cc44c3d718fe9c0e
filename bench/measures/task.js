// A whole login, from opening a session to closing it: alone, and many at once.
import pLimit from 'p-limit';
import { medianCell, row } from '../report/rows.js';
import { ACCOUNT } from '../site/pages.js';
import { handleOf, sight, withSession } from './driving.js';
import { interleave, timed } from './sampling.js';

const TASKS = 16;
const AT_ONCE = 8;

/** @param {import("./sampling.js").Run} run */
export async function task({ systems, options, origin }) {
  const samples = await interleave('task', systems, options.shortSamples, async (system) => {
    const { ms } = await timed(() => logIn(system, origin));
    return ms;
  });
  return { rows: [row('login task, ms', samples, medianCell)] };
}

/** @param {import("./sampling.js").Run} run */
export async function parallel({ systems, options, origin }) {
  const samples = await interleave('parallel', systems, options.samples, async (system) => {
    const limit = pLimit(AT_ONCE);
    // Every task ends before a failure is raised, or the rest would run in the next system's turn.
    const { ms, value: outcomes } = await timed(() =>
      Promise.allSettled(Array.from({ length: TASKS }, () => limit(logIn, system, origin))),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return TASKS / (ms / 1000);
  });
  return { rows: [row(`tasks/s, ${AT_ONCE} at once`, samples, medianCell, 'higher')] };
}

/**
 * @param {import("../systems/index.js").System} system
 * @param {string} origin
 */
function logIn(system, origin) {
  return withSession(system, async (session) => {
    await session.navigate(`${origin}/login.html`);
    const form = await session.observe();
    await session.type(handleOf(system, form, 'Email'), ACCOUNT.email);
    await session.type(handleOf(system, form, 'Password'), ACCOUNT.password);
    await sight(session, 'You are logged in', () =>
      session.clickAndObserve(handleOf(system, form, 'Sign in')),
    );
  });
}
