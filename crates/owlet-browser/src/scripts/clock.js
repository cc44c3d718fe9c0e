// The page's clock in step mode. It runs in the page's own world, beneath the hook.
//
// The debugger stops scripts, but `Date` would run on and overdue timers would all fire at once.
// Here time stops with them, and can skip ahead.
(() => {
  'use strict';
  /** @typedef {{due: number, period?: number, run: () => void, armed?: number}} Timer */

  const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
  const { CustomEvent, Date, Proxy, scheduler } = window;
  const channel = performance;
  const realNow = performance.now.bind(performance);
  const realDate = Date.now;
  const arm = window.setTimeout.bind(window);
  const disarm = window.clearTimeout.bind(window);
  const postTask = scheduler.postTask.bind(scheduler);
  const send = channel.dispatchEvent.bind(channel);

  /** What browsers allow a timer that repeats or nests. */
  const LEAST_GAP_MS = 4;
  /** @type {Map<number, Timer>} */
  const timers = new Map();
  let lastId = 0;
  /** How far the page's time is ahead of the real one. */
  let lead = 0;
  /** What was skipped before this document began, which only dates show. */
  let skippedBefore = 0;
  /** @type {{now: number, date: number} | null} */
  let held = null;
  let latest = 0;

  const now = () => (latest = Math.max(latest, held ? held.now : realNow() + lead));
  const date = () => Math.floor(held ? held.date : realDate() + lead + skippedBefore);

  /** @param {number} id @param {Timer} timer @param {number} wait */
  function schedule(id, timer, wait) {
    if (!held) timer.armed = arm(() => fire(id, timer), Math.ceil(wait));
  }

  /** @param {number} id @param {Timer} timer */
  function fire(id, timer) {
    if (timer.period === undefined) timers.delete(id);
    else {
      timer.due = Math.max(timer.due + timer.period, now());
      schedule(id, timer, timer.due - now());
    }
    timer.run();
  }

  const byDue = () => [...timers].sort((a, b) => a[1].due - b[1].due);

  function hold() {
    held ??= { now: now(), date: date() };
    timers.forEach((timer) => disarm(timer.armed));
  }

  function release() {
    if (!held) return;
    const stoppedAt = held.now;
    lead = stoppedAt - realNow();
    held = null;
    for (const [id, timer] of byDue()) schedule(id, timer, timer.due - stoppedAt);
  }

  let skips = 0;

  /** Runs each timer at its own time, and in a task of its own. @param {number} ms */
  async function skip(ms) {
    hold();
    const [thisSkip, end] = [++skips, now() + ms];
    while (thisSkip === skips && held && held.now < end) {
      const next = byDue()[0]?.[1].due ?? end;
      const step = Math.min(end, Math.max(next, held.now + 1)) - held.now;
      held = { now: held.now + step, date: held.date + step };
      for (const [id, timer] of byDue().filter((it) => it[1].due <= now())) {
        const isWanted = () => thisSkip === skips && timers.has(id);
        await postTask(() => isWanted() && fire(id, timer), { priority: 'user-visible' }).catch(
          reportError,
        );
      }
    }
    if (thisSkip === skips) release();
    send(new CustomEvent('owlet:skipped'));
  }

  /** @param {any} owner @param {string} name @param {(native: Function, self: any, args: any[]) => any} trap */
  function wrap(owner, name, trap) {
    if (typeof owner?.[name] === 'function') owner[name] = new Proxy(owner[name], { apply: trap });
  }

  /** @param {object} owner @param {string} name @param {(value: any) => unknown} change */
  function wrapGetter(owner, name, change) {
    const property = { ...getOwnPropertyDescriptor(owner, name) };
    wrap(property, 'get', (native, self) => change(apply(native, self, [])));
    defineProperty(owner, name, property);
  }

  for (const name of ['setTimeout', 'setInterval']) {
    wrap(window, name, (_native, _self, [handler, delay, ...passed]) => {
      const period = name === 'setInterval' ? Math.max(delay | 0, LEAST_GAP_MS) : undefined;
      const wait = period ?? Math.max(delay | 0, 0);
      const run = () =>
        typeof handler === 'function' ? apply(handler, window, passed) : arm(handler);
      const timer = { due: now() + wait, period, run };
      timers.set(++lastId, timer);
      schedule(lastId, timer, wait);
      return lastId;
    });
  }
  for (const name of ['clearTimeout', 'clearInterval']) {
    wrap(window, name, (_native, _self, [id]) => {
      disarm(timers.get(id | 0)?.armed);
      timers.delete(id | 0);
    });
  }
  const setTimer = window.setTimeout.bind(window);
  wrap(AbortSignal, 'timeout', (_native, _self, [delay]) => {
    const controller = new AbortController();
    setTimer(
      () => controller.abort(new DOMException('signal timed out', 'TimeoutError')),
      Math.min(delay, 2 ** 31 - 1),
    );
    return controller.signal;
  });
  wrap(scheduler.constructor.prototype, 'postTask', (native, self, [task, options]) => {
    if (!(options?.delay > 0)) return apply(native, self, [task, options]);
    const due = new Promise((resolve) => {
      setTimer(resolve, options.delay);
      options.signal?.addEventListener('abort', resolve);
    });
    return due.then(() => apply(native, self, [task, { ...options, delay: 0 }]));
  });
  // No script runs while one of these is open, so the clock could not be held from outside.
  for (const name of ['alert', 'confirm', 'prompt']) {
    wrap(window, name, (native, self, args) => {
      if (held) return apply(native, self, args);
      send(new CustomEvent('owlet:hold', { detail: true }));
      try {
        return apply(native, self, args);
      } finally {
        send(new CustomEvent('owlet:hold', { detail: false }));
      }
    });
  }
  /** All callbacks of one frame get the same time. */
  let frame = { native: NaN, time: 0 };
  wrap(window, 'requestAnimationFrame', (native, self, [callback]) => {
    const inPageTime = (/** @type {number} */ time) => {
      if (time !== frame.native) frame = { native: time, time: now() };
      callback(frame.time);
    };
    return apply(native, self, [typeof callback === 'function' ? inPageTime : callback]);
  });
  wrap(Performance.prototype, 'now', now);
  wrapGetter(Event.prototype, 'timeStamp', (time) => time + lead);
  wrap(Date, 'now', date);
  window.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (native, args, target) => construct(native, args.length ? args : [date()], target),
    apply: () => new Date(date()).toString(),
  });
  const { prototype: formats } = Intl.DateTimeFormat;
  wrapGetter(
    formats,
    'format',
    (format) =>
      (when = date()) =>
        format(when),
  );
  wrap(formats, 'formatToParts', (native, self, [when = date()]) => apply(native, self, [when]));

  const { Temporal } = /** @type {any} */ (window);
  const instant = () => Temporal.Instant.fromEpochMilliseconds(date());
  const zoned = (zone = Temporal.Now.timeZoneId()) => instant().toZonedDateTimeISO(zone);
  wrap(Temporal?.Now, 'instant', instant);
  wrap(Temporal?.Now, 'zonedDateTimeISO', (_native, _self, [zone]) => zoned(zone));
  for (const kind of ['Date', 'Time', 'DateTime'])
    wrap(Temporal?.Now, `plain${kind}ISO`, (_native, _self, [zone]) =>
      zoned(zone)[`toPlain${kind}`](),
    );

  channel.addEventListener('owlet:skipped-before', (event) => {
    skippedBefore = /** @type {CustomEvent} */ (event).detail;
  });
  channel.addEventListener('owlet:hold', (event) => {
    skips++;
    if (/** @type {CustomEvent} */ (event).detail) hold();
    else release();
  });
  channel.addEventListener('owlet:skip', (event) => {
    event.preventDefault();
    skip(/** @type {CustomEvent} */ (event).detail);
  });
  channel.addEventListener('owlet:waiting', (event) => {
    if (byDue().some((it) => it[1].period === undefined)) event.preventDefault();
  });
})();
