// Follows requests, and whatever else answers later.

const REPLY_MS = 500;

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
window.EventSource = noticing(EventSource, (source) => awaitReply(() => {}, source, []));
wrap(WebSocket.prototype, 'send', awaitReply);
wrap(Worker.prototype, 'postMessage', awaitReply);
