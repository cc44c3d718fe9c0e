// Owl's Python SDK, in a worker that does its own timing.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fullName } from '../../owlet-server.js';
import { PYTHON } from '../site/start.js';

/** @param {import("../server.js").Server} server @returns {import("./index.js").Client} */
export function sdk({ url, token }) {
  // The worker ends with its input, so it cannot outlive this process.
  const worker = spawn(PYTHON, [join(import.meta.dirname, 'sdk_worker.py')], {
    env: { ...process.env, OWL_API_ENDPOINT: url, OWL_API_TOKEN: token },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface({ input: worker.stdout })[Symbol.asyncIterator]();
  return {
    async send(tool, params) {
      worker.stdin.write(`${JSON.stringify({ tool: fullName(tool), params })}\n`);
      const { done, value } = await lines.next();
      const { ms, error } = done ? { ms: 0, error: 'the worker ended' } : JSON.parse(value);
      if (error) throw new Error(error);
      return { ms };
    },
    close: () => worker.stdin.end(),
  };
}
