// Gives the last snapshot again when nothing that it depends on has changed.
//
// Chromium's own counts of style and layout passes cover all that is drawn differently. What is
// left are the tree, listeners, scroll positions and fields' states, which are checked here.

/** @typedef {{style: number, layout: number}} Passes */
/** @type {{scope: string, passes: Passes, watched: Element[], state: string, result: object} | null} */
let memo = null;

const forgetSnapshot = () => void (memo = null);

/** @param {Element[]} watched fields, and elements that clip */
function volatileState(watched) {
  const stateOf = (/** @type {any} */ it) =>
    is(it, 'input, select, textarea')
      ? [
          it.value,
          it.checked,
          it.indeterminate,
          it.validationMessage,
          it.selectedOptions?.length,
          it.scrollTop,
        ]
      : [it.scrollLeft, it.scrollTop];
  return JSON.stringify([currentVersion(), scrollX, scrollY, location.href, watched.map(stateOf)]);
}

/** Brings the counts up to date. */
function flush() {
  if (document.documentElement) boxOf(document.documentElement);
}

/** The last snapshot, which still holds if the counts are as they were then. @param {Scope} scope */
function remembered(scope) {
  if (memo?.scope !== JSON.stringify(scope) || memo.state !== volatileState(memo.watched))
    return null;
  return sealed.length ? null : { passes: memo.passes, sight: { ...memo.result, sealed: 0 } };
}

/** @type {number | undefined} */
let stylePasses;

/** @param {Scope} scope @param {Passes | null} passes read after a `flush` and before this call */
function snapshotOnce(scope, passes) {
  const isRestyled = !passes || passes.style !== stylePasses;
  const last = !isRestyled && passes.layout === memo?.passes.layout && remembered(scope);
  if (last) return last.sight;
  if (isRestyled) styleVersion++;
  stylePasses = passes?.style;
  const { result, watched } = snapshot(scope);
  const state = passes && volatileState(watched);
  memo = state ? { scope: JSON.stringify(scope), passes, watched, state, result } : null;
  return result;
}
