// Runs in the page's own world, before its scripts. It tracks the timers and requests that descend
// from the last action (or from loading), and tells the probe what only this world can see.
//
// Work that starts while armed counts, unless it descends from older work. The page must behave as
// if this were not here, so natives are kept from the start and wrapped in proxies.
(() => {
  'use strict';
  /** @typedef {{epoch: number, spent: number, callback?: unknown}} Lineage */
  /** @typedef {Lineage & {delay: number, repeats: boolean, requestedAt?: number, maxAge?: number}} Work */

  const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
  const { CustomEvent, FocusEvent, Element, EventSource, WebSocket, Proxy, scheduler, screen } =
    window;
  const channel = performance;
  const now = performance.now.bind(performance);
  const send = channel.dispatchEvent.bind(channel);
  const listen = EventTarget.prototype.addEventListener;
  const postTask = scheduler.postTask.bind(scheduler);
  const then = Promise.prototype.then;
  const eventGetter = getOwnPropertyDescriptor(window, 'event')?.get;
  const parentGetter = /** @type {Function} */ (
    getOwnPropertyDescriptor(Node.prototype, 'parentNode')?.get
  );

  const FRAME_MS = 16;
  const POLL_MS = 100;
  const REPLY_MS = 500;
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
    if (event && 'source' in event && event.source === window)
      return { epoch, spent: latest.spent };
    const pushed = (source instanceof EventSource || source instanceof WebSocket) && !spokeOnSocket;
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
    if (work && live.delete(work)) send(new CustomEvent('owlet:done'));
  }

  /** The lineage stays up until the next task, so that it survives `await`. @param {Lineage} work */
  function resume(work) {
    if (!armed) return;
    if (!running) postTask(() => (running = null), { priority: 'user-blocking' });
    running = work;
    if (work.epoch === epoch) [latest, turn] = [work, turn + 1];
  }

  /** @param {any} owner @param {string} name @param {(native: Function, self: any, args: any[]) => any} trap */
  function wrap(owner, name, trap) {
    if (typeof owner?.[name] === 'function') owner[name] = new Proxy(owner[name], { apply: trap });
  }

  /** @type {Map<number, Work>} */
  const timers = new Map();
  /** @type {Map<number, Work>} */
  const frames = new Map();

  /** @param {string} name @param {Map<number, Work>} started */
  function wrapScheduler(name, started) {
    wrap(window, name, (native, self, args) => {
      const callback = args[0];
      if (typeof callback !== 'function') return apply(native, self, args);
      const delay = started === timers && args[1] > 0 ? +args[1] : 0;
      // A loop that starts with the page is more often endless than one that an action starts.
      const frameCost = epoch ? FRAME_MS : FRAME_MS * 2;
      const work = begin(delay, started === frames ? frameCost : delay + 4, callback);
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
          if (goesOn) send(new CustomEvent('owlet:done'));
          else finish(work);
        }
      };
      const id = apply(native, self, args);
      if (live.has(work)) started.set(id, work);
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
  wrapScheduler('requestAnimationFrame', frames);
  wrapCanceller('clearTimeout', timers);
  wrapCanceller('clearInterval', timers);
  wrapCanceller('cancelAnimationFrame', frames);

  /** @param {Function} native @param {unknown} self @param {unknown[]} args @param {number} [maxAge] */
  function trackPromise(native, self, args, maxAge) {
    const promise = apply(native, self, args);
    const work = beginRequest();
    work.maxAge = maxAge;
    const ended = () => (resume(work), finish(work));
    // A derived promise, so that a rejection which the page ignores is still unhandled.
    return apply(then, promise, [
      (/** @type {unknown} */ value) => (ended(), value),
      (/** @type {unknown} */ error) => {
        ended();
        throw error;
      },
    ]);
  }

  wrap(window, 'fetch', trackPromise);
  // A stream that has gone quiet may stay so for ever.
  wrap(ReadableStreamDefaultReader.prototype, 'read', (native, self, args) =>
    trackPromise(native, self, args, REPLY_MS),
  );
  for (const reader of ['arrayBuffer', 'blob', 'bytes', 'formData', 'json', 'text']) {
    wrap(Response.prototype, reader, trackPromise);
    wrap(Blob.prototype, reader, trackPromise);
  }

  /** Follows an object until it fires its last event. @param {EventTarget} target @param {...string} ends */
  function trackEvents(target, ...ends) {
    const work = beginRequest();
    requests.set(target, work);
    ends.forEach((end) => apply(listen, target, [end, () => finish(work), { once: true }]));
    return work;
  }

  /** @param {Function} native @param {EventTarget} self @param {unknown[]} args */
  function trackLoad(native, self, args) {
    const work = trackEvents(self, 'loadend');
    try {
      return apply(native, self, args);
    } catch (error) {
      finish(work);
      throw error;
    }
  }

  wrap(XMLHttpRequest.prototype, 'send', trackLoad);
  for (const reader of ['readAsArrayBuffer', 'readAsDataURL', 'readAsText']) {
    wrap(FileReader.prototype, reader, trackLoad);
  }
  wrap(IDBFactory.prototype, 'open', (native, self, args) => {
    const request = apply(native, self, args);
    trackEvents(request, 'success', 'error', 'blocked');
    return request;
  });
  wrap(IDBDatabase.prototype, 'transaction', (native, self, args) => {
    const transaction = apply(native, self, args);
    trackEvents(transaction, 'complete', 'abort');
    return transaction;
  });

  // A message has no certain answer, so it is awaited like a timer that the answer cancels.
  const setTimer = window.setTimeout.bind(window);
  const clearTimer = window.clearTimeout.bind(window);
  /** @param {Function} native @param {EventTarget} self @param {unknown[]} args */
  function awaitReply(native, self, args) {
    const result = apply(native, self, args);
    if (cause() !== BACKGROUND) {
      spokeOnSocket = true;
      const timer = setTimer(() => {}, REPLY_MS);
      apply(listen, self, ['message', () => clearTimer(timer), { once: true }]);
    }
    return result;
  }
  window.EventSource = new Proxy(EventSource, {
    construct: (native, args, target) => {
      const source = construct(native, args, target);
      awaitReply(() => {}, source, []);
      return source;
    },
  });
  wrap(WebSocket.prototype, 'send', awaitReply);
  wrap(Worker.prototype, 'postMessage', awaitReply);

  // A loop that passes through a channel or a posted task must not start afresh each time.
  /** @typedef {Lineage & {turn: number}} Sender */

  /** @returns {Sender} */
  function sender() {
    const lineage = cause();
    return { ...lineage, turn: lineage === BACKGROUND ? turn : ++turn };
  }

  /**
   * A framework's scheduler does all that is due in one task. So a task that older work asked for
   * is the action's too, if the action has run since.
   * @param {Sender} from
   */
  function receive(from) {
    if (from.epoch === epoch) resume({ epoch, spent: from.spent });
    else resume(from.turn === turn ? BACKGROUND : { epoch, spent: 0 });
  }

  /** @type {WeakMap<MessagePort, Sender>} of each port's oldest message that is under way */
  const senders = new WeakMap();
  /** @param {MessagePort} from @param {MessagePort} to */
  function follow(from, to) {
    const arrived = () => {
      const sent = senders.get(from);
      senders.delete(from);
      if (sent) receive(sent);
    };
    apply(listen, to, ['message', arrived]);
  }
  window.MessageChannel = new Proxy(MessageChannel, {
    construct: (native, args, target) => {
      const made = /** @type {MessageChannel} */ (construct(native, args, target));
      follow(made.port1, made.port2);
      follow(made.port2, made.port1);
      return made;
    },
  });
  wrap(MessagePort.prototype, 'postMessage', (native, self, args) => {
    apply(native, self, args);
    const from = sender();
    if (!senders.has(self)) senders.set(self, from);
  });
  wrap(Object.getPrototypeOf(scheduler), 'postTask', (native, self, args) => {
    const [callback, from] = [args[0], sender()];
    if (typeof callback === 'function') args[0] = () => (receive(from), callback());
    return apply(native, self, args);
  });

  // Input overtakes the task that would lower an older lineage.
  for (const type of ['pointermove', 'pointerdown', 'pointerup', 'keydown', 'beforeinput']) {
    addEventListener(type, (event) => void (event.isTrusted && ((running = null), turn++)), true);
  }

  /** @param {{maxDelay: number, maxSpent: number, maxAge: number, loops: boolean}} patience */
  function count({ maxDelay, maxSpent, maxAge, loops }) {
    const tally = { awaited: 0, lateTimers: 0, usesSocket: spokeOnSocket };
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
      new CustomEvent('owlet:counted', {
        detail: count(/** @type {CustomEvent} */ (event).detail),
      }),
    );
  });
  channel.addEventListener(
    'owlet:caused',
    (event) => cause() === BACKGROUND && event.preventDefault(),
  );

  /** An event's related target is a way to hand a node to another world. @param {string} what @param {EventTarget} node */
  const report = (what, node) => send(new FocusEvent(`owlet:${what}`, { relatedTarget: node }));

  wrap(Element.prototype, 'attachShadow', (native, self, args) => {
    const root = apply(native, self, args);
    report('shadow', root);
    return root;
  });
  wrap(HTMLCanvasElement.prototype, 'getContext', (native, self, args) => {
    const context = apply(native, self, args);
    if (context && args[0] !== '2d' && args[0] !== 'bitmaprenderer') report('webgl', self);
    return context;
  });

  // The context's own clipboard follows what the page copies.
  const copied = (/** @type {string} */ detail) =>
    send(new CustomEvent('owlet:copied', { detail }));
  wrap(window.Clipboard?.prototype, 'writeText', (native, self, args) => {
    copied(`${args[0]}`);
    return apply(native, self, args);
  });
  wrap(window.Clipboard?.prototype, 'write', (native, self, args) => {
    const text = args[0]?.[0]?.getType?.('text/plain');
    text?.then((/** @type {Blob} */ blob) => blob.text()).then(copied, () => {});
    return apply(native, self, args);
  });

  const PRESSES = new Set([
    'click',
    'dblclick',
    'mouseenter',
    'mousedown',
    'mouseup',
    'pointerdown',
    'pointerup',
  ]);
  /** What tells typing key by key from text that arrives at once. */
  const TYPING = [
    'keydown',
    'keypress',
    'keyup',
    'beforeinput',
    'textInput',
    'input',
    'selectionchange',
  ];
  /** @type {WeakSet<EventTarget>} */
  const hearsTyping = new WeakSet();
  channel.addEventListener('owlet:unheard', (event) => {
    const hears = (/** @type {any} */ it) =>
      hearsTyping.has(it) || TYPING.some((type) => it[`on${type}`]);
    let node = /** @type {Node | null} */ (/** @type {FocusEvent} */ (event).relatedTarget);
    while (node && !hears(node)) node = apply(parentGetter, node, []);
    if (!node && !hears(window)) event.preventDefault();
  });
  wrap(EventTarget.prototype, 'addEventListener', (native, self, args) => {
    if (TYPING.includes(args[0])) hearsTyping.add(Object(self ?? window));
    if (PRESSES.has(args[0]) && self instanceof Element) report('press', self);
    else if ((args[0] === 'wheel' || args[0] === 'keydown') && self instanceof Element)
      report(args[0], self);
    return apply(native, self, args);
  });
  for (const prototype of [HTMLElement.prototype, SVGElement.prototype]) {
    for (const name of ['onclick', 'ondblclick', 'onmousedown']) {
      const property = { ...getOwnPropertyDescriptor(prototype, name) };
      wrap(property, 'set', (native, self, args) => {
        apply(native, self, args);
        if (args[0]) report('press', self);
      });
      defineProperty(prototype, name, property);
    }
  }

  // The real window stays 800 by 600, and some pages choose their layout by its size.
  const sides = { outerWidth: () => screen.width, outerHeight: () => screen.height };
  for (const [name, read] of Object.entries(sides)) {
    const property = { ...getOwnPropertyDescriptor(window, name) };
    wrap(property, 'get', read);
    defineProperty(window, name, property);
  }

  // Where pages looked for WebMCP before it moved to the document.
  if ('modelContext' in Document.prototype && !('modelContext' in navigator)) {
    const get = () => /** @type {any} */ (document).modelContext;
    defineProperty(Navigator.prototype, 'modelContext', { get, configurable: true });
  }
})();
