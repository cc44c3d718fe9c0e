// chrome-devtools-mcp over stdio, its only transport. A session is a page in a context of its own.
import { join } from 'node:path';
import { execPath } from 'node:process';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { BROWSER, PEERS, VIEWPORT } from '../setup.js';
import { connect, extract, parseValue } from './mcp.js';

const SERVER = join(PEERS, 'devtools-mcp/node_modules/.bin/chrome-devtools-mcp');
const FLAGS = [
  '--headless',
  '--isolated',
  '--no-usage-statistics',
  '--no-performance-crux',
  `--executablePath=${BROWSER}`,
  '--chromeArg=--no-sandbox',
  `--chromeArg=--window-size=${VIEWPORT.width},${VIEWPORT.height}`,
];

/** @returns {Promise<import("./index.js").Driver>} */
export async function start() {
  const { call, close } = await connect(
    new StdioClientTransport({
      command: execPath,
      args: [SERVER, ...FLAGS],
      env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
      stderr: 'ignore',
    }),
  );
  let sessions = 0;
  return {
    open: () => open(call, `s${sessions++}`),
    handlePattern: (name) => new RegExp(`uid=(\\w+) (?:button|textbox) "${name}"`),
    stop: close,
    evaluatePauses: true,
  };
}

/**
 * @param {import("./mcp.js").Call} call
 * @param {string} isolatedContext
 * @returns {Promise<import("./index.js").Session>}
 */
async function open(call, isolatedContext) {
  const pages = await call('new_page', { url: 'about:blank', isolatedContext });
  const listed = new RegExp(`^(\\d+): .* isolatedContext=${isolatedContext}$`, 'm');
  const pageId = Number(extract(pages, listed));
  return {
    async navigate(url) {
      const reply = await call('navigate_page', { pageId, url });
      // A failed navigation is not marked as an error.
      if (reply.startsWith('Unable to navigate')) throw new Error(reply);
    },
    observe: () => call('take_snapshot', { pageId }),
    clickAndObserve: (uid) => call('click', { pageId, uid, includeSnapshot: true }),
    type: (uid, value) => call('fill', { pageId, uid, value }),
    async evaluate(expression) {
      const script = { function: `() => (${expression})`, waitForStableDom: false };
      const reply = await call('evaluate_script', { pageId, ...script });
      return parseValue(extract(reply, /```json\n(.*?)\n```/s));
    },
    // No tool closes a context, so the empty ones stay until the server stops.
    close: () => call('close_page', { pageId }),
  };
}
