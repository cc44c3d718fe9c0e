// What a visible element becomes in a snapshot: a control, an image, a frame, a group, or only a gap.

/** @type {WeakSet<Element>} */
const checkedForShadow = new WeakSet();

/** @param {Walk} walk @param {Seen} seen @param {Place} place where it is @param {Place} inner where its children are */
function drawElement(walk, seen, place, inner) {
  const { element, style, display, box } = seen;
  const tag = tagOf(element);
  const flows = display === 'inline' || display === 'contents' || display.startsWith('ruby');
  const isSoft = !flows && sharesLine(seen);
  if (tag === 'br') return walk.gap(place);

  const isBar =
    (display.endsWith('flex') && style.flexDirection.startsWith('row')) || display === 'grid';
  if ((isBar || display === 'inline-block') && box.height < 64) inner.oneLine = true;
  inner.pointer = !place.inControl && style.cursor === 'pointer';
  inner.delegates = false;
  inner.struck ||= !place.inControl && style.textDecorationLine.includes('line-through');
  const group = place.covered ? undefined : groupOf(seen, place, inner);
  const gap = group && place.inGrid && gapBefore(element);
  if (gap) walk.items.push({ open: { cell: gap } }, 'close');
  if (group) walk.items.push({ open: group });
  else if (flows) setApart(walk, seen, 'Left');
  else walk.gap(place, isSoft);

  const shows =
    walk.stage === 'inside' &&
    style.visibility === 'visible' &&
    (areaOf(box) ? overlaps(box, place.clip.reach) : box.right >= place.clip.reach.left);
  if (shows && place.covered && controlRole(element)) walk.surfaces.covered = true;
  else if (shows && !place.covered) drawContent(walk, seen, place, inner);
  else if (!is(element, 'select, textarea, iframe, canvas, video')) walk.children(seen, inner);

  if (group) walk.items.push('close');
  else if (flows) setApart(walk, seen, 'Right');
  else walk.gap(place, isSoft);
}

/** Keeps inline text from running into its neighbour where the eye would part them. @param {Walk} walk @param {Seen} seen @param {'Left' | 'Right'} side */
function setApart(walk, { element, style }, side) {
  const last = walk.items.at(-1)?.text;
  if (!last || !/[\p{L}\p{N}]$/u.test(last.text)) return;
  const mark =
    side === 'Left' && !element.firstElementChild && { sup: '^', sub: '_' }[tagOf(element)];
  if (mark) last.text += mark;
  else if (parseFloat(style[`margin${side}`]) + parseFloat(style[`padding${side}`]) >= 4)
    last.text += ' ';
}

/** Whether a box stands beside its neighbours. @param {Seen} seen */
function sharesLine({ element, display, box }) {
  if (box.height >= 64) return false;
  if (display === 'table-cell') return true;
  if (!display.startsWith('inline')) return false;
  const parent = elementsIn(element)[1] && parentOf(element);
  return !parent || box.width < 0.6 * boxOf(parent).width;
}

/** @param {Seen} seen @param {Place} place @param {Place} inner @returns {object | string | undefined} */
function groupOf({ element }, place, inner) {
  const [tag, role] = [tagOf(element), statedRole(element)];
  const level = headingLevel(element);
  if (level) return { heading: level };
  if (tag === 'table' || /^(table|grid|treegrid)$/.test(role))
    inner.inGrid = holdsData(element, place.inGrid);
  else if (place.inGrid && (tag === 'tr' || role === 'row')) {
    // A row is read whole, or its cells would slip into the wrong columns.
    Object.assign(inner, unbounded(inner));
    return 'row';
  } else if (place.inGrid && (tag === 'td' || tag === 'th' || /cell$|header$/.test(role))) {
    return { cell: element instanceof HTMLTableCellElement ? element.colSpan : 1 };
  } else if (tag === 'li' && !place.oneLine && !place.inControl) return { item: numberOf(element) };
  const landmark = landmarkRole(element);
  return landmark
    ? { landmark: { role: landmark, name: shorten(statedName(element), 60) } }
    : undefined;
}

/** @param {Element} item @returns {number | null} */
function numberOf(item) {
  const list = item.parentElement;
  if (!(list instanceof HTMLOListElement) || !is(item, 'li') || list.reversed) return null;
  const { listStyleType, display } = getComputedStyle(item);
  if (listStyleType !== 'decimal' || display !== 'list-item') return null;
  const before = item.previousElementSibling;
  const previous =
    lastNumbered.item === before
      ? lastNumbered.number
      : list.start + [...list.children].indexOf(item) - 1;
  lastNumbered = { item, number: /** @type {HTMLLIElement} */ (item).value || previous + 1 };
  return lastNumbered.number;
}
/** @type {{item?: Element, number: number}} spares counting from the top for each item */
let lastNumbered = { number: 0 };

