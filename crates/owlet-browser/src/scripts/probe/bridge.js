// Talks to the hook, in the page's world, through events on an object that both worlds share.

/** @type {WeakSet<Element>} */
const hearsPresses = new WeakSet();
/** @type {WeakSet<Element>} */
const hearsKeys = new WeakSet();
/** @type {WeakSet<Element>} */
const hearsWheel = new WeakSet();
/** @type {WeakSet<Element>} */
const drawsWebgl = new WeakSet();

/** @param {string} what @param {(node: EventTarget | null) => void} handle */
function onReport(what, handle) {
  performance.addEventListener(`owlet:${what}`, (event) => {
    forgetSnapshot();
    handle(/** @type {FocusEvent} */ (event).relatedTarget);
  });
}

onReport('shadow', (root) => root instanceof ShadowRoot && adoptShadow(root));
onReport('press', (element) => element instanceof Element && hearsPresses.add(element));
onReport('keydown', (element) => element instanceof Element && hearsKeys.add(element));
onReport('wheel', (element) => element instanceof Element && hearsWheel.add(element));
onReport('webgl', (element) => element instanceof Element && drawsWebgl.add(element));

/** @param {string} what @param {unknown} [detail] @returns {boolean} false if the hook objects */
const tellHook = (what, detail) =>
  performance.dispatchEvent(new CustomEvent(`owlet:${what}`, { detail, cancelable: true }));

/** @typedef {{maxDelay: number, maxSpent: number, maxAge: number, loops: boolean}} Patience */

/** @param {Patience} patience */
function countWork(patience) {
  let tally = { awaited: 0, lateTimers: 0, usesSocket: false, awaitsFrame: false };
  const take = (/** @type {Event} */ event) =>
    (tally = /** @type {CustomEvent} */ (event).detail ?? tally);
  performance.addEventListener('owlet:counted', take, { once: true });
  tellHook('count', patience);
  return tally;
}
