// Playwright's MCP server over HTTP, where each MCP session gets its own context in one browser.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execPath } from 'node:process';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Child, freePort } from '../processes.js';
import { BROWSER, PEERS, VIEWPORT } from '../setup.js';
import { handlePattern, prose } from './aria-snapshot.js';
import { connect, extract, parseValue } from './mcp.js';

const SERVER = join(PEERS, 'playwright-mcp/node_modules/@playwright/mcp/cli.js');

/** @returns {Promise<import("./index.js").Driver>} */
export async function start() {
  const output = await mkdtemp(join(tmpdir(), 'bench-pm-'));
  const port = await freePort();
  const endpoint = new URL(`http://127.0.0.1:${port}/mcp`);
  const flags = [
    '--headless',
    '--isolated',
    '--no-sandbox',
    '--host=127.0.0.1',
    `--port=${port}`,
    `--executable-path=${BROWSER}`,
    `--viewport-size=${VIEWPORT.width}x${VIEWPORT.height}`,
    `--output-dir=${output}`,
    // Otherwise each action also writes a snapshot to a file.
    '--snapshot-mode=none',
  ];
  // It would drop a session that is slow to answer a ping.
  const server = new Child(execPath, [SERVER, ...flags], { PLAYWRIGHT_MCP_PING_TIMEOUT_MS: '0' });

  // The browser closes with its last session, so a spare one is held. Without a tab it is cheap.
  const spare = await server.ready(() => connect(new StreamableHTTPClientTransport(endpoint)));
  await spare.call('browser_tabs', { action: 'list' });
  await spare.call('browser_tabs', { action: 'close' });

  async function stop() {
    await spare.close();
    await server.stop();
    await rm(output, { recursive: true, force: true });
  }
  return { open: () => open(endpoint), handlePattern, prose, stop, evaluatePauses: true };
}

/**
 * @param {URL} endpoint
 * @returns {Promise<import("./index.js").Session>}
 */
async function open(endpoint) {
  const transport = new StreamableHTTPClientTransport(endpoint);
  const { call, close } = await connect(transport);
  // The context and its page are made on first use.
  await call('browser_tabs', { action: 'list' });
  const observe = () => call('browser_snapshot');
  return {
    navigate: (url) => call('browser_navigate', { url }),
    observe,
    clickAndObserve: (target) => call('browser_click', { target }).then(observe),
    type: (target, text) => call('browser_type', { target, text }),
    async evaluate(expression) {
      const reply = await call('browser_evaluate', { function: `() => (${expression})` });
      return parseValue(extract(reply, /### Result\n(.*?)\n###/s));
    },
    close: () => transport.terminateSession().finally(close),
  };
}
