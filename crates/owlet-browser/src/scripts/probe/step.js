// What a turn of step mode asks of a page (see clock.js), and what pictures are marked with.

/** @type {Map<HTMLMediaElement, number>} what was playing, and how fast */
const heldMedia = new Map();

performance.addEventListener('owlet:hold', (event) => {
  if (!(/** @type {CustomEvent} */ (event).detail)) {
    heldMedia.forEach((rate, media) => (media.playbackRate = rate));
    return heldMedia.clear();
  }
  for (const media of /** @type {HTMLMediaElement[]} */ (queryAllRoots('video, audio'))) {
    if (media.paused || !media.playbackRate) continue;
    heldMedia.set(media, media.playbackRate);
    media.playbackRate = 0;
  }
});

const runningAnimations = () =>
  allAnimations().filter((it) => it.playState === 'running' && it.timeline === document.timeline);

/** Chromium puts the start of an animation hours ahead if it learns it while the timeline stands still. */
function anchorAnimations() {
  for (const it of runningAnimations().filter((it) => it.pending && it.playbackRate))
    it.startTime = Number(document.timeline.currentTime) - Number(it.currentTime) / it.playbackRate;
}

/** @param {number} ms @param {number} capMs in real time */
async function skipTime(ms, capMs) {
  if (!scriptsRun()) return;
  for (const animation of runningAnimations()) {
    const time = Number(animation.currentTime) + ms * animation.playbackRate;
    const end = Number(animation.effect?.getComputedTiming().endTime);
    animation.currentTime = Math.max(0, Math.min(time, end));
  }
  const skipped = new Promise((resolve) =>
    performance.addEventListener('owlet:skipped', resolve, { once: true }),
  );
  if (!tellHook('skip', ms)) await Promise.race([skipped, pause(capMs)]);
}

function scrollState() {
  const { scrollWidth, scrollHeight } = pageScroller() ?? { scrollWidth: 0, scrollHeight: 0 };
  const percent = (/** @type {number} */ at, /** @type {number} */ most) =>
    most > 0 ? Math.round((Math.abs(at) / most) * 100) : 0;
  return {
    horizontal_px: Math.round(scrollX),
    vertical_px: Math.round(scrollY),
    horizontal_percent: percent(scrollX, scrollWidth - innerWidth),
    vertical_percent: percent(scrollY, scrollHeight - innerHeight),
    page_width: scrollWidth,
    page_height: scrollHeight,
    viewport_width: innerWidth,
    viewport_height: innerHeight,
  };
}

/** The select whose list the browser is showing. No event tells of that. */
function openSelect() {
  const select = focusedElement();
  const isOpen =
    select instanceof HTMLSelectElement &&
    CSS.supports('selector(:open)') &&
    is(select, ':open') &&
    getComputedStyle(select).appearance !== 'base-select';
  if (!isOpen) return null;
  return {
    node: freshId(select),
    allow_multiple_selection: select.multiple,
    selected_index: select.selectedIndex,
    items: [...select.options].filter(isOffered).map((option) => ({
      index: option.index,
      label: optionText(option),
      enabled: !is(option, ':disabled'),
      checked: option.selected,
    })),
  };
}

/** @param {number} id @param {number[] | null} indices none only closes the list */
function answerSelect(id, indices) {
  const select = /** @type {HTMLSelectElement} */ (elementOf(id));
  if (indices && indices.length !== 1 && !select.multiple)
    throw new Refusal('bad_argument', 'this list takes exactly one index');
  const options = indices?.map((index) => {
    const option = select.options.item(index);
    if (option && isOffered(option) && !is(option, ':disabled')) return option;
    throw new Refusal('no_option', `has no enabled option at index ${index}`);
  });
  beginAction(select);
  select.blur();
  select.focus();
  if (!options) return;
  select.selectedIndex = -1;
  for (const option of options) option.selected = true;
  announceChange(select);
}

/** @param {number[]} ids @returns the part of each element that is on this frame's screen */
const boxesOf = (ids) =>
  ids.map((id) => {
    const element = knownById.get(id)?.node;
    if (!(element instanceof Element)) return null;
    const box = intersect(boxOf(standInFor(element) ?? element), viewport());
    const { left: x, top: y, right, bottom } = box;
    return areaOf(box) > 0 && element !== document.body
      ? { x, y, width: right - x, height: bottom - y }
      : null;
  });