/** @param {Walk} walk @param {Seen} seen @param {Place} place @param {Place} inner */
function drawContent(walk, seen, place, inner) {
  const { element, box } = seen;
  const tag = tagOf(element);
  if (mayBeSealed(seen)) walk.sealed.push(element);
  const role = controlRole(element);
  if (role) return drawControl(walk, seen, role, inner);
  if (element instanceof HTMLLabelElement && element.control)
    return drawLabel(walk, seen, element.control, inner);
  if (isFrame(element)) return drawFrame(walk, seen, place);
  if (
    tag === 'canvas' ||
    tag === 'video' ||
    tag === 'audio' ||
    tag === 'embed' ||
    tag === 'object'
  ) {
    if (areaOf(box) < 900) return;
    walk.surfaces[tag !== 'canvas' ? 'plugins' : drawsWebgl.has(element) ? 'webgl' : 'canvas']++;
    return walk.emit(controlItem(walk, element, tag === 'object' ? 'embed' : tag));
  }
  if (seen.clips) drawPane(walk, seen);
  // Within a control, only a small part with a handler of its own is a thing apart.
  const isApart =
    place.controlArea &&
    areaOf(box) > 0 &&
    areaOf(box) < place.controlArea * 0.8 &&
    hasOwnPress(element);
  if (isApart || (!place.inControl && takesClicks(seen, place, inner)))
    drawClickable(walk, seen, place, inner);
  else drawPlain(walk, seen, inner);
}

/** @param {Walk} walk @param {Seen} seen @param {Place} inner */
function drawPlain(walk, seen, inner) {
  const { element, box } = seen;
  const tag = tagOf(element);
  const role = statedRole(element);
  if (tag === 'progress' || tag === 'meter' || role === 'progressbar') {
    const [now, most] = [
      attr(element, 'value') ?? attr(element, 'aria-valuenow'),
      attr(element, 'max') ?? attr(element, 'aria-valuemax'),
    ];
    const name = `progress ${statedName(element)} ${now ?? ''} ${now && most ? `of ${most}` : ''}`;
    if (areaOf(box))
      walk.emit({ image: { id: idOf(element), name: shorten(squash(name), LONGEST_NAME) } });
    if (role !== 'progressbar') return;
  } else if (tag === 'img' || tag === 'svg' || role === 'img') {
    const name = squash(
      statedName(element) || attr(element, 'alt') || svgTitle(element) || attr(element, 'title'),
    );
    if (box.width >= 100 && box.height >= 100 && (tag === 'img' || !element.querySelector('text')))
      walk.surfaces.images++;
    const isLoading = element instanceof HTMLImageElement && !element.complete;
    if (/[^\s.…]/.test(name) && (areaOf(box) > 4 || isLoading) && !inner.muted)
      walk.emit({ image: { id: idOf(element), name: shorten(name, LONGEST_NAME) } });
    const map = attr(element, 'usemap')?.slice(1);
    for (const area of map ? queryAllRoots(`map[name="${CSS.escape(map)}"] area[href]`) : []) {
      walk.emit({ control: { ...controlItem(walk, area, 'link').control, at: idOf(element) } });
    }
    if (tag === 'svg' && box.width < 40 && box.height < 40)
      return name ? undefined : drawIcon(walk, element, inner);
  } else if (!firstChildOf(element) && box.width > 4 && !inner.muted && !inner.inControl) {
    const text = withGenerated(element, '');
    if (/[\p{L}\p{N}]{2}/u.test(text)) walk.emit({ text: { id: idOf(element), text } });
    else drawIcon(walk, element, inner);
  }
  if (tag === 'text') walk.gap(inner, true);
  walk.children(seen, inner);
}

/** An icon may be all that a cell or a sentence says. @param {Walk} walk @param {Element} element @param {Place} place */
function drawIcon(walk, element, place) {
  if (element instanceof SVGGeometryElement) return;
  if (place.muted || place.inControl || place.pointer || place.noIcons) return;
  const around = element.closest('td, [role=gridcell]') ?? ancestorsOf(element)[1];
  const isDecoration =
    (is(element, 'svg') || attr(element, 'aria-hidden') === 'true') &&
    !!around &&
    !!firstWords([around], 1).text;
  const name = !isDecoration && (statedName(element) || iconHint(element));
  // A long guess is the name of a component, not of a picture.
  if (name && (statedName(element) || name.split(' ').length < 3 || is(element, '[title]')))
    walk.emit({ image: { id: idOf(element), name: shorten(name, 60) } });
}

/** @param {Walk} walk @param {Element} element @param {string} role */
function controlItem(walk, element, role) {
  if (is(element, 'input, select, textarea')) walk.watched.push(element);
  const firm = firmName(element, role);
  const name = nameOf(element, role, firm);
  return {
    control: {
      id: controlId(element, role, firm),
      role,
      name,
      state: stateOf(element, role, name),
    },
  };
}

/** @param {string} text */
const bare = (text) => text.replace(/\s+/g, '').toLowerCase();

/** @param {any[]} items */
const textOfItems = (items) =>
  items.map((item) => item.text?.text ?? item.image?.name ?? '').join('');

