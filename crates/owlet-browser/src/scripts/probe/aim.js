// Finds the point at which the pointer reaches an element, and checks that a press arrives there.

/** Once a press has missed, the rest of that click is kept from the page too. */
const PRESS_EVENTS = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'dblclick',
  'auxclick',
  'contextmenu',
];

/** @type {{element: Element, box: Box, outcome: 'awaited' | 'hit' | 'missed'} | null} */
let press = null;

/** @param {Event} event */
function checkPress(event) {
  if (!press || !event.isTrusted || !(event instanceof MouseEvent)) return;
  const { element, box } = press;
  // Pressing can itself move the element, as when a field loses the focus and shows an error.
  const hasSlipped = () =>
    element.isConnected &&
    ((isDrawn(element) && Math.abs(boxOf(element).top - box.top) > 2) || isStyledPicture(element));
  if (
    press.outcome === 'awaited' ||
    (press.outcome === 'hit' && event.type === 'pointerup' && hasSlipped())
  ) {
    // From out here, a closed shadow root hides the real target.
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const hit = shadowOf(target) ? elementAt(event.clientX, event.clientY) : target;
    press.outcome = !element.isConnected || reaches(hit, element) ? 'hit' : 'missed';
  }
  if (press.outcome === 'missed') {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** A style may swap such a picture under the pointer, and it has no size until it has loaded. @param {Element} element */
const isStyledPicture = (element) =>
  element.checkVisibility({ visibilityProperty: true }) &&
  getComputedStyle(element).content.startsWith('url(');

const listenForPresses = () =>
  PRESS_EVENTS.forEach((type) => addEventListener(type, checkPress, true));
// Before any of the page's own listeners.
listenForPresses();

/** @returns {boolean} whether a press was expected and went elsewhere */
function endPress() {
  const missed = press?.outcome === 'missed';
  press = null;
  return missed;
}

/** @param {Element | null} hit @param {Element} element */
function reaches(hit, element) {
  if (!hit) return false;
  if (holds(element, hit) || labelsOf(element).some((label) => holds(label, hit))) return true;
  const standIn = standInFor(element);
  if (standIn && holds(standIn, hit)) return true;
  // A restyled checkbox may lie under the picture that is drawn for it.
  if (
    isToggle(element) &&
    hit.parentElement === element.parentElement &&
    areaOf(boxOf(hit)) < 5000 &&
    !controlRole(hit) &&
    !hit.textContent
  )
    return hasOwnPress(hit) || hasOwnPress(hit.parentElement ?? hit);
  // Slotted text is hit as its host, and a label may lie under its own control.
  if (element instanceof HTMLLabelElement && hit === element.control) return true;
  return !!shadowOf(hit) && holds(hit, element) && !!element.querySelector('slot');
}

/** @param {Element} drawn @param {Element} element @returns {[number, number] | Element | null} a point, or what is in the way */
function findPoint(drawn, element) {
  /** @type {Element | null} */
  let obstacle = null;
  /** @type {[number, number] | undefined} */
  let onInnerControl;
  const rects = rectsOf(drawn)
    .map((rect) => intersect(rect, viewport()))
    .filter(areaOf);
  for (const point of rects
    .slice(0, 4)
    .flatMap((rect) => pointsIn(rect, [0.5, 0.15, 0.85, 0.03]))) {
    const hit = elementAt(...point);
    if (!hit || !reaches(hit, element)) {
      obstacle ??= hit;
      continue;
    }
    const path = selfAndAncestors(hit);
    const between = path.slice(0, Math.max(0, path.indexOf(drawn)));
    if (!between.some((inner) => inner !== element && (controlRole(inner) || hasOwnPress(inner))))
      return point;
    onInnerControl ??= point;
  }
  return onInnerControl ?? obstacle;
}

/** @param {Element} obstacle the layer that it is part of says more than the piece that was hit */
function describeCover(obstacle) {
  const layer = selfAndAncestors(obstacle).find((up) =>
    /^(fixed|absolute|sticky)$/.test(getComputedStyle(up).position),
  );
  return describe(layer ?? obstacle);
}

/** @param {Element} element @returns {Element} what is drawn for it */
function requireDrawn(element) {
  const drawn = standInFor(element) ?? element;
  if (!isDrawn(drawn)) throw new Refusal('not_visible', 'is hidden');
  return drawn;
}

/** @param {Element} element */
function requireEnabled(element) {
  const control = element instanceof HTMLLabelElement ? element.control : element.closest('button');
  if (isDisabled(control ?? element)) throw new Refusal('disabled', 'is disabled');
}

/** Scrolls until the pointer can reach the element. @param {Element} element */
function pointOn(element) {
  const drawn = requireDrawn(element);
  const isMoving = (/** @type {Element} */ up) => up.getAnimations().some(movesContent);
  if (selfAndAncestors(drawn).some(isMoving)) throw new Refusal('moving', 'is still moving');
  let found = findPoint(drawn, element);
  const scrolled = !Array.isArray(found);
  for (const block of /** @type {const} */ (['center', 'end', 'start'])) {
    if (Array.isArray(found)) break;
    drawn.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    found = findPoint(drawn, element);
  }
  if (Array.isArray(found)) return { x: found[0], y: found[1], scrolled };
  if (!found)
    throw new Refusal('not_visible', 'is outside the part of the page that can be scrolled to');
  if (holds(found, drawn))
    throw new Refusal('not_visible', 'is clipped away or takes no pointer input');
  throw new Refusal('covered', describeCover(found));
}

/** The keyboard could reach a field behind a modal, but a person would not. @param {Element} field */
function requireUncovered(field) {
  const cover = findCover();
  if (cover && !holds(cover, field) && isDrawn(field)) pointOn(field);
}

/** Readies an action on an element. @param {number} id @param {'press' | 'drag' | 'hover'} how */
async function aim(id, how) {
  const element = elementOf(id);
  if (how !== 'hover') requireEnabled(element);
  if (element instanceof HTMLOptionElement)
    throw new Refusal('unfit', 'is an option; use browser_pick on its select');
  // While a select's list is open, a click goes through it to whatever lies beneath.
  const focused = focusedElement();
  if (
    focused instanceof HTMLSelectElement &&
    CSS.supports('selector(:open)') &&
    is(focused, ':open')
  )
    focused.blur();
  let point = pointOn(element);
  if (point.scrolled && scriptsRun()) {
    // Scroll handlers may move things, and their work is not the action's.
    await nextFrame();
    point = { ...pointOn(elementOf(id)), scrolled: true };
  }
  beginAction(element);
  if (how === 'hover') before.shownNearby = countShownNear(element);
  listenForPresses();
  press = how === 'press' ? { element, box: boxOf(element), outcome: 'awaited' } : null;
  return point;
}

/** @param {Element} frame @returns {{x: number, y: number, scale: number}} where its content starts */
function originOf(frame) {
  const box = boxOf(frame);
  const style = getComputedStyle(frame);
  const scale = box.width / /** @type {HTMLElement} */ (frame).offsetWidth || 1;
  const x = box.left + (frame.clientLeft + parseFloat(style.paddingLeft)) * scale;
  return { x, y: box.top + (frame.clientTop + parseFloat(style.paddingTop)) * scale, scale };
}

/**
 * Carries a point from a child frame into this one, scrolling to it if need be.
 * @param {[number, number, number]} target the frame's id, and the point @param {boolean} scrolledInside
 */
async function aimThrough([id, x, y], scrolledInside) {
  // A frame in another process scrolls its parents later, and input finds it by what was last drawn.
  if (scrolledInside) await twoFrames();
  const frame = elementOf(id);
  requireDrawn(frame);
  const locate = () => {
    const origin = originOf(frame);
    return { x: origin.x + x * origin.scale, y: origin.y + y * origin.scale };
  };
  const hit = () => elementAt(locate().x, locate().y);
  const scrolled = hit() !== frame;
  if (scrolled) frame.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  if (hit() !== frame) scrollBy({ top: locate().y - innerHeight / 2, behavior: 'instant' });
  const obstacle = hit();
  if (obstacle !== frame) {
    throw obstacle
      ? new Refusal('covered', describeCover(obstacle))
      : new Refusal('not_visible', 'is out of reach');
  }
  if (scrolled) await twoFrames();
  return { ...locate(), scrolled: scrolled || scrolledInside };
}

/**
 * Where to let go of a drag. No hit test: the thing dragged will cover the spot.
 * @param {number} id @param {number | null} sourceId if it is in this frame @param {boolean} mayScroll
 */
function dropPoint(id, sourceId, mayScroll) {
  const target = requireDrawn(/** @type {Element} */ (mayScroll ? nodeOf(id) : elementOf(id)));
  if (mayScroll) target.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  const shown = intersect(boxOf(target), viewport());
  const [[x, y]] = pointsIn(shown, [0.5]);
  if (
    !mayScroll &&
    (!areaOf(shown) ||
      !document
        .elementsFromPoint(x, y)
        .some(
          (hit) => holds(hit, target) && hit !== document.body && hit !== document.documentElement,
        ))
  ) {
    return null;
  }
  // A sortable list reorders once the middle of an item is passed.
  const source = sourceId === null ? null : /** @type {Element} */ (nodeOf(sourceId));
  const isSorting =
    source &&
    tagOf(source) === tagOf(target) &&
    source.classList[0] === target.classList[0] &&
    !(source instanceof SVGElement);
  const from = boxOf(isSorting ? source : target);
  const past = (/** @type {number} */ distance, /** @type {number} */ size) =>
    Math.abs(distance) > 4 ? (Math.sign(distance) * size) / 5 : 0;
  const { left, top, width, height } = boxOf(target);
  return [x + past(left - from.left, width), y + past(top - from.top, height)];
}
