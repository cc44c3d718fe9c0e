// The systems under test. A new peer is one more file in this folder and one more line here.

/**
 * @typedef {object} Session An isolated browser session with one page.
 * @property {(url: string) => Promise<unknown>} navigate Returns at the page's `load` event.
 * @property {() => Promise<string>} observe The system's default text view of the page.
 * @property {() => Promise<string>} [observeCompact] Its controls-only view, if it has one.
 * @property {(handle: string) => Promise<string>} clickAndObserve
 * @property {(handle: string, text: string) => Promise<unknown>} type
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {() => Promise<unknown>} close
 */

/**
 * @typedef {object} Driver A started system.
 * @property {() => Promise<Session>} open
 * @property {(name: string) => RegExp} handlePattern Captures a named control's handle in an observation.
 * @property {() => Promise<unknown>} stop
 * @property {(observation: string) => string} [prose] An observation without its syntax, for a system that
 *   spreads one name over several lines. Recall searches this too.
 * @property {boolean} [evaluatePauses] It waits a fixed time after each script, so no timing may include one.
 * @property {boolean} [inProcess] It is a library, so the process that calls it counts as its memory.
 */

/** @typedef {Driver & {name: string}} System */

/** Loaded on demand, so that one system's memory never includes another's code. */
export const SYSTEMS = {
  owlet: () => import('./owlet.js'),
  'agent-browser': () => import('./agent-browser.js'),
  playwright: () => import('./playwright.js'),
  'playwright-mcp': () => import('./playwright-mcp.js'),
  'devtools-mcp': () => import('./devtools-mcp.js'),
  'browser-use': () => import('./browser-use.js'),
};

/** @typedef {keyof typeof SYSTEMS} SystemName */

/**
 * @param {SystemName} name
 * @returns {Promise<System>}
 */
export async function startSystem(name) {
  const adapter = await SYSTEMS[name]();
  return { name, ...(await adapter.start()) };
}
