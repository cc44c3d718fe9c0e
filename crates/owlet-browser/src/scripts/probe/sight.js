// What a person can see: rectangles, and what clips or erases them.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Rect */
/**
 * @typedef {object} Clip
 * @property {Rect} view what is on screen
 * @property {Rect} reach what scrolling could bring on screen
 */

/** @type {Rect} */
const EVERYWHERE = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 };
const NEVER_DRAWN = new Set([
  'head',
  'script',
  'style',
  'template',
  'noscript',
  'link',
  'meta',
  'title',
  'defs',
  'desc',
  'area',
  'owlet-overlay',
]);

/** @typedef {Rect & {width: number, height: number}} Box */

/** Copied out, since each read of a `DOMRect` is a call into the browser. @param {Element} element @returns {Box} */
function boxOf(element) {
  const { left, top, width, height } = clientRectOf(element);
  return { left, top, right: left + width, bottom: top + height, width, height };
}

/** @returns {Rect} */
const viewport = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
/** @param {Rect} a @param {Rect} b @returns {Rect} */
const intersect = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});
/** @param {Rect} rect */
const areaOf = (rect) => Math.max(0, rect.right - rect.left) * Math.max(0, rect.bottom - rect.top);
/** @param {Rect} a @param {Rect} b */
const overlaps = (a, b) =>
  Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
  Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
/** @param {Rect} outer @param {Rect} inner */
const encloses = (outer, inner) =>
  inner.left >= outer.left &&
  inner.right <= outer.right &&
  inner.top >= outer.top &&
  inner.bottom <= outer.bottom;

const pageScroller = () => document.scrollingElement ?? document.documentElement;

/** @param {Element} element @param {Rect} box @returns {Rect} all that the element can scroll through */
function scrollArea(element, box) {
  const hidden = element.scrollWidth - element.clientWidth;
  const style = getComputedStyle(element === pageScroller() ? (document.body ?? element) : element);
  const direction = style.display.endsWith('flex') ? style.flexDirection : '';
  const startsAtRight = (style.direction === 'rtl') !== (direction === 'row-reverse');
  const left = box.left - element.scrollLeft - (startsAtRight ? hidden : 0);
  const startsAtEnd = direction === 'column-reverse';
  const top =
    box.top - element.scrollTop - (startsAtEnd ? element.scrollHeight - element.clientHeight : 0);
  const width = Math.max(element.scrollWidth, box.right - box.left);
  return {
    left,
    top,
    right: left + width,
    bottom: top + Math.max(element.scrollHeight, box.bottom - box.top),
  };
}

/** The root's overflow, and the body's in its place, belongs to the viewport. @param {Element} element */
const scrollsViewport = (element) =>
  element === document.documentElement ||
  (element === document.body && getComputedStyle(document.documentElement).overflow === 'visible');

/** @param {Element} element @param {string} overflow */
const letsScroll = (element, overflow) =>
  overflow === 'auto' ||
  overflow === 'scroll' ||
  (overflow === 'hidden' && hearsWheel.has(element));

/** @param {Element} element @param {CSSStyleDeclaration} style @returns {{x: boolean, y: boolean}} */
const scrollAxes = (element, style) => ({
  x: letsScroll(element, style.overflowX) && element.scrollWidth > element.clientWidth + 1,
  y: letsScroll(element, style.overflowY) && element.scrollHeight > element.clientHeight + 1,
});

/**
 * The clip for the children of an element whose overflow is not visible.
 * @param {Element} element @param {CSSStyleDeclaration} style @param {Box} box @param {Clip} outer
 * @returns {Clip}
 */
function clipInside(element, style, box, outer) {
  const { left, right } = style.overflowX === 'visible' ? EVERYWHERE : box;
  const { top, bottom } = style.overflowY === 'visible' ? EVERYWHERE : box;
  // A collapsed box still has the height of its borders.
  const isShut = box.height < 12 && style.overflowY !== 'visible' && element.clientHeight === 0;
  const edges = { left, top, right, bottom: isShut ? top : bottom };
  const reach = intersect(outer.reach, edges);
  const axes = scrollAxes(element, style);
  if ((axes.x || axes.y) && areaOf(reach) > 1) {
    const area = scrollArea(element, box);
    if (axes.x) Object.assign(reach, { left: area.left, right: area.right });
    if (axes.y) Object.assign(reach, { top: area.top, bottom: area.bottom });
  }
  return { view: outer.view === EVERYWHERE ? EVERYWHERE : intersect(outer.view, edges), reach };
}

