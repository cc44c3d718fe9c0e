// A click and one observation, for each way in which a page can answer.
import { shows } from '../recall/score.js';
import { row, sightingCell } from '../report/rows.js';
import { handleOf, sight, withSession } from './driving.js';
import { idle, interleave } from './sampling.js';

const RESULT = 'Order confirmed';
const KINDS = {
  instant: 'step, changes at once',
  fetch: 'step, 300 ms fetch',
  timer: 'step, 300 ms timer',
  navigation: 'step, navigation',
};

/** @param {import("./sampling.js").Run} run */
export async function step({ systems, options, origin }) {
  const rows = [];
  for (const [kind, label] of Object.entries(KINDS)) {
    const samples = await interleave(label, systems, options.shortSamples, (system) =>
      withSession(system, async (session) => {
        await session.navigate(`${origin}/step.html?kind=${kind}`);
        const before = await session.observe();
        if (shows(before, RESULT)) throw new Error('the result was showing before the click');
        const button = handleOf(system, before, 'Place order');
        await idle();
        return sight(session, RESULT, () => session.clickAndObserve(button));
      }),
    );
    rows.push(row(`${label}, ms`, samples, (sightings) => sightingCell([sightings])));
  }
  return { rows };
}
