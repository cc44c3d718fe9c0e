// Waits for the work that an action, or the page's own start, has set off.

/** @type {Patience} */
const AFTER_ACTION = { maxDelay: 1000, maxSpent: 1500, maxAge: 1e9, loops: true };
/** How long to wait for a page's start-up, by how much it shows already. @type {Record<string, Patience>} */
const AT_START = {
  empty: { maxDelay: 3000, maxSpent: 5000, maxAge: 1e9, loops: true },
  thin: { maxDelay: 1000, maxSpent: 1500, maxAge: 2500, loops: false },
  full: { maxDelay: 100, maxSpent: 200, maxAge: 1500, loops: false },
};
/** Characters under which a page may still be waiting for its content. */
const THIN = 400;
/** Properties that change neither what is visible nor where. */
const COSMETIC =
  /color|shadow|outline|background|border|decoration|fill|stroke|filter|^(offset|computedOffset|easing|composite)$/i;

/** Under a sandbox policy, timers and frames never fire. */
const scriptsRun = () => !matchMedia('(scripting: none)').matches;
/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const nextFrame = () => Promise.race([new Promise(requestAnimationFrame), pause(100)]).then(idle);
const twoFrames = () => scriptsRun() && nextFrame().then(nextFrame);
/** Resolves once the tasks that are queued now have run. */
const idle = () =>
  Promise.race([scheduler.postTask(() => {}, { priority: 'background' }), pause(30)]);

/** Resolves when some tracked work ends, or soon anyway: requests age, and pages fill. */
function someWorkDone() {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      performance.removeEventListener('owlet:done', done);
      resolve(undefined);
    };
    const timer = setTimeout(done, 50);
    performance.addEventListener('owlet:done', done);
  });
}

function allAnimations() {
  return allRoots()
    .slice(0, 300)
    .flatMap((root) => root.getAnimations());
}

/** Whether an animation is about to leave some content elsewhere, or differently visible. @param {Animation} animation */
function movesContent(animation) {
  const { effect, playState, timeline } = animation;
  if (
    playState !== 'running' ||
    !(effect instanceof KeyframeEffect) ||
    effect.pseudoElement ||
    timeline !== document.timeline
  )
    return false;
  const { endTime, localTime } = effect.getComputedTiming();
  if (Number(endTime) - Number(localTime) > 1000 || !effect.target) return false;
  const matters = effect
    .getKeyframes()
    .some((frame) => Object.keys(frame).some((property) => !COSMETIC.test(property)));
  return (
    matters &&
    (/\S/.test(effect.target.textContent ?? '') ||
      !!effect.target.querySelector('input, button, a, slot'))
  );
}

/**
 * @param {() => Patience} patience @param {(animation: Animation) => boolean} isAwaited @param {number} deadline
 * @returns {Promise<boolean>} whether all became quiet in time
 */
async function quiet(patience, isAwaited, deadline) {
  if (!scriptsRun()) return true;
  while (performance.now() < deadline) {
    await idle();
    if (countWork(patience()).awaited) {
      await someWorkDone();
      continue;
    }
    const moving = allAnimations().filter(
      (animation) => isAwaited(animation) && movesContent(animation),
    );
    if (!moving.length) return true;
    await Promise.race([
      Promise.allSettled(moving.map((animation) => animation.finished)),
      pause(250),
    ]);
    await nextFrame();
  }
  return false;
}

/** @type {{animations: Set<Animation>, scroll: string, subject?: Element, rows?: number, shownNearby?: number}} */
let before = { animations: new Set(), scroll: '' };
const scrollPosition = () => `${scrollX} ${scrollY}`;

/** A style sheet can open a menu on hover with no change to the tree. @param {Element} element */
function countShownNear(element) {
  const around = selfAndAncestors(element).slice(0, 3).at(-1) ?? element;
  const near = [...around.querySelectorAll('*')].slice(0, 2000);
  return near.filter((it) =>
    it.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  ).length;
}

/** From here on, what happens is the action's doing. @param {Element} [subject] */
function beginAction(subject) {
  forgetSnapshot();
  currentVersion();
  listenForChanges(document);
  listenForClipboard();
  changes = noChanges();
  before = {
    animations: new Set(allAnimations()),
    scroll: scrollPosition(),
    subject,
    rows: subject && rowOf(subject)?.parentElement?.childElementCount,
  };
  tellHook('arm', true);
}

/** @param {boolean} settled if not, the hook goes on tracking the action's work */
function endAction(settled) {
  changes = null;
  endPress();
  if (settled) tellHook('arm', false);
}

/** @param {number} capMs @param {boolean} isMain whether this frame took the input */
async function settle(capMs, isMain) {
  const seen = changes ?? noChanges();
  const deadline = performance.now() + capMs;
  const wait = () =>
    quiet(
      () => AFTER_ACTION,
      (animation) => !before.animations.has(animation),
      deadline,
    );
  let settled = await wait();
  currentVersion();
  seen.scrolled ||= scrollPosition() !== before.scroll;
  // Scroll handlers and observers run with the next frame, and a key scrolls a frame later still.
  if (isMain && (seen.scrolled || !seen.changed)) {
    await twoFrames();
    settled = await wait();
    currentVersion();
  }
  if (before.subject?.isConnected) {
    acceptOwnChange(before.subject);
    seen.changed ||=
      before.shownNearby !== undefined && before.shownNearby !== countShownNear(before.subject);
  }
  return {
    settled,
    changed: seen.changed,
    scrolled: seen.scrolled,
    messages: messagesIn(seen),
    late_timers: countWork(AFTER_ACTION).lateTimers,
    missed: endPress(),
    refused: seen.refused.size > 0,
    copied: takeCopied(),
    downloads: !!changes?.download && !changes.download.defaultPrevented,
  };
}

/** @returns {{fullness: string, gap?: string}} how much shows, and what seems to be missing */
function progress() {
  const body = document.body ?? document.documentElement;
  const main =
    document.querySelector('main, [role=main]') ??
    document.querySelector('#root, #app, #__next, app-root');
  if (showPlenty(main ? [main] : allRoots(), THIN)) {
    return { fullness: document.querySelector('[aria-busy=true]') ? 'thin' : 'full' };
  }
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
 */
async function ready(capMs, isStart) {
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
  // Brings the counts of style and layout passes up to date.
  if (document.documentElement) boxOf(document.documentElement);
  return { gap, busy: !!gap && (!settled || mayYetFill()) };
}

function mayYetFill() {
  const { awaited, lateTimers, usesSocket } = countWork(AT_START.empty);
  return awaited + lateTimers > 0 || usesSocket;
}
