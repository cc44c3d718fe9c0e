// Passes a person's mouse and keyboard on to the page, during a takeover.

import { byId } from './dom.js';
import { line, pointOf, send } from './line.js';

const BUTTONS = ['left', 'middle', 'right'];
const MODIFIERS = /** @type {const} */ (['Alt', 'Control', 'Meta', 'Shift']);
const NAMED_KEYS = /^(Enter|Tab|Escape|Backspace|Delete|Insert|Arrow\w+|Page\w+|Home|End|F\d+)$/;
const MOVE_EVERY_MS = 40;
const LINE_PX = 40;

const [screen, keys] = [byId('screen'), byId('keys')];

/** @param {string} kind @param {object} fields */
const gesture = (kind, fields) => line.state?.has_control && send('gesture', { kind, ...fields });

/** @param {MouseEvent} event @param {boolean} is_down */
function press(event, is_down) {
  const bits = MODIFIERS.map((name, bit) => +event.getModifierState(name) << bit);
  gesture('button', {
    ...pointOf(event, screen),
    button: BUTTONS[event.button] ?? 'left',
    is_down,
    count: Math.min(event.detail || 1, 3),
    modifiers: bits.reduce((all, bit) => all | bit),
  });
}

screen.onmousedown = (/** @type {MouseEvent} */ event) => {
  if (!line.state?.has_control) return;
  event.preventDefault();
  keys.focus({ preventScroll: true });
  press(event, true);
  addEventListener('mouseup', (release) => press(release, false), { once: true });
};
screen.oncontextmenu = () => !line.state?.has_control;

let movedAt = 0;
screen.addEventListener('mousemove', (event) => {
  if (event.timeStamp - movedAt < MOVE_EVERY_MS) return;
  movedAt = event.timeStamp;
  gesture('move', { ...pointOf(event, screen), is_dragging: event.buttons === 1 });
});

screen.onwheel = (/** @type {WheelEvent} */ event) => {
  if (!line.state?.has_control) return;
  event.preventDefault();
  const unit = event.deltaMode ? LINE_PX : 1;
  gesture('wheel', {
    ...pointOf(event, screen),
    across: event.deltaX * unit,
    down: event.deltaY * unit,
  });
};

keys.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (key === 'Escape' && shiftKey) return byId('take-over').focus();
  const isShortcut = (ctrlKey || metaKey) && !altKey;
  const isPaste = (isShortcut && key.toLowerCase() === 'v') || (shiftKey && key === 'Insert');
  const isAscii = /^[ -~]$/.test(key);
  // All else arrives as text: a paste, another script, or what an input method makes.
  if (event.isComposing || isPaste || !(isAscii || NAMED_KEYS.test(key))) return;
  event.preventDefault();
  const held =
    isAscii && !isShortcut ? [] : MODIFIERS.filter((name) => event.getModifierState(name));
  gesture('key', { chord: [...held, key].join('+') });
};

function sendText() {
  if (keys.value) gesture('text', { text: keys.value });
  keys.value = '';
}
keys.addEventListener(
  'input',
  (event) => /** @type {InputEvent} */ (event).isComposing || sendText(),
);
keys.addEventListener('compositionend', sendText);
