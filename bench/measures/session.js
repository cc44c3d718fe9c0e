// The cost of a new session: alone, and in a burst that drains any warm pool.
import { medianCell, row } from '../report/rows.js';
import { assertViewport } from './driving.js';
import { interleave, timed } from './sampling.js';

const BURST = 20;

/** @param {import("./sampling.js").Run} run */
export async function session({ systems, options }) {
  const samples = await interleave('session', systems, options.shortSamples, async (system) => {
    const { ms, value: opened } = await timed(system.open);
    await assertViewport(opened).finally(opened.close);
    return ms;
  });
  return { rows: [row('session, ms', samples, medianCell)] };
}

/** @param {import("./sampling.js").Run} run */
export async function burst({ systems, options }) {
  const samples = await interleave('burst', systems, options.samples, async (system) => {
    /** @type {import("../systems/index.js").Session[]} */
    const sessions = [];
    try {
      const { ms } = await timed(async () => {
        while (sessions.length < BURST) {
          const opened = await system.open();
          sessions.push(opened);
          // An answer from the page proves that the session exists, and is not merely promised.
          await (system.evaluatePauses ? opened.observe() : assertViewport(opened));
        }
      });
      return ms / BURST;
    } finally {
      for (const opened of sessions) await opened.close();
    }
  });
  return { rows: [row(`${BURST} sessions back to back, ms each`, samples, medianCell)] };
}