/** @param {Walk} walk @param {Seen} seen @param {string} role @param {Place} inner */
function drawControl(walk, seen, role, inner) {
  const { element, box } = seen;
  const isNative = is(element, 'input, select, textarea');
  if (isNative && (areaOf(box) <= 1 || standInFor(element)))
    return drawConcealed(walk, element, inner);
  if (role === 'option' && element.closest('[inert]')) return;
  const item = controlItem(walk, element, role);
  const start = walk.items.length;
  if (walk.floatOver(element, box)) item.control.state.flags.push('covered');
  walk.emit(item);
  const controls = ++walk.controls;
  const { name, state } = item.control;
  // Most links hold only the text that names them.
  const isPlain =
    areaOf(box) &&
    !element.firstElementChild &&
    !shadowOf(element) &&
    squash(element.textContent) === name;
  if (isNative || isPlain || isEditor(element)) return;
  walk.children(seen, {
    ...unbounded(inner),
    inControl: true,
    controlArea: areaOf(box),
    muted: false,
  });
  const content = walk.items.slice(start + 1);
  if (!areaOf(box) && !textOfItems(content) && !rectsOf(element).length) walk.items.length = start;
  else dropRepeats(walk, start, `${name}${state.value ?? ''}`, walk.controls === controls);
}

/**
 * Drops a control's content where its name has already said it.
 * @param {Walk} walk @param {number} start the control's index @param {string} said @param {boolean} isLeaf no control inside
 */
function dropRepeats(walk, start, said, isLeaf) {
  const [control, ...content] = walk.items.splice(start);
  const known = bare(said);
  const isNew = (/** @type {any} */ item) =>
    !known.includes(bare(textOfItems([item])).replace(/[_^]$/, ''));
  const heading = content.find((item) => item.open?.heading);
  if (isLeaf && !content.some((item) => isNew(item) || item.frame)) {
    walk.items.push(...(heading ? [heading, control, 'close'] : [control]));
    return;
  }
  walk.items.push(control);
  // A name that was cut short would leave gaps in the text.
  const keepsAll = said.includes('…');
  for (const item of content)
    if (keepsAll || !(item.text || item.image) || isNew(item)) walk.items.push(item);
}

/** @param {Walk} walk @param {Seen} seen @param {Element} control @param {Place} inner */
function drawLabel(walk, seen, control, inner) {
  const role = controlRole(control);
  const standsIn = standInFor(control) === seen.element;
  if (standsIn) {
    walk.controls++;
    walk.emit({ control: { ...controlItem(walk, control, role).control, at: idOf(seen.element) } });
  }
  const isListed = standsIn || (!isConcealed(control) && overlaps(boxOf(control), inner.clip.view));
  const muted =
    !!role &&
    isListed &&
    bare(nameOf(control, role)).includes(bare(contentText(seen.element, control)));
  walk.children(seen, { ...inner, muted, inControl: true });
}

/** @param {Walk} walk @param {Seen} seen @param {Place} place */
function drawFrame(walk, { element, box }, place) {
  if (box.width < 8 || box.height < 8) return;
  const { left, top, right, bottom } = intersect(place.clip.view, box);
  const [x, y] = [box.left + element.clientLeft, box.top + element.clientTop];
  const scale = box.width / /** @type {HTMLElement} */ (element).offsetWidth || 1;
  const view = [left - x, top - y, right - x, bottom - y].map((edge) => edge / scale);
  const name = squash(statedName(element) || attr(element, 'title') || attr(element, 'name'));
  walk.controls++;
  walk.emit({ frame: { id: idOf(element), name: shorten(name, 60), view } });
}

/** A handle for a pane that scrolls by itself, with how much more it holds. @param {Walk} walk @param {Seen} seen */
function drawPane(walk, { element }) {
  const facts = Object.entries(scrollFacts(element));
  if (!facts.length) return;
  const item = {
    control: { id: idOf(element), role: 'pane', name: nameOf(element, 'pane'), state: { facts } },
  };
  walk.items.push('break');
  walk.emit(item);
  walk.items.push('break');
}

const LIKELY_HOSTS = new Set('div span section p article aside header footer nav main'.split(' '));

/** A closed root written in HTML never passes the hook, so likely hosts are checked from outside. @param {Seen} seen */
function mayBeSealed({ element, style, box }) {
  const isCustom = tagOf(element).includes('-');
  if (!isCustom && !LIKELY_HOSTS.has(tagOf(element))) return false;
  if (!isCustom && (element.firstElementChild || element.textContent?.trim())) return false;
  if (
    !(element instanceof HTMLElement) ||
    shadowOf(element) ||
    checkedForShadow.has(element) ||
    !areaOf(box)
  )
    return false;
  if (isCustom) return true;
  const hasOwnHeight =
    `${element.computedStyleMap().get('height')}` !== 'auto' ||
    /^(absolute|fixed)$/.test(style.position);
  const contentHeight = box.height - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  return (
    !hasOwnHeight && contentHeight > 8 && getComputedStyle(element, '::before').content === 'none'
  );
}
