// An Owlet context with one of the generated pages open.

export class Tab {
  id = '';

  /**
   * @param {import("./server.js").Server} server
   * @param {string} url
   * @param {object} [settings] For create_context.
   */
  constructor(server, url, settings) {
    this.server = server;
    this.url = url;
    this.settings = settings;
  }

  async open() {
    this.id = (await this.server.call('create_context', this.settings)).context_id;
    await this.call('navigate', { url: this.url, wait_until: 'load' });
    return this;
  }

  /** Adds this context's id, if the tool takes one. @param {string} tool @param {object} [params] */
  params(tool, params) {
    const takesId = this.server.registry.get(tool)?.includes('context_id');
    return { ...(takesId && { context_id: this.id }), ...params };
  }

  /** @param {string} tool @param {object} [params] */
  call(tool, params) {
    return this.server.call(tool, this.params(tool, params));
  }

  /** @param {string} expression */
  async evaluate(expression) {
    const value = await this.call('evaluate', { expression });
    if (value?.error) throw new Error(`${expression}: ${value.error}`);
    return value;
  }

  close() {
    return this.call('close_context');
  }
}
