// Takes the samples of cases, for whoever competes: Owlet by any interface, or the yardstick.
import { median } from '../report/stats.js';
import { label } from './cases/index.js';
import { fail } from './failures.js';

/**
 * @typedef {import("./cases/index.js").Case} Case
 * @typedef {import("./site/page.js").Size} Size
 * @typedef {{name: string, sample: (item: Case) => Promise<number>}} Contender
 * @typedef {{contenders: (item: Case) => Contender[], close: () => Promise<unknown>}} Stage
 * @typedef {{samples: number, budgetMs: number, warmUp?: boolean}} Limits
 * @typedef {{item: Case, size: Size, rounds: number, ms: Record<string, number>}} Result
 */

/**
 * Each group of cases gets a fresh stage, and so does the case after a failure.
 * @param {Case[]} cases
 * @param {Size} size
 * @param {Limits} limits
 * @param {(settings?: object) => Promise<Stage>} open
 */
export async function sampleCases(cases, size, limits, open) {
  /** @type {Result[]} */
  const results = [];
  for (const group of new Set(cases.map((item) => item.group))) {
    console.error(`measuring ${group.name} on ${size}`);
    let stage;
    for (const item of cases.filter((each) => each.group === group)) {
      try {
        stage ??= await open(group.settings);
        results.push({ item, size, ...(await takeTurns(item, stage.contenders(item), limits)) });
      } catch (error) {
        fail(`${label(item)} on ${size}`, error);
        // The failure may have been the loss of the context.
        await stage?.close().catch(() => {});
        stage = undefined;
      }
    }
    await stage?.close();
  }
  return results;
}

/**
 * A different contender is first in each round, so that drift hits all alike.
 * @param {Case} item @param {Contender[]} contenders @param {Limits} limits
 */
async function takeTurns(item, contenders, { samples, budgetMs, warmUp }) {
  if (warmUp) await contenders[0].sample(item);
  const turns = contenders.map((it) => ({ ...it, times: /** @type {number[]} */ ([]) }));
  const end = performance.now() + budgetMs;
  let rounds = 0;
  for (; rounds < samples && performance.now() < end; rounds++) {
    for (const index of turns.keys()) {
      const { name, sample, times } = turns[(rounds + index) % turns.length];
      times.push(
        await sample(item).catch((error) => Promise.reject(new Error(`${name}: ${error.message}`))),
      );
    }
  }
  return { rounds, ms: Object.fromEntries(turns.map(({ name, times }) => [name, median(times)])) };
}
