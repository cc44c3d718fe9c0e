// Waits until a new page shows what it was going to.

/** How long to wait for a page's start-up, by how much it shows already. @type {Record<string, Patience>} */
const AT_START = {
  empty: { maxDelay: 3000, maxSpent: 5000, maxAge: 1e9, loops: true },
  thin: { maxDelay: 1000, maxSpent: 1500, maxAge: 2500, loops: false },
  full: { maxDelay: 100, maxSpent: 200, maxAge: 1500, loops: false },
};
/** Characters under which a page may still be waiting for its content. */
const THIN = 400;

const landmarks = cachedValue(currentShape, () => ({
  main:
    document.querySelector('main, [role=main]') ??
    document.querySelector('#root, #app, #__next, app-root'),
  isBusy: !!document.querySelector('[aria-busy=true]'),
}));

/** @returns {{fullness: string, gap?: string}} how much shows, and what seems to be missing */
function progress() {
  lookAfresh();
  const body = document.body ?? document.documentElement;
  const { main, isBusy } = landmarks();
  if (showPlenty(main ? [main] : allRoots(), THIN)) return { fullness: isBusy ? 'thin' : 'full' };
  const page = firstWords(body ? [body] : [], THIN);
  const isScripted = document.scripts.length > 0 && scriptsRun();
  if (!page.hasContent)
    return isScripted ? { fullness: 'empty', gap: 'shell_unhydrated' } : { fullness: 'thin' };
  const content = main?.checkVisibility() ? firstWords([main], THIN) : page;
  if (isScripted && content.whole) {
    if (!content.hasContent) return { fullness: 'empty', gap: 'main_content_unrendered' };
    const saysSo =
      content.text.length < 120 && /\b(loading|please wait|one moment)\b/i.test(content.text);
    const stated = queryAllRoots('[aria-busy=true], [role=progressbar]:not([aria-valuenow])');
    const styled = queryAllRoots(
      '[class*=spin i], [class*=skeleton i], [class*=loader i], [class*=loading i]',
    );
    const signs = [
      ...stated,
      ...styled.filter((sign) => sign.getAnimations({ subtree: true }).length),
    ];
    if (saysSo || signs.some(isDrawn)) return { fullness: 'empty', gap: 'sparse_main' };
  }
  return { fullness: content.whole ? 'thin' : 'full' };
}

/**
 * Waits until the page shows what it was going to.
 * @param {number} capMs @param {boolean} isStart whether nothing has waited for this document yet
 * @param {Scope | null} scope of the look that will follow
 */
async function ready(capMs, isStart, scope) {
  const patience = () => AT_START[progress().fullness];
  const deadline = performance.now() + capMs;
  let settled = true;
  let gap = isStart ? undefined : progress().gap;
  if (isStart || gap) {
    const changesOpacity = (/** @type {Animation} */ animation) =>
      /** @type {KeyframeEffect | null} */ (animation.effect)
        ?.getKeyframes?.()
        .some((frame) => 'opacity' in frame) ?? false;
    settled = await quiet(patience, changesOpacity, deadline);
    gap = progress().gap;
  }
  // What a shell waits for may come over a socket, or at a time that only the page knows.
  while (isStart && gap && mayYetFill() && performance.now() < deadline) {
    await pause(50);
    if (!progress().gap) settled = await quiet(patience, () => false, deadline);
    gap = progress().gap;
  }
  flush();
  return { gap, busy: !!gap && (!settled || mayYetFill()), last: scope && remembered(scope) };
}

function mayYetFill() {
  const { awaited, lateTimers, usesSocket } = countWork(AT_START.empty);
  return awaited + lateTimers > 0 || usesSocket;
}
