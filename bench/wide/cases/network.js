// Cookies, profiles, rules, logs and proxies.
import { join } from 'node:path';

/** @typedef {import("./index.js").Tab} Tab @typedef {import("./index.js").Peer} Peer */

const COOKIE = { name: 'bird', value: 'owl' };
const STORED = "document.cookie = 'bird=owl'; localStorage.bird = 'owl'";
const PROFILE = { profile_name: 'wide' };
const RULE = { url_pattern: '/advert', action: 'block' };
const LOGS = "for (let line = 0; line < 20; line++) console.log('line', line)";

/** @param {Tab} tab */
const save = (tab) => tab.call('save_profile', PROFILE);
/** @param {Peer} peer */
const saveState = ({ context, site }) =>
  context.storageState({ path: join(site.folder, 'state.json'), indexedDB: true });
/** @param {Tab} tab */
const addRule = (tab) => tab.call('add_network_rule', RULE);
/** @param {Tab} tab */
async function removeRules(tab) {
  for (const { id } of await tab.call('get_network_rules'))
    await tab.call('remove_network_rule', { rule_id: id });
}
/** @param {Peer} peer */
const route = ({ context }) => context.route('**/advert', (request) => request.abort());
/** @param {Peer} peer */
const unroute = ({ context }) => context.unrouteAll();
/** The site stands in for a proxy, since nothing is sent through it. @param {Tab} tab */
const proxyOf = (tab) => ({ type: 'http', host: '127.0.0.1', port: Number(new URL(tab.url).port) });
/** @param {Tab} tab */
const setProxy = (tab) => tab.call('set_proxy', proxyOf(tab));

/** @type {import("./index.js").Group} */
export const storage = {
  name: 'storage',
  rows: [
    {
      tool: 'set_cookie',
      params: COOKIE,
      shows: "document.cookie === 'bird=owl'",
      playwright: ({ context, site }) => context.addCookies([{ ...COOKIE, url: site.origin }]),
    },
    {
      tool: 'get_cookies',
      setup: STORED,
      gives: /bird/,
      playwright: ({ context }) => context.cookies(),
    },
    {
      tool: 'delete_cookies',
      setup: STORED,
      shows: '!document.cookie',
      playwright: ({ context }) => context.clearCookies(),
    },
    { tool: 'create_profile' },
    {
      tool: 'get_profile',
      setup: STORED,
      gives: /bird/,
      playwright: ({ context }) => context.storageState({ indexedDB: true }),
    },
    { tool: 'save_profile', setup: STORED, params: PROFILE, playwright: saveState },
    {
      tool: 'load_profile',
      setup: STORED,
      before: save,
      params: { profile_path: PROFILE.profile_name },
      peerBefore: saveState,
      playwright: ({ context }, state) => context.setStorageState(state),
    },
    { tool: 'download_profile', before: save, params: PROFILE },
    {
      tool: 'update_profile_cookies',
      setup: STORED,
      before: save,
      playwright: ({ context }) => context.cookies(),
    },
  ],
};

/** @type {import("./index.js").Group} */
export const network = {
  name: 'network',
  rows: [
    { tool: 'get_headers', gives: /text\/html/ },
    { tool: 'get_network_log', gives: /page\/small/, playwright: ({ page }) => page.requests() },
    { tool: 'export_har', params: { path: 'log.har' } },
    { tool: 'clear_network_log' },
    {
      tool: 'get_console_log',
      setup: LOGS,
      gives: /line 19/,
      playwright: ({ page }) => page.consoleMessages(),
    },
    {
      tool: 'clear_console_log',
      setup: LOGS,
      playwright: ({ page }) => page.clearConsoleMessages(),
    },
    {
      tool: 'add_network_rule',
      params: RULE,
      after: removeRules,
      playwright: route,
      peerAfter: unroute,
    },
    {
      tool: 'remove_network_rule',
      before: addRule,
      params: (_, { rule_id }) => ({ rule_id }),
      peerBefore: route,
      playwright: unroute,
    },
    { tool: 'get_network_rules', before: addRule, gives: /advert/, after: removeRules },
    { tool: 'get_blocker_stats' },
    {
      tool: 'enable_network_interception',
      before: (tab) => addRule(tab).then(() => tab.call('disable_network_interception')),
      after: removeRules,
      playwright: route,
      peerAfter: unroute,
    },
    {
      tool: 'disable_network_interception',
      before: (tab) => addRule(tab).then(() => tab.call('enable_network_interception')),
      after: removeRules,
      peerBefore: route,
      playwright: unroute,
    },
    { tool: 'enable_network_logging', cdp: ({ cdp }) => cdp.send('Network.enable') },
    { tool: 'disable_network_logging', cdp: ({ cdp }) => cdp.send('Network.disable') },
  ],
};

/** Playwright cannot change a context's proxy. @type {import("./index.js").Group} */
export const proxy = {
  name: 'proxy',
  rows: [
    { tool: 'set_proxy', params: proxyOf },
    { tool: 'get_proxy_status', before: setProxy, gives: /"enabled":true/ },
    { tool: 'disconnect_proxy', before: setProxy },
    {
      tool: 'connect_proxy',
      before: (tab) => setProxy(tab).then(() => tab.call('disconnect_proxy')),
    },
  ],
};
