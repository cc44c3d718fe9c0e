// One sample of a case: the untimed preparation, the timed call, the checks, and the tidying.
import { idle, timed } from '../measures/sampling.js';
import { until } from './poll.js';

/**
 * @typedef {import("./cases/index.js").Case} Case
 * @typedef {(tool: string, params: object) => Promise<{ms: number, value?: unknown}>} Send
 *   Makes one call and times it. Only REST gives the value, since others reshape it.
 * @typedef {object} Peer Playwright's counterpart of a tab.
 * @property {import("playwright-core").Browser} browser
 * @property {import("playwright-core").BrowserContext} context
 * @property {import("playwright-core").Page} page
 * @property {import("playwright-core").CDPSession} cdp
 * @property {import("./site/start.js").Site} site
 * @property {string} url
 */

const SOON_MS = 30;

/** @param {import("./tab.js").Tab} tab @param {Send} send @param {Case} item */
export async function sampleOwlet(tab, send, item) {
  if (item.pooled) await idle();
  await resetPage(tab, item);
  const prepared = await item.before?.(tab);
  const params = tab.params(item.tool, {
    ...(typeof item.params === 'function' ? item.params(tab, prepared) : item.params),
  });
  const reply = await send(item.tool, params);
  // Owlet promises that the effect shows once a call returns, so it gets no second look.
  const check = await timed(async () => !item.shows || tab.evaluate(item.shows));
  if (!check.value) throw new Error(`not so: ${item.shows}`);
  if (item.gives && 'value' in reply) {
    const result = JSON.stringify(reply.value);
    if (!item.gives.test(result)) throw new Error(`no ${item.gives} in ${result.slice(0, 200)}`);
  }
  await item.after?.(tab);
  return reply.ms + (item.group.unsettled ? check.ms : 0);
}

/** @param {Peer} peer @param {Case} item */
export async function sampleYardstick(peer, item) {
  const { shows } = item;
  // Or the refill would take the processor from the yardstick.
  if (item.pooled) await idle();
  await resetPage(peer.page, item);
  const prepared = await item.peerBefore?.(peer);
  const { ms, value } = await timed(async () => {
    const result = await (item.playwright ?? item.cdp)?.(peer, prepared);
    if (shows) await until(shows, () => peer.page.evaluate(shows));
    return result;
  });
  await item.peerAfter?.(peer, value);
  return ms;
}

/**
 * It also changes the page, so that no sample is answered from what the last one left in a cache.
 * @param {{evaluate: (script: string) => Promise<unknown>}} page @param {Case} item
 */
async function resetPage(page, { group, setup = '', soon }) {
  if (!group.sized && !setup) return;
  const timer = soon ? `setTimeout(() => { ${soon} }, ${SOON_MS})` : '';
  await page.evaluate(`reset(() => { ${setup} }).then(() => { ${timer} })`);
}
