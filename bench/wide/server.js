// An Owlet server, with the address, token and process id that other clients and /proc need.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Child, freePort } from '../processes.js';
import { BROWSER, TARGET } from '../setup.js';

export const OWLET = process.env.OWLET_BIN ?? join(TARGET, 'release/owlet');
const CALL_LIMIT_MS = 60_000;

/** Cases name a tool without `browser_`. @param {string} tool */
export const fullName = (tool) =>
  /^(http|ftp|server|sys1)_/.test(tool) ? tool : `browser_${tool}`;

/**
 * @template T
 * @param {import("./site/start.js").Site} site @param {(server: Server) => Promise<T>} work
 */
export async function withServer(site, work) {
  const data = await mkdtemp(join(tmpdir(), 'bench-wide-'));
  const server = new Server(await freePort(), data, site);
  try {
    await server.child.ready(async () => (await server.json('/health')).browser_ready, 5);
    await server.readRegistry();
    return await work(server);
  } finally {
    await server.stop();
    await rm(data, { recursive: true, force: true });
  }
}

export class Server {
  #agent = new Agent({ keepAlive: true });
  token = randomUUID();
  startedAt = performance.now();
  /** The names of each tool's parameters. @type {Map<string, string[]>} */
  registry = new Map();

  /** @param {number} port @param {string} data @param {import("./site/start.js").Site} site */
  constructor(port, data, site) {
    this.site = site;
    this.url = `http://127.0.0.1:${port}`;
    this.child = new Child(OWLET, ['serve'], {
      OWL_HTTP_PORT: String(port),
      OWL_HTTP_TOKEN: this.token,
      OWL_DATA_DIR: data,
      OWL_BROWSER_PATH: BROWSER,
      OWL_MAX_CONTEXTS_PER_TENANT: '200',
      OWL_SEARCH_URL: `${site.origin}/search?q={query}`,
      OWL_LLM_ENDPOINT: '',
      OWL_LLM_BUILTIN: '',
    });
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

  async readRegistry() {
    /** @type {{tools: {name: string, parameters: {properties?: object}}[]}} */
    const { tools } = await this.json('/tools');
    this.registry = new Map(
      tools.map(({ name, parameters }) => [
        name.replace(/^browser_/, ''),
        Object.keys(parameters.properties ?? {}),
      ]),
    );
  }

  async stop() {
    this.#agent.destroy();
    await this.child.stop();
  }
}
