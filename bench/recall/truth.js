// What is really on a page's first screen, read in a browser that no system under test touches.
import { chromium } from 'playwright-core';
import { BROWSER, SETTLE_MS, VIEWPORT } from '../setup.js';
import { fold } from './score.js';
import { readScreen } from './screen.js';

/**
 * @typedef {object} Truth Both lists are folded.
 * @property {string[]} controls The name of each control; two controls may share one.
 * @property {string[]} words Distinct.
 */

/**
 * @param {string} url
 * @returns {Promise<Truth>}
 */
export async function groundTruth(url) {
  const browser = await chromium.launch({ executablePath: BROWSER });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.waitForTimeout(SETTLE_MS);

    const cdp = await page.context().newCDPSession(page);
    const screen = await cdp.send('Runtime.evaluate', {
      expression: `globalThis.seen = (${readScreen})()`,
    });
    if (screen.exceptionDetails) throw new Error(screen.result.description);
    /** @type {string[]} */
    const words = await page.evaluate('seen.words');
    const count = Number(await page.evaluate('seen.controls.length'));

    await cdp.send('Accessibility.enable');
    const names = [];
    for (let index = 0; index < count; index++) {
      const { result } = await cdp.send('Runtime.evaluate', {
        expression: `seen.controls[${index}]`,
      });
      const { nodes } = await cdp.send('Accessibility.getPartialAXTree', {
        objectId: result.objectId,
        fetchRelatives: false,
      });
      names.push(fold(nodes[0].name?.value ?? ''));
    }

    const truth = { controls: names.filter(Boolean), words: [...new Set(words.map(fold))] };
    if (truth.controls.length === 0 || truth.words.length === 0)
      throw new Error(`${url} did not render`);
    return truth;
  } finally {
    await browser.close();
  }
}
