// What a person can see: rectangles, clipping, and text that is drawn but unreadable.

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

/** Whether an element's own text can be read. @param {Element} element @param {CSSStyleDeclaration} style */
function inkShows(element, style) {
  if (style.visibility !== 'visible' || parseFloat(style.fontSize) < 2) return false;
  if (element instanceof SVGElement) return true;
  const ink = style.webkitTextFillColor;
  if (/(^rgba\(.*,|\/) 0(\.0[0-4]\d*)?\)$/.test(ink)) {
    if (parseFloat(style.webkitTextStrokeWidth) > 0) return true;
    const isPainted = selfAndAncestors(element).some(
      (up) => getComputedStyle(up).backgroundClip === 'text',
    );
    return isPainted || (style.position === 'absolute' && liesOnCanvas(element));
  }
  return !matchesBackground(element, style, ink);
}

/** Document viewers draw a page on a canvas, and lay its words over it to be selected. @param {Element} element */
function liesOnCanvas(element) {
  const canvas = ancestorsOf(element)
    .slice(0, 3)
    .map((up) => up !== document.body && up.querySelector('canvas'))
    .find(Boolean);
  return !!canvas && encloses(boxOf(canvas), boxOf(element));
}

/** @param {string} a @param {string} b whether no eye could tell two computed colours apart */
function looksLike(a, b) {
  if (a === b || !a.startsWith('rgb(') || !b.startsWith('rgb(')) return a === b;
  const [one, other] = [a, b].map((colour) => colour.slice(4, -1).split(','));
  return one.every((channel, index) => Math.abs(+channel - +other[index]) <= 5);
}

/** @type {WeakMap<Element, string>} the flat colour behind each element, for one look */
let backgrounds = new WeakMap();

/** @param {Element | null} element @returns {string} a colour, or nothing if it is not one flat colour */
function backgroundOf(element) {
  if (!element)
    return window === top && !matchMedia('(prefers-color-scheme: dark)').matches
      ? 'rgb(255, 255, 255)'
      : '';
  let colour = backgrounds.get(element);
  if (colour === undefined) {
    colour = getComputedStyle(element).backgroundColor;
    if (colour === 'rgba(0, 0, 0, 0)') colour = backgroundOf(parentOf(element));
    backgrounds.set(element, colour);
  }
  return colour;
}

/** @param {Element} element @param {CSSStyleDeclaration} style @param {string} ink */
function matchesBackground(element, style, ink) {
  if (!looksLike(ink, backgroundOf(element)) || style.textShadow !== 'none') return false;
  // Something else may be painted between the text and that colour.
  for (const up of selfAndAncestors(element)) {
    const { backgroundImage, backgroundColor, position, display, colorScheme } =
      getComputedStyle(up);
    if (backgroundImage !== 'none' || colorScheme === 'dark') return false;
    if (['::before', '::after'].some((pseudo) => getComputedStyle(up, pseudo).content !== 'none'))
      return false;
    if (looksLike(ink, backgroundColor)) break;
    if (position !== 'static' || display === 'grid') return false;
  }
  const { left: x, top: y, width, height } = boxOf(element);
  return document
    .elementsFromPoint(x + width / 2, y + height / 2)
    .every((hit) => holds(hit, element) || holds(element, hit));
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

/**
 * A quick yes where some nodes plainly show a lot of text. A no proves nothing.
 * @param {Node[]} nodes @param {number} enough characters
 */
function showPlenty(nodes, enough) {
  let steps = 0;
  for (const root of nodes) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      if (++steps > 2000) return false;
      const length = node.nodeValue?.trim().length;
      const isShown =
        length &&
        node.parentElement?.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (isShown && (enough -= length) <= 0) return true;
    }
  }
  return false;
}

/**
 * The first visible words of some nodes, at a bounded cost.
 * @param {Node[]} nodes @param {number} limit characters
 * @returns {{text: string, hasContent: boolean, whole: boolean}} `whole` if all was read
 */
function firstWords(nodes, limit) {
  const stack = nodes.slice(0, limit).reverse();
  let [text, hasContent, steps] = ['', false, 0];
  for (let node; text.length < limit && steps < 400 && (node = stack.pop()); steps++) {
    if (node instanceof Text) {
      const parent = node.data.trim() && parentOf(node);
      if (parent && inkShows(parent, getComputedStyle(parent)))
        text += node.data.slice(0, limit * 4).replace(/\s+/g, ' ');
    } else if (node instanceof Element && !NEVER_DRAWN.has(tagOf(node))) {
      const style = getComputedStyle(node);
      const box = boxOf(node);
      const isCollapsed = !box.height && style.overflowY !== 'visible' && !scrollsViewport(node);
      const isGone =
        box.right < -1000 || (isCollapsed && !(style.position === 'static' && holdsFloat(node)));
      if (
        style.display === 'none' ||
        isGone ||
        (isErased(style, box) && !isUnderlay(node, style, box))
      )
        continue;
      if (style.display !== 'inline') text += text.endsWith(' ') ? '' : ' ';
      if (
        is(
          node,
          'input, select, textarea, button, a[href], img, canvas, video, iframe, embed, object, svg',
        )
      )
        hasContent = true;
      if (!is(node, 'select, textarea, iframe, canvas'))
        stack.push(...childrenOf(node).slice(0, 400).reverse());
    }
  }
  const whole = !stack.length && nodes.length <= limit && text.length < limit;
  return { text: squash(text), hasContent: hasContent || !whole || /\S/.test(text), whole };
}
