// The screen, with its tabs and address, and what the page asks.

import { byId, make, muted, redraw } from './dom.js';
import './gestures.js';
import { line, send } from './line.js';

/** @typedef {import('./line.js').State} State */

const [screen, address] = [byId('screen'), byId('url')];

/** @param {Blob | null} jpeg */
export function showPicture(jpeg) {
  URL.revokeObjectURL(screen.src);
  if (jpeg) screen.src = URL.createObjectURL(jpeg);
  else screen.removeAttribute('src');
}

/** @param {State} state */
function modeOf({ has_control, taken_over, step_mode, may_control }) {
  if (taken_over) return has_control ? 'You have control' : 'A person has control';
  return `${step_mode ? 'Frozen between steps' : 'Live'}${may_control ? '' : ', view only'}`;
}

/** @param {State} state */
export function showState(state) {
  const { tabs, has_control, may_control, taken_over, dialog, select } = state;
  const hasBegun = has_control && !line.state?.has_control;
  line.state = state;
  redraw(byId('tabs'), [tabs, has_control], () =>
    tabs.map(({ tab_id, title, active }) => {
      const onclick = () => send('switch_tab', { tab_id });
      return make(
        'button',
        { title: tab_id, ariaCurrent: `${active}`, disabled: !has_control, onclick },
        title || 'Untitled',
      );
    }),
  );
  if (document.activeElement !== address || !has_control)
    address.value = tabs.find((it) => it.active)?.url ?? '';
  address.readOnly =
    byId('back').disabled =
    byId('keys').hidden =
    byId('hint').hidden =
      !has_control;
  if (hasBegun) byId('keys').focus({ preventScroll: true });
  byId('mode').textContent = modeOf(state);
  byId('stage').classList.toggle('mine', has_control);
  byId('task').hidden = byId('approve').hidden = byId('deny').hidden = !may_control;
  Object.assign(byId('take-over'), {
    hidden: !may_control,
    disabled: taken_over && !has_control,
    textContent: has_control ? 'Hand back' : 'Take over',
  });
  byId('prompt').hidden = !dialog && !select;
  redraw(byId('prompt'), [dialog, select, has_control], () => {
    if (has_control && (dialog || select)) queueMicrotask(focusPrompt);
    return dialog ? dialogParts(dialog, has_control) : select ? selectParts(select) : [];
  });
}

const focusPrompt = () =>
  /** @type {HTMLElement | null} */ (
    byId('prompt').querySelector('input:not([hidden]), button:enabled')
  )?.focus();

/** @param {string} command @param {object} fields */
function answer(command, fields) {
  send(command, fields);
  byId('keys').focus({ preventScroll: true });
}

/** @param {NonNullable<State['dialog']>} dialog @param {boolean} mayAnswer @returns {Node[]} */
function dialogParts({ id, type, message, default_value }, mayAnswer) {
  const said = [make('h2', {}, 'The page says'), make('p', {}, message)];
  if (!mayAnswer) return [...said, muted('It is waiting for an answer.')];
  const field = make('input', { value: default_value, ariaLabel: 'Answer' });
  field.hidden = type !== 'prompt';
  const reply = (/** @type {boolean} */ accept) => (
    answer('dialog', { id, accept, text: field.value }),
    false
  );
  const ok = make('button', { className: 'primary' }, 'OK');
  const cancel = make('button', { type: 'button', onclick: () => reply(false) }, 'Cancel');
  return [
    ...said,
    make('form', { className: 'row', onsubmit: () => reply(true) }, field, ok, cancel),
  ];
}

/** The browser's own list takes no clicks. @param {NonNullable<State['select']>} select */
function selectParts({ id, items }) {
  const options = items.map(({ index, label, enabled, checked }) => {
    const onclick = () => answer('pick', { id, index });
    return make(
      'button',
      { className: 'item', disabled: !enabled, ariaCurrent: `${checked}`, onclick },
      label || '(empty)',
    );
  });
  return [...options, make('button', { onclick: () => answer('pick', { id }) }, 'Cancel')];
}

byId('take-over').onclick = () => send(line.state?.has_control ? 'hand_back' : 'take_over');
byId('prompt').addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') [...byId('prompt').querySelectorAll('button')].at(-1)?.click();
});
byId('back').onclick = () => send('back');
byId('address').onsubmit = (event) => {
  event.preventDefault();
  if (line.state?.has_control) answer('open', { url: address.value.trim() });
};
