// The playwright-core library, called in this process: what a browser costs with no server at all.
import { chromium } from 'playwright-core';
import { BROWSER, VIEWPORT } from '../setup.js';
import { handlePattern, prose } from './aria-snapshot.js';

/** @returns {Promise<import("./index.js").Driver>} */
export async function start() {
  const browser = await chromium.launch({ executablePath: BROWSER });
  return {
    open: () => open(browser),
    handlePattern,
    stop: () => browser.close(),
    prose,
    inProcess: true,
  };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @returns {Promise<import("./index.js").Session>}
 */
async function open(browser) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  const page = await context.newPage();
  const observe = () => page.ariaSnapshot({ mode: 'ai' });
  return {
    navigate: (url) => page.goto(url, { waitUntil: 'load' }),
    observe,
    clickAndObserve: (ref) => page.locator(`aria-ref=${ref}`).click().then(observe),
    type: (ref, text) => page.locator(`aria-ref=${ref}`).fill(text),
    evaluate: (expression) => page.evaluate(expression),
    close: () => context.close(),
  };
}
