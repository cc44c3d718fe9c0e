// Owlet's release build, through its REST API.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Child, freePort } from '../processes.js';
import { BROWSER, TARGET } from '../setup.js';

const CALL_LIMIT_MS = 60_000;
const token = randomUUID();

/** @typedef {(path: string, body?: object) => Promise<any>} Send */

/** @returns {Promise<import("./index.js").Driver>} */
export async function start() {
  const { execute, stop } = await launch(await freePort());
  return {
    open: () => open(execute),
    handlePattern: (name) => new RegExp(`"${name}" \\[#(\\w+)`),
    stop,
  };
}

/** @param {number} port @param {Record<string, string>} [settings] */
export async function launch(port, settings) {
  const data = await mkdtemp(join(tmpdir(), 'bench-owlet-'));
  const agent = new Agent({ keepAlive: true });
  const server = new Child(join(TARGET, 'release/owlet'), ['serve'], {
    OWL_HTTP_PORT: String(port),
    OWL_HTTP_TOKEN: token,
    OWL_DATA_DIR: data,
    OWL_BROWSER_PATH: BROWSER,
    ...settings,
  });

  /** @type {Send} */
  async function send(path, body) {
    const call = request(`http://127.0.0.1:${port}${path}`, {
      agent,
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      timeout: CALL_LIMIT_MS,
    });
    call.on('timeout', () => call.destroy(new Error(`${path} did not answer`)));
    const [response] = await once(call.end(JSON.stringify(body)), 'response');
    return json(response);
  }

  async function stop() {
    agent.destroy();
    await server.stop();
    await rm(data, { recursive: true, force: true });
  }

  try {
    await server.ready(async () => (await send('/health')).browser_ready);
  } catch (error) {
    await stop();
    throw error;
  }

  /** @type {Send} */
  async function execute(tool, params) {
    const reply = await send(`/execute/browser_${tool}`, params);
    if (!reply.success) throw new Error(`browser_${tool}: ${JSON.stringify(reply.error)}`);
    return reply.result;
  }
  return { execute, stop };
}

/**
 * @param {Send} execute
 * @returns {Promise<import("./index.js").Session>}
 */
async function open(execute) {
  const { context_id } = await execute('create_context', { render_mode: 'agent' });
  return {
    navigate: (url) => execute('navigate', { context_id, url, wait_until: 'load' }),
    observe: async () => (await execute('observe', { context_id })).render,
    observeCompact: async () => (await execute('observe', { context_id, detail: 'min' })).render,
    clickAndObserve: async (selector) =>
      (await execute('click', { context_id, selector, observe: true })).observation.render,
    type: (selector, text) => execute('type', { context_id, selector, text }),
    evaluate: (expression) => execute('evaluate', { context_id, expression }),
    close: () => execute('close_context', { context_id }),
  };
}
