// agent-browser, through its daemon's socket: its command line would add a process start to each call.
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { arch } from 'node:process';
import { createInterface } from 'node:readline';
import { Child } from '../processes.js';
import { BENCH, BROWSER, VIEWPORT } from '../setup.js';

const DAEMON = join(BENCH, `node_modules/@agent-browser/cli-linux-${arch}-gnu/bin/agent-browser`);
/** The wait for the socket is part of a session's time, so it is polled closely. */
const CONNECT_PAUSE_MS = 1;

/** @returns {Promise<import("./index.js").Driver>} */
export async function start() {
  const sockets = await mkdtemp(join(tmpdir(), 'bench-ab-'));
  let sessions = 0;
  return {
    open: () => open(sockets, `s${sessions++}`),
    handlePattern: (name) => new RegExp(`"${name}" \\[[^\\]]*ref=(\\w+)`),
    stop: () => rm(sockets, { recursive: true, force: true }),
  };
}

/**
 * Each session has its own daemon and browser.
 * @param {string} sockets
 * @param {string} name
 * @returns {Promise<import("./index.js").Session>}
 */
async function open(sockets, name) {
  const daemon = new Child(DAEMON, [], {
    AGENT_BROWSER_DAEMON: '1',
    AGENT_BROWSER_SESSION: name,
    AGENT_BROWSER_SOCKET_DIR: sockets,
    AGENT_BROWSER_NO_VERSION_CHECK: '1',
  });
  const socket = await daemon.ready(async () => {
    const attempt = connect(join(sockets, `${name}.sock`));
    await once(attempt, 'connect');
    return attempt;
  }, CONNECT_PAUSE_MS);
  const replies = createInterface({ input: socket })[Symbol.asyncIterator]();

  /** @type {(action: string, params?: object) => Promise<any>} */
  async function send(action, params) {
    socket.write(`${JSON.stringify({ id: action, action, ...params })}\n`);
    const line = await replies.next();
    if (line.done) throw new Error(`${action}: the daemon hung up`);
    const reply = JSON.parse(line.value);
    if (!reply.success) throw new Error(`${action}: ${reply.error}`);
    return reply.data;
  }

  async function release() {
    socket.destroy();
    await daemon.stop();
  }

  try {
    await send('launch', { headless: true, executablePath: BROWSER });
    await send('viewport', VIEWPORT);
  } catch (error) {
    await release();
    throw error;
  }

  /** It refuses while the page navigates, and asks for another try. @returns {Promise<string>} */
  const observe = () =>
    send('snapshot').then(
      (data) => data.snapshot,
      (error) =>
        error.message.includes('Take the snapshot again') ? observe() : Promise.reject(error),
    );
  return {
    navigate: (url) => send('navigate', { url, waitUntil: 'load' }),
    observe,
    observeCompact: async () =>
      (await send('snapshot', { interactive: true, compact: true })).snapshot,
    clickAndObserve: (ref) => send('click', { selector: `@${ref}` }).then(observe),
    type: (ref, value) => send('fill', { selector: `@${ref}`, value }),
    evaluate: async (script) => (await send('evaluate', { script })).result,
    close: () => send('close').finally(release),
  };
}
