// Follows timers and animation frames.

const FRAME_MS = 16;

/** @type {Map<number, Work>} */
const timers = new Map();
/** @type {Map<number, Work>} */
const frameRequests = new Map();

/** @param {string} name @param {Map<number, Work>} started */
function wrapScheduler(name, started) {
  wrap(window, name, (native, self, args) => {
    const callback = args[0];
    if (typeof callback !== 'function') return apply(native, self, args);
    const delay = started === timers && args[1] > 0 ? +args[1] : 0;
    // A loop that starts with the page is more often endless than one that an action starts.
    const frameCost = epoch ? FRAME_MS : FRAME_MS * 2;
    const work = begin(delay, started === frameRequests ? frameCost : delay + 4, callback);
    /** @this {unknown} @param {unknown[]} passed */
    args[0] = function (...passed) {
      resume(work);
      // A quick interval is an animation that will end; a slow one is a clock or a poll.
      const goesOn = name === 'setInterval' && delay < POLL_MS && live.has(work);
      if (!goesOn) started.delete(id);
      try {
        return apply(callback, this, passed);
      } finally {
        if (name === 'setInterval') work.repeats = true;
        if (goesOn) work.spent += delay + 4;
        if (goesOn) send(new kept.CustomEvent('owlet:done'));
        else finish(work);
      }
    };
    const id = apply(native, self, args);
    started.set(id, work);
    return id;
  });
}

/** @param {string} name @param {Map<number, Work>} started */
function wrapCanceller(name, started) {
  wrap(window, name, (native, self, args) => {
    const id = typeof args[0] === 'string' ? +args[0] : args[0];
    finish(started.get(id));
    started.delete(id);
    return apply(native, self, args);
  });
}

wrapScheduler('setTimeout', timers);
wrapScheduler('setInterval', timers);
wrapScheduler('requestAnimationFrame', frameRequests);
wrapCanceller('clearTimeout', timers);
wrapCanceller('clearInterval', timers);
wrapCanceller('cancelAnimationFrame', frameRequests);
