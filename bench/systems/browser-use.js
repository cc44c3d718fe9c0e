// The browser-use library, in one Python process that holds all its sessions.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Child } from '../processes.js';
import { BROWSER, PEERS, VIEWPORT } from '../setup.js';

const PYTHON = join(PEERS, 'browser-use/bin/python');
const WORKER = join(import.meta.dirname, 'browser_use_worker.py');

/** @typedef {(method: string, params?: object) => Promise<any>} Send */

/** @returns {Promise<import("./index.js").Driver>} */
export async function start() {
  const scratch = await mkdtemp(join(tmpdir(), 'bench-bu-'));
  const worker = new Child(PYTHON, [WORKER, BROWSER, `${VIEWPORT.width}`, `${VIEWPORT.height}`], {
    ANONYMIZED_TELEMETRY: 'false',
    BROWSER_USE_CLOUD_SYNC: 'false',
    BROWSER_USE_VERSION_CHECK: 'false',
    BROWSER_USE_SETUP_LOGGING: 'false',
    BROWSER_USE_CONFIG_DIR: scratch,
    // It leaves each session's profile behind.
    TMPDIR: scratch,
  });
  await worker.firstLine();
  const request = requester(worker);
  let sessions = 0;
  return {
    open() {
      const session = sessions++;
      return open((method, params = {}) => request({ session, method, params }));
    },
    // A field is known by an attribute, and a button by the text on the line below it.
    handlePattern: (name) =>
      new RegExp(`\\[(\\d+)\\]<(?:input [^>]*=|button[^>]*>\\s*)${name}`, 'i'),
    prose,
    stop: () => worker.stop().then(() => rm(scratch, { recursive: true, force: true })),
  };
}

/**
 * A control's name can be spread over its children, with their tags in between.
 * @param {string} observation
 */
function prose(observation) {
  return observation.replace(/^\s*(\|[^|\n]+\|)*\*?(\[\d+\])?<\w.*\/>$/gm, '');
}

/**
 * Pairs requests with their replies, which come in any order.
 * @param {Child} worker
 */
function requester(worker) {
  const { stdin, stdout } = worker.pipes;
  const replies = createInterface({ input: stdout });
  /** @type {Map<number, (reply: {result?: unknown, error?: string}) => void>} */
  const waiting = new Map();
  let requests = 0;
  replies.on('line', (line) => {
    const reply = JSON.parse(line);
    waiting.get(reply.id)?.(reply);
  });
  const failAll = () =>
    waiting.forEach((settle) => settle({ error: `the worker ended:\n${worker.log}` }));
  replies.on('close', failAll);
  stdin.on('error', failAll);

  /** @param {{session: number, method: string, params: object}} request */
  return (request) =>
    new Promise((resolve, reject) => {
      const id = requests++;
      waiting.set(id, ({ result, error }) => {
        waiting.delete(id);
        if (error) reject(new Error(`${request.method}: ${error}`));
        else resolve(result);
      });
      stdin.write(`${JSON.stringify({ id, ...request })}\n`, (error) => error && failAll());
    });
}

/**
 * @param {Send} send
 * @returns {Promise<import("./index.js").Session>}
 */
async function open(send) {
  await send('open');
  const observe = () => send('observe');
  return {
    navigate: (url) => send('navigate', { url }),
    observe,
    clickAndObserve: (index) => send('click', { index: Number(index) }).then(observe),
    type: (index, text) => send('type', { index: Number(index), text }),
    evaluate: (expression) => send('evaluate', { expression }),
    close: () => send('close'),
  };
}
