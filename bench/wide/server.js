// An Owlet server that knows the site, and which parameters its tools take.

import { OwletServer } from '../owlet-server.js';
import { freePort } from '../processes.js';

/**
 * @template T
 * @param {import("./site/start.js").Site} site @param {(server: Server) => Promise<T>} work
 */
export async function withServer(site, work) {
  const server = await new Server(await freePort(), site).ready();
  try {
    await server.readRegistry();
    return await work(server);
  } finally {
    await server.stop();
  }
}

export class Server extends OwletServer {
  /** The names of each tool's parameters. @type {Map<string, string[]>} */
  registry = new Map();

  /** @param {number} port @param {import("./site/start.js").Site} site */
  constructor(port, site) {
    const settings = {
      OWL_MAX_CONTEXTS_PER_TENANT: '200',
      OWL_SEARCH_URL: `${site.origin}/search?q={query}`,
      OWL_LLM_ENDPOINT: '',
      OWL_LLM_BUILTIN: '',
    };
    super(port, settings);
    this.site = site;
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
}
