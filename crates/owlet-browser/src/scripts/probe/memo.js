// Gives the last snapshot again when nothing that it depends on has changed.
//
// Chromium's own counts of style and layout passes cover all that is drawn differently. What is
// left are the tree, listeners, scroll positions and fields' states, which are checked here.

/** @type {{key: string, watched: Element[], state: string, result: object} | null} */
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

/** @param {Scope} scope @param {string | null} passes the counts, read after a layout and before this call */
function snapshotOnce(scope, passes) {
  const key = JSON.stringify([scope, passes]);
  if (memo?.key === key && memo.state === volatileState(memo.watched))
    return { ...memo.result, sealed: sealed.length };
  const { result, watched } = snapshot(scope);
  memo = passes ? { key, watched, state: volatileState(watched), result } : null;
  return result;
}
