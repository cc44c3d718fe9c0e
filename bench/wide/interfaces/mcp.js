// /mcp, over streamable HTTP.
import { timed } from '../../measures/sampling.js';
import { fullName } from '../../owlet-server.js';

const PATH = '/mcp?profile=full';
const VERSION = '2025-11-25';

/** @param {import("../server.js").Server} server @returns {Promise<import("./index.js").Client>} */
export async function mcp(server) {
  /** @type {Record<string, string>} */
  const headers = { accept: 'application/json, text/event-stream' };
  /** @param {object} message */
  const post = (message) => server.send(PATH, { jsonrpc: '2.0', ...message }, headers);
  let id = 0;

  const clientInfo = { name: 'bench', version: '1' };
  const hello = { protocolVersion: VERSION, capabilities: {}, clientInfo };
  const opened = await post({ id, method: 'initialize', params: hello });
  headers['mcp-session-id'] = opened.headers['mcp-session-id'];
  headers['mcp-protocol-version'] = VERSION;
  await post({ method: 'notifications/initialized' });

  return {
    async send(tool, params) {
      // Here an action returns the new view unless told not to; elsewhere only if told to.
      const view = server.registry.get(tool)?.includes('observe') && { observe: false };
      const call = { name: fullName(tool), arguments: { ...view, ...params } };
      const { ms, value } = await timed(async () =>
        parse((await post({ id: ++id, method: 'tools/call', params: call })).body),
      );
      if (value.error || value.result.isError)
        throw new Error(JSON.stringify(value.error ?? value.result.content));
      return { ms };
    },
  };
}

/** A reply is JSON, or a stream of events whose last one is. @param {string} body */
function parse(body) {
  if (body.startsWith('{')) return JSON.parse(body);
  const line = body.split('\n').findLast((each) => each.startsWith('data:'));
  if (!line) throw new Error(body);
  return JSON.parse(line.slice('data:'.length));
}
