// Waits for the work that an action has set off.

/** @type {Patience} */
const AFTER_ACTION = { maxDelay: 1000, maxSpent: 1500, maxAge: 1e9, loops: true };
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

/**
 * @param {boolean} settled if not, the hook goes on tracking the action's work
 * @param {boolean} isInterrupted by a dialog, whose answer will report the changes
 */
function endAction(settled, isInterrupted) {
  if (!isInterrupted) changes = null;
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
  if (isMain && (await awaitMotion(seen, deadline))) seen.changed = true;
  currentVersion();
  seen.scrolled ||= !!changes && scrollPosition() !== before.scroll;
  // Scroll handlers and observers run with the next frame, and a key scrolls a frame later still.
  if (isMain && (seen.scrolled || !seen.changed) && scriptsRun()) {
    await (seen.scrolled ? nextFrame() : twoFrames());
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

/** Resize events come with the next frame. A new screen is a change, so no more are waited for. */
async function awaitResize() {
  if (scriptsRun()) await nextFrame();
  if (changes) changes.changed = true;
}
