// Elements that have no role, and still react to the pointer.

/** Characters of text up to which a clickable element is named by all of it. */
const SHORT_LABEL = 160;

/** @param {Element} element */
const hasOwnPress = (element) => hearsPresses.has(element) || attr(element, 'onclick') !== null;

/** Whether an element with no role still reacts to the pointer. @param {Seen} seen @param {Place} place @param {Place} inner */
function takesClicks({ element, box }, place, inner) {
  if (isBody(element) || parentNodeOf(element) === document) return false;
  // A list of floats has no height of its own.
  if (areaOf(box) < 4) return hearsPresses.has(element) && holdsLikeItems(element);
  // A menu that opens on hover has only its hidden list to show for it.
  const list =
    tagOf(element) === 'li' && element.childElementCount === 1 && element.lastElementChild;
  if (list && is(list, 'ul') && !list.checkVisibility({ visibilityProperty: true })) return true;
  if (hearsKeys.has(element) && is(element, '[tabindex]:not([tabindex^="-"])')) return true;
  if (place.delegates || hearsPresses.has(element) || (inner.pointer && !place.pointer))
    return true;
  return is(
    element,
    'a:not([href], [name], [id], :empty, :has(a, button, input)), [onclick], [onmouseenter], [onmousedown], [ondblclick], [draggable=true], [tabindex]:is([role=gridcell], [aria-haspopup], [aria-expanded], [aria-sort], [role=menu] > *)',
  );
}

/** @param {Element} element whether it is a list of like things, each of which a click would pick */
function holdsLikeItems(element) {
  const items = childrenOf(element).filter((child) => child instanceof Element);
  const [first] = items;
  if (items.length < 2 || !is(first, 'li, tr, [class], [role]') || is(first, 'td, th'))
    return false;
  const kind = (/** @type {Element} */ item) =>
    `${tagOf(item)} ${is(item, 'li, tr') ? '' : item.classList[0]}`;
  return items.every((item) => kind(item) === kind(first));
}

/** @param {Walk} walk @param {Seen} seen @param {Place} place @param {Place} inner */
function drawClickable(walk, seen, place, inner) {
  const { element, box } = seen;
  if (!place.delegates && holdsLikeItems(element))
    return drawPlain(walk, seen, { ...inner, delegates: true });
  const [start, controls] = [walk.items.length, walk.controls];
  walk.items.push('break');
  drawPlain(walk, seen, { ...inner, noIcons: areaOf(box) < 20000 });
  const text = squash(textOfItems(walk.items.slice(start)));
  const isLeaf = walk.controls === controls;
  // A large box with a listener and no hand cursor is only listening on behalf of what is in it.
  const isSmall = areaOf(box) < areaOf(viewport()) / 4 && text.length <= SHORT_LABEL * 2;
  const isTarget = isLeaf
    ? isSmall || inner.pointer
    : (inner.pointer || is(element, '[onclick], [draggable=true], [role=gridcell]')) && !!text;
  if (!isTarget) return void walk.items.splice(start, 1);
  walk.controls++;
  walk.run = null;
  const item = controlItem(walk, element, 'clickable');
  if (isLeaf && walk.floatOver(element, box)) item.control.state.flags.push('covered');
  const content = walk.items.slice(start + 1);
  const texts = content.filter((part) => part.text);
  const [first, last] = [content.indexOf(texts[0]), content.indexOf(texts.at(-1))];
  const isOneLine = !content
    .slice(first, last)
    .some((part) => part === 'break' || part === 'close');
  walk.items[start] = item;
  if (isLeaf && text.length <= SHORT_LABEL && isOneLine)
    return dropRepeats(walk, start, item.control.name, true);
  // A card or a row goes by its first words, and keeps its own lines.
  item.control.name = shorten(squash(texts[0]?.text.text) || item.control.name, 60);
  if (texts.length && !place.inGrid && item.control.name === squash(texts[0].text.text))
    walk.items.splice(start + 1 + first, 1);
}
