// The hook runs in the page's own world, before its scripts. Its files share one scope.
// This file: the page must behave as if the hook were not there, so natives are kept from the start
// and wrapped in proxies.

const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
const kept = { CustomEvent, FocusEvent, Element, EventSource, WebSocket, Proxy, screen };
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

/** @param {any} owner @param {string} name @param {(native: Function, self: any, args: any[]) => any} trap */
function wrap(owner, name, trap) {
  if (typeof owner?.[name] === 'function')
    owner[name] = new kept.Proxy(owner[name], { apply: trap });
}

/** @param {object} owner @param {string} name @param {'get' | 'set'} side @param {Parameters<typeof wrap>[2]} trap */
function wrapAccessor(owner, name, side, trap) {
  const property = { ...getOwnPropertyDescriptor(owner, name) };
  wrap(property, side, trap);
  defineProperty(owner, name, property);
}

/** @template {Function} T @param {T} type @param {(made: any) => void} notice of each new instance @returns {T} */
const noticing = (type, notice) =>
  new kept.Proxy(type, {
    construct: (native, args, target) => {
      const made = construct(native, args, target);
      notice(made);
      return made;
    },
  });
