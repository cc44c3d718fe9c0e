// Notices changes to the page, and which of them the current action caused.

const LIVE_REGION =
  '[role=alert], [role=status], [role=log], [aria-live=polite], [aria-live=assertive], output';

/** @type {MutationObserver | undefined} started on first use, so that it does not slow the parser */
let observer;
let pageVersion = 0;

/**
 * @typedef {object} Changes what has happened since an action began
 * @property {boolean} changed
 * @property {boolean} scrolled
 * @property {Event} [download] a link's request to save its target
 * @property {Event} [drag] the start of a native drag
 * @property {Set<Element>} announced live regions
 * @property {Set<Element>} refused fields that stopped a form from being sent
 */
/** @type {Changes | null} */
let changes = null;

/** @param {Document | ShadowRoot} root */
function watchRoot(root) {
  if (!observer) return;
  pageVersion++;
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeOldValue: true,
  });
  listenForChanges(root);
}

/** Adding a listener twice does nothing, and `document.open()` removes them. @param {Document | ShadowRoot} root */
function listenForChanges(root) {
  for (const type of [
    'input',
    'change',
    'beforetoggle',
    'reset',
    'scroll',
    'invalid',
    'dragstart',
  ]) {
    root.addEventListener(type, noteEvent, true);
  }
}

/** @param {Event} event */
function noteEvent(event) {
  if (!changes) return;
  if (event.type === 'scroll') changes.scrolled = true;
  else if (event.type === 'dragstart') changes.drag = event;
  else if (event.type === 'invalid') changes.refused.add(/** @type {Element} */ (event.target));
  else changes.changed = true;
}

window.navigation?.addEventListener('navigate', (event) => {
  if (changes && /** @type {any} */ (event).downloadRequest !== null) changes.download = event;
});

/** @param {MutationRecord[]} records */
function noteMutations(records) {
  if (!records.length) return;
  pageVersion++;
  if (!changes || !tellHook('caused')) return;
  changes.changed ||= records.some(
    ({ attributeName, oldValue, target }) =>
      !attributeName || oldValue !== attr(/** @type {Element} */ (target), attributeName),
  );
  for (const { target, addedNodes } of records.slice(0, 100)) {
    const changed = target instanceof Element ? target : target.parentElement;
    const added = [...addedNodes].slice(0, 5).filter((node) => node instanceof Element);
    const regions = added.map((node) =>
      is(node, LIVE_REGION) ? node : node.querySelector('[role=alert]'),
    );
    for (const region of [changed?.closest(LIVE_REGION), ...regions]) {
      if (region) changes.announced.add(region);
    }
  }
}

/** @returns {number} differs whenever the tree has changed since the last call */
function currentVersion() {
  if (!observer) {
    observer = new MutationObserver(noteMutations);
    allRoots().forEach(watchRoot);
  }
  noteMutations(observer.takeRecords());
  return pageVersion;
}
