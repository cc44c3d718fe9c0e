// What the panels share: the socket, and the context's state as it last told it.

/**
 * @typedef {object} State
 * @property {{tab_id: string, title: string, url: string, active: boolean}[]} tabs
 * @property {[number, number]} viewport
 * @property {{id: string, type: string, message: string, default_value: string} | null} dialog
 * @property {{id: string, items: {index: number, label: string, enabled: boolean, checked: boolean}[]} | null} select
 * @property {boolean} step_mode
 * @property {boolean} may_control
 * @property {boolean} has_control
 * @property {boolean} taken_over
 */

/** @type {{socket?: WebSocket, state?: State}} */
export const line = {};

/** @param {string} command @param {object} [fields] */
export function send(command, fields) {
  if (line.socket?.readyState === WebSocket.OPEN)
    line.socket.send(JSON.stringify({ do: command, ...fields }));
}

/** Where on the page a pointer is. @param {MouseEvent} event @param {Element} screen */
export function pointOf({ clientX, clientY }, screen) {
  const { left, top, width } = screen.getBoundingClientRect();
  const scale = (line.state?.viewport[0] ?? width) / width;
  return { x: (clientX - left) * scale, y: (clientY - top) * scale };
}
