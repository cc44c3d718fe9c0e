// Taking samples: whose turn it is, and what the clock says.
import console from 'node:console';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * @typedef {object} Run What a measure is given.
 * @property {import("../options.js").Options} options
 * @property {string} origin Where the pages are served.
 * @property {import("../systems/index.js").System[]} systems
 */

/**
 * Samples by system name. A system that failed has none.
 * @template T
 * @typedef {Map<string, T[]>} Samples
 */

/** Lets background work end, such as refilling a pool or closing a browser. */
export const idle = () => sleep(300);

/**
 * Samples the systems in turns, with a different one first in each round, so that drift hits all alike.
 * A failure costs that system its figure and the run its exit status; the others go on.
 * @template {{name: string}} S
 * @template T
 * @param {string} label
 * @param {S[]} systems
 * @param {number} rounds
 * @param {(system: S) => Promise<T>} sample
 * @returns {Promise<Samples<T>>}
 */
export async function interleave(label, systems, rounds, sample) {
  console.error(`measuring ${label}`);
  /** @type {Samples<T>} */
  const samples = new Map(systems.map(({ name }) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < systems.length; turn++) {
      const system = systems[(round + turn) % systems.length];
      const taken = samples.get(system.name);
      if (!taken) continue;
      await idle();
      try {
        taken.push(await sample(system));
      } catch (error) {
        console.error(`${system.name} failed at ${label}:`, error);
        samples.delete(system.name);
        process.exitCode = 1;
      }
    }
  }
  return samples;
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
export async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}
