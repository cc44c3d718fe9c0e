// Elements that are taken out of the flow: those pinned to the screen, and a cover over the page.

/** Tags that pages position; leaving out the rest keeps the scan of a long document short. */
const MAY_FLOAT =
  ':not(span, p, a, li, td, th, tr, dd, dt, dl, em, b, i, code, pre, strong, br, option, cite, svg *), a[class*=" "], [style*=fixed]';

/** @type {{version: number, elements: Element[], set: Set<Element>}} */
let floating = { version: -1, elements: [], set: new Set() };

/** @returns {Element[]} the drawn elements whose position is fixed or absolute */
function floatingElements() {
  if (floating.version !== currentVersion()) {
    const floats = (/** @type {Element} */ element) =>
      /^(fixed|absolute)$/.test(getComputedStyle(element).position);
    const elements = queryAllRoots(MAY_FLOAT).filter(
      (element) => element.checkVisibility() && floats(element),
    );
    floating = { version: currentVersion(), elements, set: new Set(elements) };
  }
  return floating.elements;
}

/** @param {Element} element */
const holdsFloat = (element) => floatingElements().some((float) => element.contains(float));

/** As of the last scan, which each walk starts with. */
const floatingSet = () => floating.set;

function floatsOnScreen() {
  const screen = viewport();
  const floats = floatingElements().map((element) => ({ element, box: boxOf(element) }));
  return floats.filter(({ box }) => overlaps(box, screen));
}

/** @param {Element[]} elements @returns {Set<Element>} all their ancestors, which must not be skipped as off screen */
function holdersOf(elements) {
  const holders = new Set();
  for (const element of elements) {
    for (let up = parentOf(element); up && !holders.has(up); up = parentOf(up)) holders.add(up);
  }
  return holders;
}

/** @param {Element} element */
const depthOf = (element) => parseInt(getComputedStyle(element).zIndex) || 0;

/** @returns {Element | undefined} the topmost modal dialog, or layer that takes every click */
function findCover() {
  const modals = queryAllRoots('dialog:modal');
  if (modals.length) return modals.find((modal) => holds(modal, elementAt(1, 1))) ?? modals.at(-1);
  const screen = viewport();
  const covers = floatingElements().filter((element) => {
    const box = boxOf(element);
    if (areaOf(intersect(box, screen)) < 0.95 * areaOf(screen) || depthOf(element) < 0)
      return false;
    return (
      getComputedStyle(element).position === 'fixed' ||
      box.height >= pageScroller().scrollHeight - 1
    );
  });
  if (!covers.length) return undefined;
  const corners = pointsIn(screen, [0.03, 0.97]).map(([x, y]) => elementAt(x, y));
  return covers.findLast((cover) => corners.filter((hit) => holds(cover, hit)).length >= 2);
}

/** @param {Rect} rect @param {number[]} shares @returns {[number, number][]} a grid of points */
const pointsIn = (rect, shares) =>
  shares.flatMap((down) =>
    shares.map(
      (across) =>
        /** @type {[number, number]} */ ([
          rect.left + (rect.right - rect.left) * across,
          rect.top + (rect.bottom - rect.top) * down,
        ]),
    ),
  );

/** Whether an element outside the cover is drawn over it. @param {Element} element @param {Box} box @param {Element} cover */
function liesOver(element, box, cover) {
  const style = getComputedStyle(element);
  const isInFlow =
    style.position === 'static' &&
    style.transform === 'none' &&
    style.zIndex === 'auto' &&
    style.isolation === 'auto';
  if (isInFlow || !areaOf(box) || holds(element, cover)) return false;
  if (!overlaps(box, viewport()) || style.pointerEvents === 'none') {
    const follows = cover.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    return !is(cover, ':modal') && depthOf(element) + (follows ? 0.5 : 0) > depthOf(cover);
  }
  const hits = pointsIn(intersect(box, viewport()), [0.1, 0.5, 0.9]).map(([x, y]) =>
    elementAt(x, y),
  );
  return !hits.some((hit) => holds(cover, hit)) && hits.some((hit) => holds(element, hit));
}
