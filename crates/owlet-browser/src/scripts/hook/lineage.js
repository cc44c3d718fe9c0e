// Tracks the work that descends from the last action, or from loading. Work that starts while armed
// counts, unless it descends from older work.

/** @typedef {{epoch: number, spent: number, callback?: unknown}} Lineage */
/** @typedef {Lineage & {delay: number, repeats: boolean, requestedAt?: number, maxAge?: number}} Work */

const POLL_MS = 100;
/** @type {Lineage} */
const BACKGROUND = { epoch: -1, spent: 0 };
/** @type {Set<Work>} */
const live = new Set();
/** @type {WeakMap<object, Work>} */
const requests = new WeakMap();
/** @type {Lineage | null} */
let running = null;
/** The action's code that ran last. @type {Lineage} */
let latest = BACKGROUND;
/** Counts each time that the action's code runs. */
let turn = 0;
let epoch = 0;
let armed = true;
let spokeOnSocket = false;

/** @returns {Lineage} what the code that runs now descends from */
function cause() {
  if (!armed) return BACKGROUND;
  const event = eventGetter && apply(eventGetter, window, []);
  const source = event?.target;
  const lineage = (source && requests.get(source)) || running;
  if (lineage) return lineage.epoch === epoch ? lineage : BACKGROUND;
  // Wrapping `postMessage` would change the source of a frame's messages, so the sender is a guess.
  if (event && 'source' in event && event.source === window) return { epoch, spent: latest.spent };
  const pushed =
    (source instanceof kept.EventSource || source instanceof kept.WebSocket) && !spokeOnSocket;
  return pushed ? BACKGROUND : { epoch, spent: 0 };
}

/** @param {number} delay @param {number} cost @param {unknown} [callback] @returns {Work} */
function begin(delay, cost, callback) {
  const parent = cause();
  // Asking again until a job is done is part of the action, within the chain's limit.
  const isRetry = epoch > 0 && 'requestedAt' in parent && delay < 500;
  const repeats = callback !== undefined && callback === parent.callback && !isRetry;
  const spent = parent.spent + cost;
  const work = {
    epoch: parent.epoch,
    spent,
    callback: callback ?? parent.callback,
    delay,
    repeats,
  };
  if (parent !== BACKGROUND) live.add(work);
  return work;
}

function beginRequest() {
  const work = begin(0, 0);
  work.requestedAt = now();
  return work;
}

/** @param {Work | undefined} work */
function finish(work) {
  if (work && live.delete(work)) send(new kept.CustomEvent('owlet:done'));
}

/** The lineage stays up until the next task, so that it survives `await`. @param {Lineage} work */
function resume(work) {
  if (!armed) return;
  if (!running) postTask(() => (running = null), { priority: 'user-blocking' });
  running = work;
  if (work.epoch === epoch) [latest, turn] = [work, turn + 1];
}

// Input overtakes the task that would lower an older lineage.
for (const type of ['pointermove', 'pointerdown', 'pointerup', 'keydown', 'beforeinput']) {
  addEventListener(type, (event) => void (event.isTrusted && ((running = null), turn++)), true);
}

/** @param {{maxDelay: number, maxSpent: number, maxAge: number, loops: boolean}} patience */
function count({ maxDelay, maxSpent, maxAge, loops }) {
  const tally = {
    awaited: 0,
    lateTimers: 0,
    usesSocket: spokeOnSocket,
    awaitsFrame: frameRequests.size > 0,
  };
  live.forEach((work) => {
    if (work.requestedAt !== undefined) {
      tally.awaited += +(now() - work.requestedAt < (work.maxAge ?? maxAge));
    } else if (work.delay > maxDelay) {
      tally.lateTimers += work.repeats ? 0 : 1;
    } else if (work.spent <= maxSpent && (!work.repeats || (loops && work.delay < POLL_MS))) {
      tally.awaited++;
    }
  });
  return tally;
}

channel.addEventListener('owlet:arm', (event) => {
  armed = /** @type {CustomEvent} */ (event).detail;
  epoch++;
  turn++;
  latest = BACKGROUND;
  running = null;
  spokeOnSocket = false;
  live.clear();
});
channel.addEventListener('owlet:count', (event) => {
  send(
    new kept.CustomEvent('owlet:counted', {
      detail: count(/** @type {CustomEvent} */ (event).detail),
    }),
  );
});
channel.addEventListener(
  'owlet:caused',
  (event) => cause() === BACKGROUND && event.preventDefault(),
);
