// The probe's methods, as the server calls them.

/** @param {number} x @param {number} y */
function pointTarget(x, y) {
  const element = elementAt(x, y);
  if (!element)
    throw new Refusal('not_found', `is outside the ${innerWidth}x${innerHeight} screen`);
  const frame = isFrame(element) ? originOf(element) : null;
  return {
    id: freshId(element),
    inside: frame && [(x - frame.x) / frame.scale, (y - frame.y) / frame.scale],
  };
}

/** @type {Record<string, (...args: any[]) => unknown>} */
const METHODS = {
  aim,
  aimThrough,
  anchorAnimations,
  answerSelect,
  applyTemplate,
  attribute: (id, name) => attributeOf(elementOf(id), name),
  awaitFrame: async () => void (await twoFrames()),
  awaitResize,
  beginAction: () => beginAction(),
  beginTyping,
  boxesOf,
  changeFocus,
  check: (id) => void elementOf(id),
  cleanHtml,
  count: (selector) => selectAll(selector, false).length,
  dispatch,
  drawnMarkup,
  dropPoint,
  endAction,
  fieldKind,
  fileInputIn,
  findByWords: (words, most) =>
    rankByWords(document, words, false)
      .slice(0, most)
      .map((it) => [freshId(it.element), it.score]),
  findCaptcha,
  findChoice,
  flush,
  focusTarget,
  frameOrigin: (id) => originOf(elementOf(id)),
  generalData,
  hasPicked,
  hasTimeouts: () => !tellHook('waiting'),
  heldBy,
  highlight,
  holdClock: (holds) => void tellHook('hold', holds),
  inspect: (ids) => inspectAll(ids.map(elementOf)),
  inspectRemaining: (ids) => inspectAll(ids.map(remainingNode).filter(Boolean)),
  isAnyShown: (ids) => ids.map(elementOf).some(isShown),
  secretIn,
  showsSecret,
  isDragging: () => !!changes?.drag && !changes.drag.defaultPrevented,
  landmarkSpans,
  links,
  metaTags,
  offerClipboard: (text) => void (offered = text),
  openSelect,
  pageText: () => visibleText(document.body ?? document.documentElement),
  pickNative,
  pointTarget,
  quiet: () =>
    quiet(
      () => AFTER_ACTION,
      () => false,
      performance.now() + 1000,
    ),
  ready,
  rehearse,
  requestSubmit,
  scrollPane,
  scrollState,
  scrollToElement,
  selectAll: (selector) => selectAll(selector, false).map(freshId),
  selectOne,
  setPicker,
  settle,
  showGrid,
  skipTime,
  sliderValue: (id) => parseFloat(attr(elementOf(id), 'aria-valuenow') ?? ''),
  snapshot: snapshotOnce,
  stakes,
  submitterOf,
  takeCopied,
  texts: (ids) => ids.map(elementOf).map(visibleText),
  title: () => document.title,
  verifyTyping,
};

Object.assign(globalThis, {
  owlet: {
    /**
     * It answers at once where it can, since no promise settles in a frozen page.
     * @param {number} base @param {string} method @param {unknown[]} args @returns {string | Promise<string>}
     */
    call(base, method, args) {
      startIdsAt(base);
      lookAfresh();
      const done = (/** @type {unknown} */ answer) => JSON.stringify({ ok: answer ?? null });
      const failed = (/** @type {unknown} */ error) => {
        if (error instanceof Refusal) return JSON.stringify({ refused: error });
        throw error;
      };
      try {
        const answer = METHODS[method](...args);
        return answer instanceof Promise ? answer.then(done, failed) : done(answer);
      } catch (error) {
        return failed(error);
      }
    },
    // These pass nodes, which JSON cannot.
    /** @param {number} base @param {Node} node */
    identify: (base, node) => (startIdsAt(base), idOf(node)),
    nodeOf,
    adoptShadow,
    takeSealed,
  },
});
