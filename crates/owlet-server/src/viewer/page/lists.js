// The open contexts, the jobs, and the recorded contexts that have closed.

import { json } from './api.js';
import { byId, complain, make, muted, redraw, timeOf } from './dom.js';

/** @typedef {{context_id: string, url: string, created_ms: number, taken_over: boolean}} Context */
/** @typedef {{job_id: string, tool: string, state: string, created_ms: number}} Job */
/** @typedef {{context_id: string, url: string | null, start_time: number, actions: number}} Session */

const MOST_JOBS = 20;

/** @param {string | null} url */
const placeOf = (url) =>
  !url || url === 'about:blank' ? 'Blank page' : url.replace(/^https?:\/\//, '').slice(0, 100);

/** @param {string} href @param {string} name @param {string} detail */
const link = (href, name, detail) =>
  make(
    'a',
    {
      href,
      className: 'item',
      title: href.split('/')[1],
      ariaCurrent: `${href === location.hash}`,
    },
    make('span', {}, name),
    make('small', {}, detail),
  );

/** @template T @param {string} id @param {T[]} items @param {string} none @param {(item: T) => Node[]} draw */
function list(id, items, none, draw) {
  redraw(byId(id), [items, location.hash], () =>
    (items.length ? items.map(draw) : [[muted(none)]]).map((parts) => make('li', {}, ...parts)),
  );
}

/** @param {Job} job */
function jobParts({ job_id, tool, state, created_ms }) {
  const name = make('span', {}, tool.replace(/^browser_/, ''));
  const item = make(
    'div',
    { className: 'item' },
    name,
    make('small', {}, `${state} · ${timeOf(created_ms)}`),
  );
  const onclick = () => json(`jobs/${job_id}`, { method: 'DELETE' }).catch(complain);
  const cancel = make('button', { className: 'quiet', title: job_id, onclick }, 'Cancel');
  return state === 'queued' || state === 'running' ? [item, cancel] : [item];
}

/** @param {Context[]} contexts @param {Job[]} jobs @param {Session[]} sessions */
export function drawLists(contexts, jobs, sessions) {
  list('contexts', contexts, 'None is open.', (it) => [
    link(
      `#live/${it.context_id}`,
      placeOf(it.url),
      it.taken_over ? 'taken over' : `since ${timeOf(it.created_ms)}`,
    ),
  ]);
  list('jobs', jobs.slice(0, MOST_JOBS), 'None has run lately.', jobParts);
  const closed = sessions.filter(
    (it) => !contexts.some((open) => open.context_id === it.context_id),
  );
  list('recorded', closed, 'No recorded context has closed.', (it) => [
    link(
      `#past/${it.context_id}`,
      placeOf(it.url),
      `${it.actions} actions · ${timeOf(it.start_time)}`,
    ),
  ]);
}
