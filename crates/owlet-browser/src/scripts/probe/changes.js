// Notices changes to the page, and which of them the current action caused.

const LIVE_REGION =
  '[role=alert], [role=status], [role=log], [aria-live=polite], [aria-live=assertive], output';

/** Text that stays this long was meant to be read. */
const TOAST_MS = 750;

/** @type {MutationObserver | undefined} started on first use, so that it does not slow the parser */
let observer;
let pageVersion = 0;
/** Like `pageVersion`, but blind to changes of text. */
let shapeVersion = 0;

/**
 * @typedef {object} Changes what has happened since an action began
 * @property {boolean} changed
 * @property {boolean} scrolled
 * @property {Event} [download] a link's request to save its target
 * @property {Event} [drag] the start of a native drag
 * @property {Map<Element, string>} announced live regions, and the last thing that each said
 * @property {{node: Node, text: string, at: number}[]} shown short texts that appeared
 * @property {Set<Element>} refused fields that stopped a form from being sent
 * @property {Set<Node>} setMoving what was still, until older work changed it
 */
/** @type {Changes | null} */
let changes = null;

/** @returns {Changes} */
const noChanges = () => ({
  changed: false,
  scrolled: false,
  announced: new Map(),
  shown: [],
  refused: new Set(),
  setMoving: new Set(),
});

/** What the page said. Settling may outlast a toast, so that counts too. @param {Changes} seen */
function messagesIn({ refused, announced, shown }) {
  const invalid = [...refused].map(
    (field) => `${describe(field)}: ${/** @type {HTMLInputElement} */ (field).validationMessage}`,
  );
  const flashed = shown.filter(
    ({ node, text, at }) =>
      !node.isConnected &&
      performance.now() - at > TOAST_MS &&
      !/loading|wait|…|\.\.\./i.test(text),
  );
  const texts = new Set([
    ...invalid,
    ...announced.values(),
    ...flashed.slice(0, 1).map(({ text }) => text),
  ]);
  return [...texts].slice(0, 5).map((text) => shorten(text, 200));
}

/** @param {Document | ShadowRoot} root */
function watchRoot(root) {
  if (!observer) return;
  shapeVersion = ++pageVersion;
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
  if (changes && event.downloadRequest !== null) changes.download = event;
});

/** @param {MutationRecord} record */
const changesShape = ({ attributeName, addedNodes, removedNodes }) =>
  !!attributeName || [...addedNodes, ...removedNodes].some((node) => node instanceof Element);

/** @param {MutationRecord} record */
const isRealChange = ({ attributeName, oldValue, target }) =>
  !attributeName || oldValue !== attr(/** @type {Element} */ (target), attributeName);

/** @param {MutationRecord[]} records */
function noteMutations(records) {
  if (!records.length) return;
  pageVersion++;
  if (records.some(changesShape)) shapeVersion = pageVersion;
  if (!changes || !tellHook('caused')) return noteMotion(records);
  changes.changed ||= records.some(isRealChange);
  for (const { target, addedNodes } of records.slice(0, 100)) {
    const changed = target instanceof Element ? target : target.parentElement;
    const added = [...addedNodes].slice(0, 5).filter((node) => node instanceof Element);
    const regions = added.map((node) =>
      is(node, LIVE_REGION) ? node : node.querySelector('[role=alert]'),
    );
    for (const region of [changed?.closest(LIVE_REGION), ...regions]) {
      const text = squash(region?.textContent);
      if (region && text) changes.announced.set(region, text);
    }
    for (const node of addedNodes.length === 1 && changes.shown.length < 20 ? addedNodes : []) {
      const text = squash(node.textContent);
      const element = node instanceof Element ? node : parentOf(node);
      if (text && text.length < 200 && element?.checkVisibility())
        changes.shown.push({ node, text, at: performance.now() });
    }
  }
}

/** @returns {number} differs whenever the tree has changed since the last call */
function currentVersion() {
  if (!observer) {
    observer = new MutationObserver(noteMutations);
    allRoots().forEach(watchRoot);
    startNotingMotion();
  }
  noteMutations(observer.takeRecords());
  return pageVersion;
}

const currentShape = () => (currentVersion(), shapeVersion);
