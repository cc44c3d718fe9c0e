// Text that is drawn, and still cannot be read.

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
    .map((up) => !isBody(up) && up.querySelector('canvas'))
    .find(Boolean);
  return !!canvas && encloses(boxOf(canvas), boxOf(element));
}

/** @param {string} a @param {string} b whether no eye could tell two computed colours apart */
function looksLike(a, b) {
  if (a === b || !a.startsWith('rgb(') || !b.startsWith('rgb(')) return a === b;
  const [one, other] = [channelsOf(a), channelsOf(b)];
  return one.every((channel, index) => Math.abs(channel - other[index]) <= 5);
}

const channelsOf = cached(currentLook, (/** @type {string} */ colour) =>
  colour.slice(4, -1).split(',').map(Number),
);

const CLEAR = 'rgba(0, 0, 0, 0)';
/** @type {() => Map<Element, string>} */
const backgrounds = cachedValue(currentLook, () => new Map());

/** @param {Element} element @param {CSSStyleDeclaration} style @returns {string} a colour, or nothing if it is not one flat colour */
function backgroundOf(element, style) {
  const known = backgrounds();
  const passed = [];
  let colour = style.backgroundColor;
  for (let up = parentOf(element); up && colour === CLEAR; up = parentOf(up)) {
    colour = known.get(up) ?? getComputedStyle(up).backgroundColor;
    passed.push(up);
  }
  if (colour === CLEAR) {
    const isWhite = window === top && !matchMedia('(prefers-color-scheme: dark)').matches;
    colour = isWhite ? 'rgb(255, 255, 255)' : '';
  }
  for (const up of passed) known.set(up, colour);
  return colour;
}

/** @param {Element} element @param {CSSStyleDeclaration} style @param {string} ink */
function matchesBackground(element, style, ink) {
  if (!looksLike(ink, backgroundOf(element, style)) || style.textShadow !== 'none') return false;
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
