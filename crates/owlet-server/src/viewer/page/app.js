// Shows one context for a signed link, and otherwise asks for a token and lists them all.

import { Refused, call, isSignedIn, json, useToken } from './api.js';
import { byId, complain, notify, repeat } from './dom.js';
import { drawLists } from './lists.js';
import { watch } from './live.js';
import { showTimeline } from './timeline.js';

const LISTS_EVERY_MS = 1500;
let showing = new AbortController();
let signedIn = new AbortController();

function clear() {
  showing.abort();
  showing = new AbortController();
  notify('');
  return showing.signal;
}

function showChosen() {
  const signal = clear();
  const [, kind, id] = location.hash.match(/^#(live|past)\/([\w.-]+)$/) ?? [];
  if (!kind)
    return notify(
      'No context is chosen',
      'Pick one from the list to watch it, or start a new one.',
    );
  showTimeline(id, '', signal);
  const link = async () =>
    new URL(
      (await call('get_viewer_url', { context_id: id, control: true, expires_in: 86400 })).url,
    ).search;
  if (kind === 'live') watch(link, true, signal);
}

async function refreshLists() {
  try {
    const past = json('history').catch(() => ({ sessions: [] }));
    const [contexts, { jobs }] = await Promise.all([call('list_contexts'), json('jobs')]);
    drawLists(contexts, jobs, (await past).sessions);
  } catch (error) {
    complain(error);
    if (error instanceof Refused && error.status === 401) signOut();
  }
}

function start() {
  signedIn.abort();
  signedIn = new AbortController();
  byId('sign-in').hidden = isSignedIn();
  byId('lists').hidden = byId('sign-out').hidden = !isSignedIn();
  if (!isSignedIn()) return (clear(), byId('token').focus());
  repeat(LISTS_EVERY_MS, signedIn.signal, refreshLists);
  showChosen();
}

function signOut() {
  useToken('');
  start();
}

byId('theme').onclick = () => {
  const { dataset } = document.documentElement;
  const usual = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  dataset.theme = (dataset.theme ?? usual) === 'dark' ? 'light' : 'dark';
};
byId('sign-out').onclick = signOut;
byId('sign-in').onsubmit = async (event) => {
  event.preventDefault();
  useToken(byId('token').value.trim());
  try {
    await call('list_contexts');
    byId('token').value = '';
    start();
  } catch (error) {
    useToken('');
    const isWrong = error instanceof Refused && error.status === 401;
    complain(isWrong ? 'The server does not accept that token.' : error);
  }
};
byId('new-context').onclick = () =>
  call('create_context', { record: true }).then(({ context_id }) => {
    location.hash = `live/${context_id}`;
  }, complain);

const query = new URLSearchParams(location.search);
if (query.has('sig')) {
  watch(async () => location.search, false, showing.signal);
  showTimeline(query.get('id') ?? '', location.search, showing.signal);
} else {
  addEventListener('hashchange', () => isSignedIn() && (showChosen(), refreshLists()));
  start();
}
