// Owlet's release build, through its REST API.
import { OwletServer } from '../owlet-server.js';
import { freePort } from '../processes.js';

/** @returns {Promise<import("./index.js").Driver>} */
export async function start() {
  const server = await new OwletServer(await freePort()).ready();
  return {
    open: () => open(server),
    handlePattern: (name) => new RegExp(`"${name}" \\[#(\\w+)`),
    stop: () => server.stop(),
  };
}

/**
 * @param {OwletServer} server
 * @returns {Promise<import("./index.js").Session>}
 */
async function open(server) {
  const { context_id } = await server.call('create_context', { render_mode: 'agent' });
  return {
    navigate: (url) => server.call('navigate', { context_id, url, wait_until: 'load' }),
    observe: async () => (await server.call('observe', { context_id })).render,
    observeCompact: async () =>
      (await server.call('observe', { context_id, detail: 'min' })).render,
    clickAndObserve: async (selector) =>
      (await server.call('click', { context_id, selector, observe: true })).observation.render,
    type: (selector, text) => server.call('type', { context_id, selector, text }),
    evaluate: (expression) => server.call('evaluate', { context_id, expression }),
    close: () => server.call('close_context', { context_id }),
  };
}
