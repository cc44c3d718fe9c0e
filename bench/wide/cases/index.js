// The table of cases. Every tool of the registry has one here, or a reason in UNTIMED.
import { agent, approvals } from './agent.js';
import { contexts, emulation } from './contexts.js';
import { crawls, direct, downloads } from './fetching.js';
import { input } from './input.js';
import { navigation } from './navigation.js';
import { network, proxy, storage } from './network.js';
import { overlays, reading } from './reading.js';
import { frozen, points, video } from './step.js';
import { waits } from './waits.js';
import { dialogs, tabs } from './windows.js';

/**
 * @typedef {import("../tab.js").Tab} Tab
 * @typedef {import("../contenders.js").Peer} Peer
 *
 * @typedef {object} Row Only the call with `params`, and the yardstick with `shows`, are timed.
 * @property {string} tool Without `browser_`.
 * @property {string} [as] Tells several cases of one tool apart.
 * @property {object | ((tab: Tab, prepared: any) => object)} [params] `context_id` is added.
 * @property {string} [setup] A script that both sides' pages run first.
 * @property {string} [soon] A script that they run just after the call begins.
 * @property {string} [shows] An expression that holds in the page once the effect shows.
 * @property {RegExp} [gives] Matches the result's JSON.
 * @property {boolean} [large] Its result is large, so interfaces are compared on the largest page too.
 * @property {boolean} [pooled] It takes one of Owlet's spare contexts, so each sample waits for a refill.
 * @property {(tab: Tab) => Promise<unknown>} [before]
 * @property {(tab: Tab) => Promise<unknown>} [after]
 * @property {(peer: Peer, prepared: any) => unknown} [playwright] The yardstick.
 * @property {(peer: Peer, prepared: any) => unknown} [cdp] The yardstick, where Playwright has none.
 * @property {(peer: Peer) => Promise<unknown>} [peerBefore]
 * @property {(peer: Peer, result: any) => Promise<unknown>} [peerAfter]
 *
 * @typedef {object} Group Cases that share a context. None may depend on another having run.
 * @property {string} name
 * @property {boolean} [sized] They depend on the page, so they run on each size.
 * @property {boolean} [unsettled] These tools may return before the page is laid out, so Owlet's
 *   time includes `shows` too.
 * @property {object} [settings] For create_context.
 * @property {Row[]} rows
 *
 * @typedef {Row & {group: Group}} Case
 */

const GROUPS = [
  ...[contexts, emulation, navigation, reading, overlays, input, points, waits, agent, frozen],
  ...[approvals, tabs, dialogs, storage, network, proxy, downloads, crawls, direct, video],
];

/** @type {Case[]} */
export const CASES = GROUPS.flatMap((group) => group.rows.map((row) => ({ ...row, group })));

const NEEDS_A_MODEL = "Its time is a language model's.";

/** @type {Record<string, string>} */
export const UNTIMED = {
  shutdown: 'It stops the server.',
  server_restart_browser: 'It replaces the browser under every other case. Growth times a start.',
  query_page: NEEDS_A_MODEL,
  ai_query: NEEDS_A_MODEL,
  ai_extract: NEEDS_A_MODEL,
  ai_analyze: NEEDS_A_MODEL,
  summarize_page: NEEDS_A_MODEL,
};

/** @param {Row} row */
export const label = ({ tool, as }) => (as ? `${tool} (${as})` : tool);
