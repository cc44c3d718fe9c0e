// Every tool against its yardstick, on each size of page.
import { chromium } from 'playwright-core';
import { BROWSER, VIEWPORT } from '../../setup.js';
import { sampleOwlet, sampleYardstick } from '../contenders.js';
import { rest } from '../interfaces/index.js';
import { sampleCases } from '../sampler.js';
import { withServer } from '../server.js';
import { Tab } from '../tab.js';
import { toolTables } from './tool-tables.js';

/** @param {import("../main.js").Run} run */
export function tools({ options, site, cases }) {
  return withServer(site, async (server) => {
    const browser = await chromium.launch({ executablePath: BROWSER });
    const results = [];
    try {
      for (const size of options.sizes) {
        const chosen = cases.filter(({ group }) => group.sized || size === 'small');
        const open = (/** @type {object | undefined} */ settings) =>
          openStage(new Tab(server, site.page(size), settings), browser);
        results.push(...(await sampleCases(chosen, size, options, open)));
      }
    } finally {
      await browser.close();
    }
    return toolTables(results, options);
  });
}

/**
 * @param {Tab} tab @param {import("playwright-core").Browser} browser
 * @returns {Promise<import("../sampler.js").Stage>}
 */
async function openStage(tab, browser) {
  const { server, url } = tab;
  const context = await browser.newContext({ viewport: VIEWPORT });
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await Promise.all([tab.open(), page.goto(url)]);
  // Each side loads its scripts into a page on first use, which no one case should pay for.
  await Promise.all([tab.call('is_visible', { selector: 'h1' }), page.isVisible('h1')]);

  const peer = { browser, context, page, cdp, site: server.site, url };
  const owlet = { name: 'owlet', sample: sampleOwlet.bind(null, tab, rest(server).send) };
  const yardstick = { name: 'yardstick', sample: sampleYardstick.bind(null, peer) };
  return {
    contenders: (item) => (item.playwright || item.cdp ? [owlet, yardstick] : [owlet]),
    close: () => Promise.all([tab.close(), context.close()]),
  };
}
