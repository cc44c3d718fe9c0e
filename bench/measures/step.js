// A click and one observation, for each way in which a page can answer.
import { shows } from '../recall/score.js';
import { row, sightingCell, SUBJECT } from '../report/rows.js';
import { handleOf, sight, withSession } from './driving.js';
import { idle, interleave } from './sampling.js';

/** @typedef {import("./sampling.js").Samples<import("./driving.js").Sighting>} Sightings */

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
  /** @type {Sightings[]} */
  const kinds = [];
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
    kinds.push(samples);
    rows.push(row(`${label}, ms`, samples, (sightings) => sightingCell([sightings])));
  }
  const [instant, ...others] = rows;
  return { rows: [instant, amongReliable(instant, kinds), ...others] };
}

/**
 * The same row without the peers that missed a result in any kind of step. A system that never
 * waits is the quickest when there is nothing to wait for, but its caller cannot know when that is.
 * @param {import("../report/rows.js").Row} instant
 * @param {Sightings[]} kinds
 */
function amongReliable(instant, kinds) {
  /** @param {string} name */
  const reliable = (name) => kinds.every((kind) => kind.get(name)?.every(({ shown }) => shown));
  const cells = new Map(instant.cells);
  for (const name of cells.keys()) {
    if (name !== SUBJECT && !reliable(name)) cells.set(name, { text: '-' });
  }
  return { ...instant, label: 'same, peers that never missed, ms', cells };
}
