// Follows message channels and posted tasks, or a loop through them would start afresh each time.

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
window.MessageChannel = noticing(MessageChannel, ({ port1, port2 }) => {
  follow(port1, port2);
  follow(port2, port1);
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
