// Child processes that never outlive the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { constants } from 'node:os';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 60_000;
const STOP_LIMIT_MS = 10_000;
const LOG_TAIL = 4000;

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill()));
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

export class Child {
  #process;
  #ended;
  #log = '';

  /**
   * @param {string} command
   * @param {string[]} args
   * @param {Record<string, string>} [env] Added to this process's environment.
   */
  constructor(command, args, env = {}) {
    const child = spawn(command, args, {
      env: { ...process.env, ...env },
      stdio: 'pipe',
    });
    this.#process = child;
    running.add(child);
    this.#ended = once(child, 'exit')
      .catch((error) => (this.#log += error.message))
      .then(() => running.delete(child));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => (this.#log = (this.#log + chunk).slice(-LOG_TAIL)));
    }
  }

  get pid() {
    return Number(this.#process.pid);
  }

  /** For a child that takes requests on its standard input. */
  get pipes() {
    return { stdin: this.#process.stdin, stdout: this.#process.stdout };
  }

  /** The end of what the child has printed. */
  get log() {
    return this.#log;
  }

  /**
   * Repeats `probe` until it gives something, and fails with the child's output if the child ends first.
   * @template T
   * @param {() => Promise<T | undefined>} probe
   * @param {number} [pauseMs]
   * @returns {Promise<T>}
   */
  async ready(probe, pauseMs = 20) {
    const deadline = performance.now() + START_LIMIT_MS;
    while (running.has(this.#process) && performance.now() < deadline) {
      const value = await probe().catch(() => undefined);
      if (value) return value;
      await sleep(pauseMs);
    }
    await this.stop();
    throw new Error(`${this.#process.spawnargs.join(' ')} did not become ready:\n${this.#log}`);
  }

  /** The first line that the child prints. */
  firstLine() {
    let first = '';
    createInterface({ input: this.#process.stdout }).once('line', (line) => (first = line));
    return this.ready(async () => first);
  }

  async stop() {
    this.#process.kill();
    await Promise.race([this.#ended, sleep(STOP_LIMIT_MS, null, { ref: false })]);
    this.#process.kill('SIGKILL');
    await this.#ended;
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
