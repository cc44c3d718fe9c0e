// Records all that a browser loads for one page of a real application, into ./responses.json.
// Usage: record.js PAGE COMMAND...; the command gets a port as its last argument.
import { writeFile } from 'node:fs/promises';
import { argv } from 'node:process';
import { chromium } from 'playwright-core';
import { Child, freePort } from '../processes.js';
import { BROWSER, SETTLE_MS, VIEWPORT } from '../setup.js';
import { PAGES } from './pages.js';

/** @typedef {Record<string, {type: string, base64: string}>} Recording By path and query. */

const [name, command, ...args] = argv.slice(2);
const port = await freePort();
const origin = `http://127.0.0.1:${port}`;
const url = origin + PAGES[/** @type {import("./pages.js").PageName} */ (name)];

const app = new Child(command, [...args, String(port)]);
await app.ready(async () => (await globalThis.fetch(url)).ok, 200);

const browser = await chromium.launch({ executablePath: BROWSER });
const page = await browser.newPage({ viewport: VIEWPORT });
/** @type {import("playwright-core").Response[]} */
const responses = [];
page.on('response', (response) => responses.push(response));
await page.goto(url, { waitUntil: 'networkidle' });
await page.waitForTimeout(SETTLE_MS);

/** @type {Recording} */
const recording = {};
for (const response of responses.filter((each) => each.url().startsWith(origin))) {
  if (!response.ok()) throw new Error(`${response.url()} answered ${response.status()}`);
  recording[response.url().slice(origin.length)] = {
    type: response.headers()['content-type'],
    base64: (await response.body()).toString('base64'),
  };
}
await writeFile('responses.json', JSON.stringify(recording));
await browser.close();
await app.stop();
