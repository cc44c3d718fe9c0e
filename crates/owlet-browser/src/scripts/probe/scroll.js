// Scrolls whatever a person's wheel would: the page, or else the pane that fills most of the screen.

/** @param {Element} element @param {'x' | 'y'} axis */
const scrollsAlong = (element, axis) =>
  !scrollsViewport(element) && scrollAxes(element, getComputedStyle(element))[axis];

/** @param {'x' | 'y'} axis @returns {Element} a scroller, or a frame to ask in turn */
function mainScroller(axis) {
  const page = pageScroller();
  const hidden = axis === 'x' ? page.scrollWidth - innerWidth : page.scrollHeight - innerHeight;
  const cover = findCover();
  if (hidden > 50 && !cover) return page;
  const walk = new Walk(viewport()).start();
  const ids = walk.items.flatMap(
    (item) => item.frame?.id ?? (item.control?.role === 'pane' ? item.control.id : []),
  );
  const candidates = ids
    .map((id) => /** @type {Element} */ (nodeOf(id)))
    .filter((it) => isFrame(it) || scrollsAlong(it, axis));
  const shown = (/** @type {Element} */ element) => areaOf(intersect(boxOf(element), viewport()));
  const [largest] = candidates.sort((a, b) => shown(b) - shown(a));
  const isMinor =
    !largest || (hidden > 0 && !walk.surfaces.covered && shown(largest) < areaOf(viewport()) / 4);
  return isMinor ? page : largest;
}

/** @param {number | null} id an element in the pane to scroll @param {number} x @param {number} y */
function scrollPane(id, x, y) {
  const axis = Math.abs(x) > Math.abs(y) ? 'x' : 'y';
  const around = id === null ? null : selfAndAncestors(elementOf(id));
  const scroller = around
    ? (around.find((it) => isFrame(it) || scrollsAlong(it, axis)) ?? pageScroller())
    : mainScroller(axis);
  if (isFrame(scroller)) return { frame: idOf(scroller) };
  beginAction();
  const [left, top] = [scroller.scrollLeft, scroller.scrollTop];
  scroller.scrollBy({ left: x, top: y, behavior: 'instant' });
  const moved = [scroller.scrollLeft - left, scroller.scrollTop - top].map(Math.round);
  if (changes && moved.some(Boolean)) changes.scrolled = true;
  return { moved };
}

/** @param {number} id */
function scrollToElement(id) {
  const drawn = requireDrawn(elementOf(id));
  beginAction();
  drawn.scrollIntoView({
    block: boxOf(drawn).height > innerHeight ? 'start' : 'center',
    inline: 'nearest',
    behavior: 'instant',
  });
}
