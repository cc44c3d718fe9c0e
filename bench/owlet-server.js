// An Owlet process with a data folder of its own, and a REST client for it.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Child } from './processes.js';
import { BROWSER, TARGET } from './setup.js';

export const OWLET = process.env.OWLET_BIN ?? join(TARGET, 'release/owlet');
export const CALL_LIMIT_MS = 60_000;
/** The nodes of a fleet must share it. */
const TOKEN = randomUUID();

/** Tools are named without `browser_`. @param {string} tool */
export const fullName = (tool) =>
  /^(http|ftp|server|sys1)_/.test(tool) ? tool : `browser_${tool}`;

export class OwletServer {
  #agent = new Agent({ keepAlive: true });
  #data = mkdtempSync(join(tmpdir(), 'bench-owlet-'));
  token = TOKEN;
  startedAt = performance.now();

  /** @param {number} port @param {Record<string, string>} [settings] */
  constructor(port, settings) {
    this.url = `http://127.0.0.1:${port}`;
    this.child = new Child(OWLET, ['serve'], {
      OWL_HTTP_PORT: String(port),
      OWL_HTTP_TOKEN: this.token,
      OWL_DATA_DIR: this.#data,
      OWL_BROWSER_PATH: BROWSER,
      ...settings,
    });
  }

  /** Waits for its browser, and stops it if that does not come. */
  async ready() {
    try {
      await this.child.ready(async () => (await this.json('/health')).browser_ready, 5);
    } catch (error) {
      await this.stop();
      throw error;
    }
    return this;
  }

  /** @param {string} path @param {object} [body] @param {Record<string, string>} [headers] */
  async send(path, body, headers) {
    const call = request(this.url + path, {
      agent: this.#agent,
      method: body ? 'POST' : 'GET',
      headers: {
        authorization: `Bearer ${this.token}`,
        'content-type': 'application/json',
        ...headers,
      },
      timeout: CALL_LIMIT_MS,
    });
    call.on('timeout', () => call.destroy(new Error(`${path} did not answer`)));
    const [response] = await once(call.end(JSON.stringify(body)), 'response');
    return { headers: response.headers, body: await text(response) };
  }

  /** @param {string} path @param {object} [body] */
  async json(path, body) {
    return JSON.parse((await this.send(path, body)).body);
  }

  /** @param {string} tool @param {object} [params] @returns {Promise<any>} */
  async call(tool, params = {}) {
    const reply = await this.json(`/execute/${fullName(tool)}`, params);
    if (!reply.success) throw new Error(`${tool}: ${JSON.stringify(reply.error)}`);
    return reply.result;
  }

  async stop() {
    this.#agent.destroy();
    await this.child.stop();
    await rm(this.#data, { recursive: true, force: true });
  }
}
