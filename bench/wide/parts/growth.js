// How costs grow with the page, the logs, a context's age, and its neighbours.
import { markdownTable } from 'markdown-table';
import pLimit from 'p-limit';
import { idle, timed } from '../../measures/sampling.js';
import { median } from '../../report/stats.js';
import { finishCrawl, startCrawl } from '../cases/fetching.js';
import { fail } from '../failures.js';
import { figure, times } from '../format.js';
import { until } from '../poll.js';
import { withServer } from '../server.js';
import { Tab } from '../tab.js';
import { footprint } from './footprint.js';

/**
 * @typedef {import("../server.js").Server} Server
 * @typedef {import("../options.js").Options} Options
 * @typedef {(server: Server, options: Options) => Promise<Record<string, number>[]>} Measure
 *   Times by name, at the low end and at the high end.
 */

const CALLS = 10_000;
const WINDOW = 100;
const NEIGHBOURS = 100;
/** @type {Record<string, object>} */
const MIX = {
  click: { selector: '#top-button' },
  observe: {},
  evaluate: { expression: 'document.title' },
  is_visible: { selector: '#far-button' },
};

/** @param {import("../main.js").Run} run */
export async function growth(run) {
  const table = [['what', 'from, to', 'ms', 'ms', 'ratio']];
  const measures = {
    '5,000 to 50,000 elements': byElements,
    '10 to 100 pages': byCrawl,
    '200 to 2,000 entries': byLogs,
    'the first 100 calls to the last of 10,000': byAge,
    [`1 to ${NEIGHBOURS} idle contexts`]: byNeighbours,
  };
  for (const [span, measure] of Object.entries(measures)) {
    console.error(`measuring ${span}`);
    try {
      const [low, high] = await withServer(run.site, (server) => measure(server, run.options));
      for (const [name, ms] of Object.entries(low))
        table.push([name, span, figure(ms), figure(high[name]), times(high[name] / ms)]);
    } catch (error) {
      fail(span, error);
    }
  }
  return ['## Growth', markdownTable(table), markdownTable(await footprint(run))];
}

/** @param {Options} options @param {() => Promise<unknown>} work @param {() => Promise<unknown>} [before] */
async function medianTime({ samples, budgetMs }, work, before) {
  const taken = [];
  const end = performance.now() + budgetMs * 2;
  while (taken.length < samples && performance.now() < end) {
    await before?.();
    taken.push((await timed(work)).ms);
  }
  return median(taken);
}

/** @type {Measure} */
async function byElements(server, options) {
  /** @param {import("../site/page.js").Size} size */
  async function at(size) {
    const tab = await new Tab(server, server.site.page(size)).open();
    const change = () => tab.evaluate('reset()');
    const observe = () => tab.call('observe');
    const found = {
      'observe, first': (await timed(observe)).ms,
      'observe, repeated': await medianTime(options, observe),
      'observe, after a small change': await medianTime(options, observe, change),
      'observe, full': await medianTime(
        options,
        () => tab.call('observe', { detail: 'full' }),
        change,
      ),
      get_markdown: await medianTime(options, () => tab.call('get_markdown'), change),
    };
    await tab.close();
    return found;
  }
  return [await at('5000'), await at('50000')];
}

/** @type {Measure} */
async function byCrawl(server, options) {
  const tab = await new Tab(server, server.site.page('small')).open();
  /** @param {number} pages */
  async function crawl(pages) {
    const job = await finishCrawl(tab, await startCrawl(tab, pages));
    const { successful_pages } = await tab.call('extract_site_result', job);
    if (successful_pages !== pages) throw new Error(`${successful_pages} of ${pages} pages`);
  }
  return [
    { crawl: await medianTime(options, () => crawl(10)) },
    { crawl: await medianTime(options, () => crawl(100)) },
  ];
}

/** @type {Measure} */
async function byLogs(server, options) {
  /** @param {number} entries */
  async function at(entries) {
    const tab = await new Tab(server, server.site.page('small')).open();
    const [logged, requested] = ['get_console_log', 'get_network_log'].map(
      (tool) => () => tab.call(tool),
    );
    await tab.call('clear_network_log');
    // In batches, since Chromium refuses more than about a thousand open requests.
    for (let done = 0; done < entries; done += 100) {
      await tab.evaluate(`Promise.all(Array.from({ length: 100 }, (_, index) => {
        console.log('request', ${done} + index);
        return fetch('/data?' + (${done} + index)).then((reply) => reply.text());
      })).then(() => true)`);
    }
    await until('the console log', async () => (await logged()).length >= entries, 50);
    await until('the network log', async () => (await requested()).entries.length >= entries, 50);
    const found = {
      get_console_log: await medianTime(options, logged),
      get_network_log: await medianTime(options, requested),
    };
    await tab.close();
    return found;
  }
  return [await at(200), await at(2000)];
}

/**
 * The median of each tool of MIX. Clicks and views are slow, so there is one of each in a `period`.
 * @param {Tab} tab @param {number} calls
 */
async function mix(tab, calls, period = 10) {
  const tools = Object.keys(MIX);
  /** @type {number[][]} */
  const taken = tools.map(() => []);
  for (let call = 0; call < calls; call++) {
    const index = call % period < 2 ? call % period : 2 + (call % 2);
    taken[index].push((await timed(() => tab.call(tools[index], MIX[tools[index]]))).ms);
  }
  return Object.fromEntries(tools.map((tool, index) => [tool, median(taken[index])]));
}

/** @type {Measure} */
async function byAge(server) {
  const tab = await new Tab(server, server.site.page('small')).open();
  // On another context, so that the first calls do not pay for a cold server and client.
  await mix(tab, WINDOW);
  await tab.close();
  await tab.open();
  const first = await mix(tab, WINDOW);
  await mix(tab, CALLS - 2 * WINDOW, 100);
  return [first, await mix(tab, WINDOW)];
}

/** @type {Measure} */
async function byNeighbours(server) {
  const open = () => new Tab(server, server.site.page('small')).open();
  const tab = await open();
  await open();
  await mix(tab, WINDOW);
  const few = await mix(tab, WINDOW);
  const limit = pLimit(4);
  await Promise.all(Array.from({ length: NEIGHBOURS - 1 }, () => limit(open)));
  await idle().then(idle).then(idle);
  return [few, await mix(tab, WINDOW)];
}
