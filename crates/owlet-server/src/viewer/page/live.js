// Keeps a socket to one context, and hands what it says to the panels.

import { report, resetAgent } from './agent.js';
import { Refused, request } from './api.js';
import { showPicture, showState } from './browser.js';
import { byId, complain, notify } from './dom.js';
import { line } from './line.js';
import { showView } from './owlmark.js';

const RETRY_MS = 2000;

/**
 * @param {() => Promise<string>} link gives a signed query
 * @param {boolean} isRenewable whether it gives a new one each time @param {AbortSignal} signal
 */
export async function watch(link, isRenewable, signal) {
  const hide = () => (byId('live').hidden = true);
  signal.addEventListener('abort', hide);
  notify('Connecting…');
  while (!signal.aborted) {
    try {
      const query = await link();
      // A socket that is refused does not say why.
      await request(`viewer/link${query}`);
      const why = await converse(query, signal);
      if (line.state?.has_control)
        complain('The connection ended, so control went back to the agent.');
      line.state = undefined;
      if (why && !isRenewable) throw new Refused(why, 410);
      if (!signal.aborted) (hide(), notify('Reconnecting…'));
    } catch (error) {
      if (signal.aborted) return;
      hide();
      const { message, status } = /** @type {Refused} */ (error);
      if (status === 200 || status === 410)
        return notify(
          'Nothing more to watch',
          status === 200 ? 'This context has been closed.' : message,
        );
      if (status === 403) return notify('This link does not work', message);
      notify('Reconnecting…', message);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {string} query @param {AbortSignal} signal @returns {Promise<string>} why the server ended it */
function converse(query, signal) {
  if (signal.aborted) return Promise.resolve('');
  const url = new URL(`viewer/socket${query}`, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  const socket = (line.socket = new WebSocket(url));
  signal.addEventListener('abort', () => socket.close());
  let why = '';
  resetAgent();
  showPicture(null);
  showView({ render: '', marks: [] });
  socket.onmessage = ({ data }) => {
    if (data instanceof Blob) return showPicture(data);
    const message = JSON.parse(data);
    if (message.state) {
      notify('');
      byId('live').hidden = false;
      showState(message.state);
    }
    if (message.view) showView(message.view);
    if (message.report) report(message.report.name, message.report.data);
    if (message.error) complain(message.error);
    why = message.ended ?? why;
  };
  return new Promise((resolve) => (socket.onclose = () => resolve(why)));
}
