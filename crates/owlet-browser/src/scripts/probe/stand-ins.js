// Widget libraries hide the real input and draw their own. What they draw stands in for it.

const RESTYLED = 'input:is([type=checkbox], [type=radio], [type=file])';
/** Hidden inputs that still take the keyboard. Plain text fields are left out: those are traps for bots. */
const DRIVEN_BY_KEYS =
  ':is(input:is([type=checkbox], [type=radio], [type=range], [role=combobox]), textarea[aria-label]):not([aria-hidden=true], [tabindex="-1"])';

/** @param {Element | null} element */
function isTiny(element) {
  const box = element && boxOf(element);
  return !!box && (box.width <= 4 || box.height <= 4);
}

/** @param {Element} control */
function isConcealed(control) {
  if (
    isTiny(control) ||
    boxOf(control).right <= 0 ||
    !control.checkVisibility({ visibilityProperty: true })
  )
    return true;
  const wrapper = control.parentElement;
  return !!wrapper && isTiny(wrapper) && isErased(getComputedStyle(wrapper), boxOf(wrapper));
}

/** @param {Element} control @returns {Element | undefined} its label, or else the box around it */
function standInFor(control) {
  if (!is(control, `${RESTYLED}, ${DRIVEN_BY_KEYS}`) || !isConcealed(control)) return undefined;
  const takesKeys =
    is(control, DRIVEN_BY_KEYS) && control.checkVisibility({ visibilityProperty: true });
  const label = labelsOf(control).find(
    (it) => isDrawn(it) && (is(control, RESTYLED) || (takesKeys && it.contains(control))),
  );
  return (
    label ??
    (takesKeys && !(is(control, RESTYLED) && labelsOf(control).length)
      ? ancestorsOf(control)
          .slice(0, 3)
          .find((up) => !isTiny(up) && !isBody(up))
      : undefined)
  );
}

/** Whether it is drawn, or something is drawn for it. @param {Element} element */
const isShown = (element) => isDrawn(standInFor(element) ?? element);

/** Lists a hidden input, which `element` is or wraps, if the box around it stands in. @param {Walk} walk @param {Element} element @param {Place} place */
function drawConcealed(walk, element, place) {
  const control = is(element, DRIVEN_BY_KEYS) ? element : element.firstElementChild;
  const standIn = control && !place.covered && walk.stage === 'inside' && standInFor(control);
  if (
    !control ||
    !standIn ||
    standIn instanceof HTMLLabelElement ||
    !holds(standIn, parentOf(element))
  )
    return;
  if (!overlaps(boxOf(standIn), place.clip.view) || !overlaps(boxOf(standIn), place.clip.reach))
    return;
  walk.controls++;
  walk.emit(controlItem(walk, control, controlRole(control)));
}

/**
 * Whether a transparent element is still there for the user: a control laid over its own picture,
 * a row's button that shows on hover, or a section that fades in when it is scrolled to.
 * @param {Element} element @param {CSSStyleDeclaration} style @param {Box} box
 */
function isUnderlay(element, style, box) {
  if (box.width <= 4 || box.height <= 4 || +style.opacity >= 0.05) return false;
  if (is(element, `select, ${RESTYLED}, input[type=range]`)) return true;
  if (box.top >= innerHeight) return style.position !== 'absolute' && fadesIn(style);
  const isOverlaid =
    is(element, 'input') &&
    style.position === 'absolute' &&
    encloses(boxOf(parentOf(element) ?? element), box) &&
    element.parentElement !== document.body;
  const isRowAction =
    !!element.closest('li, tr') &&
    (is(element, 'button') || (!!element.querySelector(':scope > button') && box.height < 64));
  return (isOverlaid || isRowAction) && holds(element, elementAt(...pointsIn(box, [0.5])[0]));
}

/** @param {CSSStyleDeclaration} style */
const fadesIn = (style) =>
  /opacity|all/.test(style.transitionProperty) && parseFloat(style.transitionDuration) > 0;
