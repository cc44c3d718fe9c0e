// Downloads, crawls, and requests that need no page.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { request } from 'playwright-core';
import { until } from '../poll.js';
import { storeFile } from './input.js';

/** @typedef {import("./index.js").Tab} Tab @typedef {import("./index.js").Peer} Peer */

/** @param {string} path @returns {(tab: Tab) => {url: string}} */
const at = (path) => (tab) => ({ url: tab.server.site.origin + path });
/** Hands on what `before` gave. @param {Tab} _ @param {object} prepared */
const given = (_, prepared) => prepared;

/** @param {string} path @returns {Omit<import("./index.js").Row, "tool">} */
const downloading = (path) => ({
  before: async (tab) => ({ download_id: (await tab.call('navigate', at(path)(tab))).download.id }),
  params: given,
  async peerBefore({ page }) {
    const started = page.waitForEvent('download');
    await page.evaluate(`void (location.href = '${path}')`);
    return started;
  },
});

/** @param {Tab} tab @param {number} pages */
export async function startCrawl(tab, pages) {
  const { job_id } = await tab.call('extract_site', { ...at('/crawl/0')(tab), max_pages: pages });
  return { job_id };
}
/** @param {Tab} tab @param {{job_id: string}} job */
export async function finishCrawl(tab, job) {
  const completed = async () =>
    (await tab.call('extract_site_progress', job)).status === 'completed';
  await until('the crawl', completed, 10);
  return job;
}
/** @param {Tab} tab */
const crawled = async (tab) => finishCrawl(tab, await startCrawl(tab, 1));
/** Ends any crawl, which would slow the next sample. @param {Tab} tab */
const renew = (tab) => tab.close().then(() => tab.open());

/** @param {Tab} tab */
const newSession = async (tab) => ({
  session_id: (await tab.call('http_session_create')).session_id,
});
/** @param {Tab} tab */
async function closeSessions(tab) {
  for (const { session_id } of await tab.call('http_session_list'))
    await tab.call('http_session_close', { session_id });
}
const SESSION = { before: newSession, params: given, after: closeSessions };
/** @param {Peer} peer @param {string} path */
const get = async ({ context, site }, path) =>
  (await context.request.get(site.origin + path)).body();

/** @type {import("./index.js").Group} */
export const downloads = {
  name: 'downloads',
  rows: [
    { tool: 'set_download_path', params: { path: 'downloads' } },
    {
      tool: 'wait_for_download',
      ...downloading('/file'),
      gives: /completed/,
      playwright: (_, download) => download.path(),
    },
    {
      tool: 'cancel_download',
      ...downloading('/endless'),
      playwright: (_, download) => download.cancel(),
    },
    ...['get_downloads', 'get_active_downloads', 'downloads'].map((tool) => ({ tool })),
  ],
};

/** @type {import("./index.js").Group} */
export const crawls = {
  name: 'crawls',
  rows: [
    {
      tool: 'search',
      pooled: true,
      params: { query: 'owls' },
      gives: /They hoot/,
      async playwright({ browser, site }) {
        const page = await browser.newPage();
        await page.goto(`${site.origin}/search?q=owls`);
        await page.locator('.result').allInnerTexts();
        await page.close();
      },
    },
    { tool: 'extract_site', as: 'start', params: at('/crawl/0'), after: renew },
    { tool: 'extract_site_progress', before: crawled, params: given },
    { tool: 'extract_site_result', before: crawled, params: given, gives: /Part 0/ },
    {
      tool: 'extract_site_cancel',
      before: (tab) => startCrawl(tab, 100),
      params: given,
      after: renew,
    },
  ],
};

/** @type {import("./index.js").Group} */
export const direct = {
  name: 'HTTP and FTP',
  rows: [
    {
      tool: 'http_request',
      params: at('/data'),
      gives: /pong/,
      playwright: (peer) => get(peer, '/data'),
    },
    {
      tool: 'http_download',
      params: (tab) => ({ ...at('/file')(tab), output_path: 'data.bin' }),
      gives: /"size":100000/,
      playwright: async (peer) =>
        writeFile(join(peer.site.folder, 'copy.bin'), await get(peer, '/file')),
    },
    {
      tool: 'http_session_create',
      after: closeSessions,
      playwright: () => request.newContext(),
      peerAfter: (_, session) => session.dispose(),
    },
    {
      tool: 'http_session_request',
      ...SESSION,
      params: (tab, session) => ({ ...session, ...at('/data')(tab) }),
      gives: /pong/,
      playwright: (peer) => get(peer, '/data'),
    },
    {
      tool: 'http_session_get_cookies',
      ...SESSION,
      playwright: ({ context }) => context.request.storageState(),
    },
    {
      tool: 'http_session_set_cookies',
      ...SESSION,
      params: (_, session) => ({
        ...session,
        cookies: [{ name: 'bird', value: 'owl', domain: '127.0.0.1' }],
      }),
      gives: /"added":1/,
    },
    {
      tool: 'http_session_close',
      ...SESSION,
      peerBefore: () => request.newContext(),
      playwright: (_, session) => session.dispose(),
    },
    { tool: 'http_session_list' },
    {
      tool: 'ftp_list',
      params: ({ server }) => ({ url: `${server.site.ftp}/` }),
      gives: /data\.bin/,
    },
    {
      tool: 'ftp_download',
      params: ({ server }) => ({ url: `${server.site.ftp}/data.bin`, output_path: 'ftp.bin' }),
      gives: /"size":100000/,
    },
    {
      tool: 'ftp_upload',
      before: storeFile,
      params: ({ server }, file_path) => ({ url: `${server.site.ftp}/sent.bin`, file_path }),
      gives: /"size":100000/,
    },
  ],
};
