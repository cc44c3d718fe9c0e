// Serves the measured pages and the fixtures on loopback. Usage: server.js PORT
// It has a process to itself, so that it never waits for a library that runs inside the benchmark's.
import { Buffer } from 'node:buffer';
import console from 'node:console';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { argv } from 'node:process';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { URLSearchParams } from 'node:url';
import sirv from 'sirv';
import { CACHE } from '../setup.js';
import { ACCOUNT, PAGES } from './pages.js';

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @typedef {(request: IncomingMessage, response: ServerResponse) => Promise<void>} Route */

const SLOW_REPLY_MS = 300;

// `dev` looks each file up when asked: listing the packages would trip over their dangling links.
const packages = sirv(join(CACHE, 'pages'), { dev: true });
const fixtures = sirv(join(import.meta.dirname, 'fixtures'));

/** @type {Map<string, Route>} */
const routes = new Map([
  ...readdirSync(join(CACHE, 'recordings')).flatMap(replay),
  ['/slow', slowReply],
  ['/session', logIn],
]);

const server = createServer((request, response) => {
  const route = routes.get(request.url ?? '');
  if (route) route(request, response);
  else fixtures(request, response, () => packages(request, response));
});
server.listen(Number(argv[2]), '127.0.0.1', () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  console.log(origin);
  for (const [name, path] of Object.entries(PAGES))
    console.log(`${name.padEnd(10)} ${origin}${path}`);
});

/**
 * @param {string} name
 * @returns {[string, Route][]}
 */
function replay(name) {
  /** @type {import("./record.js").Recording} */
  const recording = JSON.parse(
    readFileSync(join(CACHE, 'recordings', name, 'responses.json'), 'utf8'),
  );
  return Object.entries(recording).map(([path, { type, base64 }]) => {
    const body = Buffer.from(base64, 'base64');
    return [path, async (_, response) => void response.setHeader('content-type', type).end(body)];
  });
}

/** @type {Route} */
async function slowReply(_, response) {
  await sleep(SLOW_REPLY_MS);
  response.setHeader('content-type', 'text/plain').end('Order confirmed');
}

/** @type {Route} */
async function logIn(request, response) {
  const form = new URLSearchParams(await text(request));
  const known = form.get('email') === ACCOUNT.email && form.get('password') === ACCOUNT.password;
  response.writeHead(303, { location: known ? '/account.html' : '/login.html' }).end();
}
