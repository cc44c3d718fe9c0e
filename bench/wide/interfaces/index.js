// The ways to make a call. Each is timed until its reply is parsed.
import { timed } from '../../measures/sampling.js';
import { mcp } from './mcp.js';
import { sdk } from './sdk.js';
import { websocket } from './websocket.js';

/**
 * @typedef {import("../server.js").Server} Server
 * @typedef {{send: import("../contenders.js").Send, close?: () => unknown}} Client
 */

/** @param {Server} server @returns {Client} */
export const rest = (server) => ({
  send: (tool, params) => timed(() => server.call(tool, params)),
});

/** @type {Record<string, (server: Server) => Client | Promise<Client>>} */
export const INTERFACES = { REST: rest, WebSocket: websocket, MCP: mcp, 'Python SDK': sdk };
