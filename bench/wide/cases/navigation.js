// Loading the page in each way that there is.
import { LAST_WORDS } from '../site/page.js';

/** @typedef {import("./index.js").Tab} Tab @typedef {import("./index.js").Peer} Peer */

const LOADED = "!!document.getElementById('revision')?.offsetTop";

/** @param {Tab} tab */
const leave = (tab) => tab.call('navigate', { url: `${tab.server.site.origin}/crawl/0` });
/** @param {Peer} peer */
const peerLeave = ({ page, site }) => page.goto(`${site.origin}/crawl/0`);
/** @param {string} url */
const source = (url) => fetch(url).then((response) => response.text());

/** @type {import("./index.js").Group} */
export const navigation = {
  name: 'navigation',
  sized: true,
  rows: [
    {
      tool: 'navigate',
      before: leave,
      params: ({ url }) => ({ url }),
      shows: LOADED,
      peerBefore: peerLeave,
      playwright: ({ page, url }) => page.goto(url),
    },
    { tool: 'reload', shows: LOADED, playwright: ({ page }) => page.reload() },
    {
      tool: 'go_back',
      before: leave,
      shows: LOADED,
      peerBefore: peerLeave,
      playwright: ({ page }) => page.goBack(),
    },
    {
      tool: 'go_forward',
      async before(tab) {
        await leave(tab);
        await tab.call('navigate', { url: tab.url });
        await tab.call('go_back');
      },
      shows: LOADED,
      async peerBefore(peer) {
        await peerLeave(peer);
        await peer.page.goto(peer.url);
        await peer.page.goBack();
      },
      playwright: ({ page }) => page.goForward(),
    },
    {
      tool: 'set_content',
      before: (tab) => leave(tab).then(() => source(tab.url)),
      params: (_, html) => ({ html }),
      shows: LOADED,
      peerBefore: (peer) => peerLeave(peer).then(() => source(peer.url)),
      playwright: ({ page }, html) => page.setContent(html),
    },
    {
      tool: 'go',
      pooled: true,
      params: ({ url }) => ({ url }),
      gives: LAST_WORDS,
      async playwright({ browser, url }) {
        const page = await browser.newPage();
        await page.goto(url);
        await page.content();
        await page.close();
      },
    },
  ],
};