/** Whether the element and all in it are erased. @param {CSSStyleDeclaration} style @param {Box} box */
function isErased(style, box) {
  if (+style.opacity < 0.05 || style.filter.includes('opacity(0)')) return true;
  if (box.width <= 1 && (box.width > 0 || box.height > 0) && style.overflowX !== 'visible') {
    return !/^(contents|inline)$/.test(style.display);
  }
  const { clipPath } = style;
  if (clipPath !== 'none' && clipsAll(clipPath, box)) return true;
  return style.position === 'absolute' && /^rect\(([01]px,? ?){4}\)$/.test(style.clip);
}

/** @param {string} path a computed `clip-path` @param {Box} box */
function clipsAll(path, box) {
  const lengths = path.split(' round ')[0].match(/-?[\d.]+(px|%)/g) ?? [];
  const share = (/** @type {string} */ length, /** @type {number} */ whole) =>
    parseFloat(length) / (length.endsWith('%') ? 100 : whole);
  if (path.startsWith('inset(') && !path.includes('calc')) {
    const [top, right = top, bottom = top, left = right] = /** @type {string[]} */ (lengths);
    return (
      share(top, box.height) + share(bottom, box.height) >= 1 ||
      share(left, box.width) + share(right, box.width) >= 1
    );
  }
  const isFlat = (/** @type {number} */ axis) =>
    new Set(lengths.filter((_, index) => index % 2 === axis).map(parseFloat)).size === 1;
  return path.startsWith('polygon(') ? isFlat(0) || isFlat(1) : /^circle\(0(px|%)?[ )]/.test(path);
}

/** Whether a card that shows only its front is turned away. @param {Element} element */
function facesAway(element) {
  const turns = selfAndAncestors(element)
    .slice(0, 4)
    .filter((up) => new DOMMatrix(getComputedStyle(up).transform).m33 < 0);
  return turns.length % 2 === 1;
}

/** Whether an element takes up room and is not hidden, wherever it is scrolled to. @param {Element} element */
function isDrawn(element) {
  if (element instanceof HTMLOptionElement) return !!element.closest('select')?.checkVisibility();
  if (element instanceof HTMLAreaElement || getComputedStyle(element).display === 'contents')
    return rectsOf(element).length > 0;
  return element.checkVisibility({ visibilityProperty: true }) && rectsOf(element).length > 0;
}

/** @param {Node} node @param {number} [from] @param {number} [to] */
function rangeOver(node, from, to) {
  sharedRange.selectNodeContents(node);
  if (from !== undefined) sharedRange.setStart(node, from);
  if (to !== undefined) sharedRange.setEnd(node, to);
  return sharedRange;
}
const sharedRange = new Range();

/** @param {HTMLAreaElement} area @returns {Rect[]} its bounds on the image that uses its map */
function areaRects(area) {
  const image = queryAllRoots(`img[usemap="#${CSS.escape(area.closest('map')?.name ?? '')}"]`)[0];
  if (!image) return [];
  const box = boxOf(image);
  const numbers = area.coords.split(/[\s,]+/).map(Number);
  const [x, y, radius] = numbers;
  const points = /^circ/i.test(area.shape)
    ? [x - radius, y - radius, x + radius, y + radius]
    : numbers;
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, index) => index % 2 === axis));
  const bounds = {
    left: box.left + Math.min(...xs),
    top: box.top + Math.min(...ys),
    right: box.left + Math.max(...xs),
    bottom: box.top + Math.max(...ys),
  };
  return [points.length < 4 ? box : bounds].filter(areaOf);
}

/** The element's boxes or, if it has none with any area, those of its content. @param {Element} element */
function rectsOf(element) {
  if (element instanceof HTMLAreaElement) return areaRects(element);
  const own = [...element.getClientRects()].filter(areaOf);
  // An empty link is often stretched over its card by a pseudo-element.
  const card = !own.length && element instanceof HTMLAnchorElement && element.offsetParent;
  if (
    card &&
    ['::before', '::after'].some((it) => getComputedStyle(element, it).position === 'absolute')
  )
    return [boxOf(card)];
  if (own.length || getComputedStyle(element).overflow !== 'visible') return own;
  return [...rangeOver(shadowOf(element) ?? element).getClientRects()].filter(areaOf);
}
