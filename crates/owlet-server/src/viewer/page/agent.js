// A task's goal, its thoughts as they come, and its questions.

import { byId, make } from './dom.js';
import { send } from './line.js';

const MOST_LINES = 400;
const thoughts = byId('thoughts');
let pendingId = '';
/** It stays in its box until a task has begun. */
let sentGoal = '';

/** @param {string} className @param {...(Node | string)} parts */
function say(className, ...parts) {
  thoughts.append(make('li', { className }, ...parts));
  if (thoughts.childElementCount > MOST_LINES) thoughts.firstElementChild?.remove();
  thoughts.scrollTop = thoughts.scrollHeight;
}

/** @param {boolean} isRunning */
function setRunning(isRunning) {
  byId('run').disabled = isRunning;
  byId('stop').disabled = !isRunning;
  byId('approval').hidden = true;
}

export function resetAgent() {
  thoughts.replaceChildren();
  setRunning(false);
}

/** @type {Record<string, (data: any) => void>} */
const REPORTS = {
  task({ goal }) {
    if (byId('goal').value === sentGoal) byId('goal').value = sentGoal = '';
    setRunning(true);
    say('', make('strong', {}, goal));
  },
  thought({ step, reflection, action }) {
    setRunning(true);
    say('', `${step}. ${`${reflection.evaluation} ${reflection.next_goal}`.trim() || action.type}`);
  },
  step: ({ success, summary }) => say(success ? 'muted' : 'bad', make('code', {}, summary)),
  needs_approval({ id, action, target, reason }) {
    pendingId = id;
    const given = action.value ?? action.text ?? action.key;
    const what = given ? `${JSON.stringify(given)} in ${target}` : target;
    byId('question').textContent = `About to ${action.type} ${what}: ${reason}.`;
    byId('approval').hidden = false;
  },
  verdict(isApproved) {
    byId('approval').hidden = true;
    say('muted', isApproved ? 'Approved' : 'Denied');
  },
  result({ stop_reason, result }) {
    if (stop_reason !== 'done') return say('bad', `Stopped: ${result.message}`);
    say('good', `Done: ${typeof result === 'string' ? result : JSON.stringify(result)}`);
  },
  failed: (why) => say('bad', `Failed: ${why}`),
  idle: () => setRunning(false),
};

/** @param {string} name @param {unknown} data */
export const report = (name, data) => REPORTS[name]?.(data);

byId('task').onsubmit = (event) => {
  event.preventDefault();
  sentGoal = byId('goal').value;
  send('run', { goal: sentGoal, asks_first: byId('asks-first').checked });
};
byId('stop').onclick = () => send('stop');
byId('approve').onclick = () => send('answer', { approve: true, action_id: pendingId });
byId('deny').onclick = () => send('answer', { approve: false, action_id: pendingId });
new ResizeObserver(() => (thoughts.scrollTop = thoughts.scrollHeight)).observe(thoughts);
