// Elements that are taken out of the flow: those pinned to the screen, and a cover over the page.

/** Tags that pages position; leaving out the rest keeps the scan of a long document short. */
const MAY_FLOAT =
  ':not(span, p, a, li, td, th, tr, dd, dt, dl, em, b, i, code, pre, strong, br, option, cite, svg *), a[class*=" "], [style*=fixed]';

/** Style can change while the tree does not, as when a checked box opens a dialog. */
let styleVersion = 0;

/** The drawn elements whose position is fixed or absolute. */
const floatingElements = cachedValue(
  () => `${currentShape()} ${styleVersion}`,
  () => queryAllRoots(MAY_FLOAT).filter((it) => it.checkVisibility() && floats(it)),
);

/** @param {Element} element */
const floats = (element) => /^(fixed|absolute)$/.test(getComputedStyle(element).position);

/** @param {Element} element */
const holdsFloat = (element) => floatingElements().some((float) => element.contains(float));

function floatsOnScreen() {
  const screen = viewport();
  const all = floatingElements().map((element) => ({ element, box: boxOf(element) }));
  return all.filter(({ box }) => overlaps(box, screen));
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

const allDialogs = cachedValue(currentShape, () => queryAllRoots('dialog'));

/**
 * The topmost modal dialog, or layer that takes every click.
 * @param {Element[]} [floating] if they are known, they may spare the hit tests
 */
function findCover(floating) {
  const modals = allDialogs().filter((dialog) => is(dialog, ':modal'));
  if (modals.length) return modals.find((modal) => holds(modal, elementAt(1, 1))) ?? modals.at(-1);
  if (floating && !floating.some(fillsScreen)) return undefined;
  const corners = pointsIn(viewport(), [0.03, 0.97]).map(([x, y]) => elementAt(x, y));
  const atCorners = corners.flatMap((hit) => (hit ? selfAndAncestors(hit) : []));
  const isAtTwo = (/** @type {Element} */ it) => atCorners.indexOf(it) < atCorners.lastIndexOf(it);
  return [...new Set(atCorners)].filter(isAtTwo).find(fillsScreen);
}

/** @param {Element} element */
function fillsScreen(element) {
  if (!floats(element) || depthOf(element) < 0) return false;
  const [box, screen] = [boxOf(element), viewport()];
  return (
    areaOf(intersect(box, screen)) >= 0.95 * areaOf(screen) &&
    (getComputedStyle(element).position === 'fixed' ||
      box.height >= pageScroller().scrollHeight - 1)
  );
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
