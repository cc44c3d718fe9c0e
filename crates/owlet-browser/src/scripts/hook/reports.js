// Tells the probe what only this world can see.

/** An event's related target is a way to hand a node to another world. @param {string} what @param {EventTarget} node */
const report = (what, node) => send(new kept.FocusEvent(`owlet:${what}`, { relatedTarget: node }));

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
  send(new kept.CustomEvent('owlet:copied', { detail }));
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
  if (PRESSES.has(args[0]) && self instanceof kept.Element) report('press', self);
  else if ((args[0] === 'wheel' || args[0] === 'keydown') && self instanceof kept.Element)
    report(args[0], self);
  return apply(native, self, args);
});
for (const prototype of [HTMLElement.prototype, SVGElement.prototype]) {
  for (const name of ['onclick', 'ondblclick', 'onmousedown']) {
    wrapAccessor(prototype, name, 'set', (native, self, args) => {
      apply(native, self, args);
      if (args[0]) report('press', self);
    });
  }
}
