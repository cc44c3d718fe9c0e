// Each real page: how soon a system sees it, in how many tokens, and how much of it.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { recall } from '../recall/score.js';
import { groundTruth } from '../recall/truth.js';
import { missesReport } from '../report/misses.js';
import { pageRows, pageTable } from '../report/pages.js';
import { SETTLE_MS } from '../setup.js';
import { PAGES } from '../site/pages.js';
import { assertViewport, sight, withSession } from './driving.js';
import { changeVisibleText } from './page-change.js';
import { idle, interleave, timed } from './sampling.js';

/** @typedef {ReturnType<typeof grade>} View */
/** @typedef {Awaited<ReturnType<typeof visit>>} Visit */
/** @typedef {Map<string, import("./sampling.js").Samples<Visit>>} Visits By page name. */

/** @param {import("./sampling.js").Run} run */
export async function page({ systems, options, origin }) {
  /** @type {Visits} */
  const visits = new Map();
  for (const name of options.pages) {
    const url = origin + PAGES[name];
    const truth = await groundTruth(url);
    const samples = await interleave(`page ${name}`, systems, options.samples, (system) =>
      withSession(system, async (session) => {
        await session.navigate(`${origin}/blank.html`);
        await idle();
        return visit(session, url, (text) => grade(text, system, truth));
      }),
    );
    visits.set(name, samples);
  }
  const details = [pageTable(visits), ...(options.misses ? missesReport(visits) : [])];
  return { rows: pageRows(visits), details };
}

/**
 * @param {import("../systems/index.js").Session} session
 * @param {string} url
 * @param {(text: string) => View} view
 */
async function visit(session, url, view) {
  const navigation = await timed(() => session.navigate(url));
  const first = await timed(session.observe);
  await sleep(SETTLE_MS);
  const settled = await timed(session.observe);
  await assertViewport(session);

  const marker = `changed${randomInt(1000, 10_000)}`;
  const edited = await session.evaluate(`(${changeVisibleText})("${marker}")`);
  if (edited !== true)
    throw new Error(`could not change the page's text: ${JSON.stringify(edited)}`);
  const changed = await sight(session, marker, session.observe);

  // The compact view comes last, so that it disturbs no timing, and with the text as it was.
  await session.evaluate('globalThis.undoChange()');
  const compact = await session.observeCompact?.();

  return {
    loadMs: navigation.ms + first.ms,
    firstMs: first.ms,
    repeatMs: settled.ms,
    changed,
    first: view(first.value),
    settled: view(settled.value),
    compact: compact === undefined ? undefined : view(compact),
  };
}

/**
 * @param {string} text
 * @param {import("../systems/index.js").System} system
 * @param {import("../recall/truth.js").Truth} truth
 */
function grade(text, system, truth) {
  const searched = `${text}\n${system.prose?.(text) ?? ''}`;
  return { text, tokens: countTokens(text), ...recall(searched, truth) };
}
