// /ws, one call at a time.
import { once } from 'node:events';
import { timed } from '../../measures/sampling.js';
import { CALL_LIMIT_MS, fullName } from '../../owlet-server.js';

/** @param {import("../server.js").Server} server @returns {Promise<import("./index.js").Client>} */
export async function websocket({ url, token }) {
  // Node's WebSocket takes headers, which a browser's does not.
  const init = /** @type {any} */ ({ headers: { authorization: `Bearer ${token}` } });
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`, init);
  /** @param {string} event */
  const next = (event) => once(socket, event, { signal: AbortSignal.timeout(CALL_LIMIT_MS) });
  await next('open');
  let id = 0;
  return {
    async send(tool, params) {
      const replied = next('message');
      const { ms, value } = await timed(async () => {
        socket.send(JSON.stringify({ id: ++id, method: fullName(tool), params }));
        return JSON.parse((await replied)[0].data);
      });
      if (value.id !== id || !value.success) throw new Error(JSON.stringify(value.error));
      return { ms };
    },
    close: () => socket.close(),
  };
}
