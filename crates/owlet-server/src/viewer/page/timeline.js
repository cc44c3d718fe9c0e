// A recorded context's past actions, each with its pictures from before and after.

import { json, request } from './api.js';
import { byId, complain, make, muted, redraw, repeat, timeOf } from './dom.js';

/**
 * @typedef {{id: number, type: string, timestamp: number, duration_ms: number, params: object,
 *   status: string, url: string, error: string | null, has_before: boolean, has_after: boolean,
 *   events: {type: string}[]}} Action
 */

const EVERY_MS = 1000;
const PAGE_SIZE = 100;

/** @param {string} path @param {string} caption @param {boolean} isKept */
function figure(path, caption, isKept) {
  const label = make('figcaption', { className: 'muted' }, caption);
  if (!isKept) return make('figure', {}, label, muted('No picture was kept.'));
  const image = make('img', { alt: `The screen ${caption.toLowerCase()} the action` });
  image.onload = () => URL.revokeObjectURL(image.src);
  request(path)
    .then(async (response) => (image.src = URL.createObjectURL(await response.blob())))
    .catch(() => image.replaceWith(muted('The picture has gone.')));
  return make('figure', {}, label, image);
}

/** @param {Action} action @param {(side: string) => string} pathOf */
function details({ type, params, url, error, events, has_before, has_after }, pathOf) {
  return [
    figure(pathOf('before'), 'Before', has_before),
    figure(pathOf('after'), 'After', has_after),
    make('code', {}, `${type} ${JSON.stringify(params)}`),
    error
      ? make('p', { className: 'bad' }, error)
      : muted([url, ...events.map((it) => it.type)].join(' · ')),
  ];
}

/** @param {string} context @param {string} link a signed query, or nothing @param {AbortSignal} signal */
export function showTimeline(context, link, signal) {
  const base = `history/${encodeURIComponent(context)}`;
  /** @type {Map<number, Action>} */
  const known = new Map();
  /** With none chosen, the newest is shown. */
  let chosen = 0;
  let isWhole = false;

  function draw(none = 'Nothing has been done yet.') {
    const actions = [...known.values()].sort((a, b) => b.id - a.id);
    const shown = known.get(chosen) ?? actions[0];
    byId('timeline').hidden = false;
    byId('older').hidden = isWhole || !actions.length;
    redraw(byId('actions'), [context, actions.length, shown?.id, none], () =>
      actions.length ? actions.map((it) => row(it, it === shown)) : [make('li', {}, muted(none))],
    );
    redraw(byId('action'), [context, shown], () =>
      shown ? details(shown, (side) => `${base}/${shown.id}/${side}${link}`) : [],
    );
  }

  /** @param {Action} action @param {boolean} isShown */
  function row({ id, type, status, timestamp, duration_ms }, isShown) {
    const onclick = () => ((chosen = id), draw());
    const name =
      status === 'ok'
        ? make('span', {}, type)
        : make('span', { className: 'bad' }, `${type}: ${status}`);
    const when = make('small', {}, `${timeOf(timestamp)} · ${duration_ms} ms`);
    return make(
      'li',
      {},
      make(
        'button',
        { className: 'item', title: `Action ${id}`, ariaCurrent: `${isShown}`, onclick },
        name,
        when,
      ),
    );
  }

  /** @param {string} more of the query */
  async function load(more) {
    /** @type {{actions: Action[]}} */
    const { actions } = await json(`${base}${link || '?'}${more}`);
    if (signal.aborted) return;
    isWhole ||= actions.length < PAGE_SIZE;
    for (const action of actions) known.set(action.id, action);
    draw();
  }

  byId('older').onclick = () => load(`&before=${Math.min(...known.keys())}`).catch(complain);
  signal.addEventListener('abort', () => (byId('timeline').hidden = true));
  repeat(EVERY_MS, signal, () =>
    load('').catch((error) => {
      if (signal.aborted) return;
      const { status } = /** @type {import('./api.js').Refused} */ (error);
      if (status === 404)
        draw('This context is not recorded. Create one with record:true to keep its actions.');
      else if (status === 403) byId('timeline').hidden = true;
      else if (status !== 0) draw(error.message);
    }),
  );
}
