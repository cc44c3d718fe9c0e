// The MCP client that the MCP peers are driven with.
import { Client } from '@modelcontextprotocol/client';

/** @typedef {(tool: string, args?: Record<string, unknown>) => Promise<string>} Call Gives the reply's text. */

/** @param {import("@modelcontextprotocol/client").Transport} transport */
export async function connect(transport) {
  const client = new Client({ name: 'owlet-bench', version: '1' });
  await client.connect(transport);

  /** @type {Call} */
  async function call(tool, args = {}) {
    const { content, isError } = await client.callTool({ name: tool, arguments: args });
    const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    if (isError) throw new Error(`${tool}: ${text}`);
    return text;
  }
  return { call, close: () => client.close() };
}

/**
 * The part of a reply that `pattern` captures.
 * @param {string} reply
 * @param {RegExp} pattern
 */
export function extract(reply, pattern) {
  const part = pattern.exec(reply)?.[1];
  if (part === undefined) throw new Error(`no ${pattern} in:\n${reply.slice(0, 2000)}`);
  return part;
}

/**
 * A script's result, as the servers print it.
 * @param {string} text
 * @returns {unknown}
 */
export function parseValue(text) {
  return text === 'undefined' ? undefined : JSON.parse(text);
}
