// Calls the server, by paths relative to this page so that any proxy's prefix works.

export class Refused extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

let token = '';
try {
  token = sessionStorage.getItem('token') ?? '';
} catch {
  // A link that is shown in a frame may have no storage, and needs none.
}

export const isSignedIn = () => !!token;

/** @param {string} given empty to sign out */
export function useToken(given) {
  token = given;
  sessionStorage.setItem('token', given);
}

/** @param {string} path @param {RequestInit} [options] */
export async function request(path, options) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(path, { headers, ...options }).catch(() => {
    throw new Refused('The server cannot be reached.', 0);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Refused(body.error ?? `The server answered ${response.status}.`, response.status);
}

/** @param {string} path @param {RequestInit} [options] @returns {Promise<any>} */
export const json = async (path, options) => (await request(path, options)).json();

/** @param {string} tool without `browser_` @param {object} [params] @returns {Promise<any>} */
export async function call(tool, params = {}) {
  const body = JSON.stringify(params);
  const reply = await json(`execute/browser_${tool}`, { method: 'POST', body });
  if (!reply.success) throw new Refused(reply.error, 200);
  return reply.result;
}
