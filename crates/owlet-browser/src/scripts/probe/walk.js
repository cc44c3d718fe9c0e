// Walks the drawn tree in reading order. It decides what is visible and where; items.js says what
// each visible element becomes.

/**
 * @typedef {object} Place what an element inherits from those around it
 * @property {Clip} clip
 * @property {Clip} absoluteClip for descendants whose position is absolute
 * @property {Clip} fixedClip
 * @property {boolean} covered behind a modal
 * @property {boolean} muted its text is already some control's name
 * @property {boolean} oneLine inside a bar of things side by side
 * @property {boolean} inControl
 * @property {number} controlArea
 * @property {boolean} noIcons they only adorn something that has a name
 * @property {boolean} struck crossed out
 * @property {boolean} pointer the cursor is already a hand
 * @property {boolean} delegates the parent takes clicks for its like children
 * @property {boolean} inGrid inside a table of data
 */
/** @typedef {{element: Element, style: CSSStyleDeclaration, display: string, box: Box, clips: boolean, legible?: boolean, pre?: boolean, hidden?: boolean}} Seen */

/** Text longer than this is cut to the part that is on screen. */
const LONG_TEXT = 1500;

class Walk {
  /** @param {Rect} screen EVERYWHERE to read past the screen @param {[Node, Node]} [span] */
  constructor(screen, span) {
    this.screen = screen;
    this.span = span;
    /** @type {any[]} */
    this.items = [];
    /** @type {Run[]} */
    this.runs = [];
    /** @type {Run | null} the run that nothing visible has followed yet */
    this.run = null;
    this.surfaces = { canvas: 0, webgl: 0, images: 0, plugins: 0, covered: false };
    /** @type {Element[]} elements that may have a closed shadow root we have not seen */
    this.sealed = [];
    /** @type {Element[]} elements whose state can change with no change to the tree or its layout */
    this.watched = [];
    this.controls = 0;
    this.floating = new Set(floatingElements());
    this.floats = floatsOnScreen();
    const onScreen = this.floats.map(({ element }) => element);
    this.cover = findCover(onScreen);
    this.holders = holdersOf(onScreen);
    this.path = new Set(span ? ancestorsOf(span[0]) : []);
    /** @type {'before' | 'inside' | 'done'} */
    this.stage = span ? 'before' : 'inside';
  }

  start() {
    lookAfresh();
    const root = document.documentElement;
    if (!root) return this;
    const clip = { view: this.screen, reach: scrollArea(pageScroller(), viewport()) };
    // Every field is set, since objects of one shape are far quicker to copy.
    this.child(root, {
      clip,
      absoluteClip: clip,
      fixedClip: this.topClip(),
      covered: !!this.cover,
      muted: false,
      oneLine: false,
      inControl: false,
      controlArea: 0,
      noIcons: false,
      struck: false,
      pointer: false,
      delegates: false,
      inGrid: false,
    });
    return this;
  }

  /** @param {object} item something a person sees */
  emit(item) {
    this.run = null;
    this.items.push(item);
  }

  /** @param {Place} place @param {boolean} [soft] a space will do */
  gap(place, soft) {
    const last = this.items.at(-1);
    if (!soft && !place.oneLine) {
      if (last !== 'break') this.items.push('break');
    } else if (last?.text && !last.text.text.endsWith(' ')) last.text.text += ' ';
  }

  /** @param {Node} node @param {Rect} box @param {Place} place */
  fold(node, box, place) {
    const side = sideOf(box, place.clip.view);
    if (this.run?.side !== side) {
      this.run = { side, nodes: [] };
      this.runs.push(this.run);
    }
    this.run.nodes.push(node);
  }

  /** @param {Node} node @param {Place} place @param {Seen} [parent] */
  child(node, place, parent) {
    if (this.stage === 'done') return;
    if (node === this.span?.[0]) this.stage = 'inside';
    if (node instanceof Text) {
      if (parent && this.stage === 'inside') this.text(node, place, parent);
    } else if (node instanceof Element) {
      if (place.inGrid && isHeaderRow(node)) this.headerRow(node, place);
      else if (this.stage === 'inside' || this.path.has(node)) this.element(node, place);
    }
    if (node === this.span?.[1]) this.stage = 'done';
  }

  /** Rows mean little without their column names, wherever those have scrolled to. @param {Element} row @param {Place} place */
  headerRow(row, place) {
    const isContext = this.stage === 'before' && !this.path.has(row);
    if (isContext) this.stage = 'inside';
    this.element(row, unbounded(place));
    if (isContext) this.stage = 'before';
  }

  /** @param {Element} element @param {Place} outer */
  element(element, outer) {
    if (NEVER_DRAWN.has(tagOf(element))) return;
    const box = boxOf(element);
    // Most of a long page leaves here, before its style is read.
    const isFar = !outer.covered && overlaps(box, outer.clip.reach) && !overlaps(box, this.screen);
    if (isFar && this.isOffScreen(element, box, outer.clip.view))
      return this.fold(element, box, outer);

    const style = getComputedStyle(element);
    const { display, position } = style;
    if (display === 'none') return;
    if (isErased(style, box) && !isUnderlay(element, style, box)) {
      if (outer.inGrid && is(element, 'td, th')) this.items.push({ open: { cell: 1 } }, 'close');
      return drawConcealed(this, element, outer);
    }
    if (position === 'absolute' && style.backfaceVisibility === 'hidden' && facesAway(element))
      return;
    const place = { ...outer };
    if (position === 'fixed')
      place.clip = is(element, ':modal, :popover-open') ? this.topClip() : outer.fixedClip;
    else if (position === 'absolute') place.clip = outer.absoluteClip;
    if (place.covered && this.cover)
      place.covered = element !== this.cover && !liesOver(element, box, this.cover);

    if (areaOf(box) && this.isOffScreen(element, box, place.clip.view)) {
      if (!place.covered && overlaps(box, place.clip.reach)) this.fold(element, box, place);
      return;
    }
    const canClip =
      display !== 'inline' && display !== 'contents' && !display.startsWith('table-row');
    const clips =
      canClip &&
      (style.overflowX !== 'visible' || style.overflowY !== 'visible') &&
      !scrollsViewport(element);
    const inner = { ...place };
    if (clips) this.watched.push(element);
    if (clips) inner.clip = clipInside(element, style, box, place.clip);
    if (position !== 'static') inner.absoluteClip = inner.clip;
    if ((clips || position !== 'static') && style.transform !== 'none')
      inner.absoluteClip = inner.fixedClip = inner.clip;
    drawElement(this, { element, style, display, box, clips }, place, inner);
  }

  /** @param {Element} element @param {Box} box @returns {Element | undefined} a banner or popup that lies over all of it */
  floatOver(element, box) {
    const over = this.floats.filter(
      (float) => encloses(float.box, box) && !float.element.contains(element),
    );
    if (!over.length || !areaOf(box) || !encloses(viewport(), box)) return undefined;
    const hit = elementAt(...pointsIn(box, [0.5])[0]);
    if (!hit || reaches(hit, element)) return undefined;
    return over.find((float) => holds(float.element, hit) && !holds(float.element, element))
      ?.element;
  }

  /** Text under a fixed bar can be scrolled free; under a solid layer in the page, it cannot. @param {Seen} seen */
  isPaintedOver({ element, box }) {
    const float = this.floatOver(element, box);
    const style = float && getComputedStyle(float);
    return (
      !!style &&
      style.position === 'absolute' &&
      style.backgroundColor.startsWith('rgb(') &&
      style.opacity === '1'
    );
  }

  /** @returns {Clip} */
  topClip() {
    return { view: this.screen, reach: viewport() };
  }

  /** @param {Element} element @param {Box} box @param {Rect} view */
  isOffScreen(element, box, view) {
    if (view === EVERYWHERE || overlaps(box, view) || this.holders.has(element)) return false;
    // Content can spill out of its parent, as a carousel's slides do.
    if (box.right <= view.left && box.left + element.scrollWidth > view.left + 1) return false;
    return !(box.bottom <= view.top && box.top + element.scrollHeight > view.top + 1);
  }

  /** @param {Seen} seen @param {Place} inner */
  children(seen, inner) {
    const contents = seen.display === 'inline' ? 'visible' : seen.style.contentVisibility;
    if (contents === 'hidden') return;
    // Until it is near the screen, such content is not part of the page's height.
    if (contents === 'auto')
      inner.clip = { ...inner.clip, reach: { ...inner.clip.reach, bottom: EVERYWHERE.bottom } };
    for (const child of inReadingOrder(seen, this.floating)) this.child(child, inner, seen);
  }

  /** @param {Text} node @param {Place} place @param {Seen} parent */
  text(node, place, parent) {
    let text = node.data;
    if (!text.trim()) {
      const breaks =
        this.run === null &&
        this.items.at(-1) !== 'break' &&
        text.includes('\n') &&
        keepsSpaces(parent);
      const last = this.items.at(-1)?.text;
      if (breaks && last?.pre) last.text += text;
      else if (text) this.gap(place, !breaks);
      return;
    }
    parent.legible ??= inkShows(parent.element, parent.style);
    if (place.muted || !parent.legible) return;
    const { view, reach } = place.clip;
    let more = 0;
    const isPlain =
      !parent.clips &&
      areaOf(parent.box) &&
      encloses(view, parent.box) &&
      encloses(reach, parent.box);
    if (!isPlain || parent.style.textIndent.startsWith('-')) {
      const box = rangeOver(node).getBoundingClientRect();
      if (!overlaps(box, reach)) return;
      if (!overlaps(box, view)) return place.covered ? undefined : this.fold(node, box, place);
      if (text.length > LONG_TEXT && view !== EVERYWHERE) {
        text = partOnScreen(node, view);
        more = node.data.length - text.length;
      }
    }
    if (place.covered || (parent.hidden ??= this.isPaintedOver(parent))) {
      this.surfaces.covered = true;
      return;
    }
    if (isLigature(text, parent.element)) return drawIcon(this, parent.element, place);
    if (place.struck && !place.inControl) text = text.replace(/\S(.*\S)?/s, '~~$&~~');
    // A style sheet often supplies a number's sign or unit.
    if (
      text.length < 20 &&
      /\d/.test(text) &&
      !nextSiblingOf(node) &&
      !node.previousSibling &&
      !place.inControl
    )
      text = withGenerated(parent.element, text);
    const pre = keepsSpaces(parent);
    text = (pre ? text : oneSpaced(text)).replace(ICON_GLYPHS, '');
    this.emit({ text: { id: idOf(node), text, pre: pre || undefined, more: more || undefined } });
  }
}

/** @param {Seen} seen */
const keepsSpaces = (seen) => (seen.pre ??= seen.style.whiteSpaceCollapse !== 'collapse');

/**
 * Virtual lists reuse their rows in any order, and a flex box may run backwards.
 * @param {Seen} seen @param {Set<Element>} floating
 */
function inReadingOrder({ element, style, display }, floating) {
  const children = childrenOf(element);
  if (children.length < 2) return children;
  if (display.endsWith('flex') && style.flexDirection.endsWith('reverse'))
    return children.reverse();
  if (floating.size < 3) return children;
  const rows = children.filter((child) => child instanceof Element);
  const isPlaced =
    rows.length > 2 &&
    rows.every((row) => floating.has(row) && attr(row, 'class') === attr(rows[0], 'class'));
  if (!isPlaced || children.some((child) => child instanceof Text && child.data.trim()))
    return children;
  const placed = rows.map((row) => ({ row, box: boxOf(row) }));
  return placed
    .sort((a, b) => a.box.top - b.box.top || a.box.left - b.box.left)
    .map(({ row }) => row);
}

/** The same place, with nothing in it counted as off screen. @param {Place} place @returns {Place} */
function unbounded(place) {
  const clip = { view: EVERYWHERE, reach: place.clip.reach };
  return { ...place, clip, absoluteClip: { view: EVERYWHERE, reach: place.absoluteClip.reach } };
}

/** @param {Element} element */
const isHeaderRow = (element) =>
  tagOf(element) === 'thead' ||
  (tagOf(element) === 'tr' && is(element, ':first-child:not(:has(td))'));

/** @param {Text} node @param {Rect} view */
function partOnScreen(node, view) {
  /** @param {(box: DOMRect) => boolean} isPast @returns {number} the first offset that is past a line */
  const search = (isPast) => {
    let [low, high] = [0, node.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      // A few characters, since collapsed white space has no box.
      const box = rangeOver(
        node,
        middle,
        Math.min(node.length, middle + 8),
      ).getBoundingClientRect();
      if (isPast(box)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const from = search((box) => box.bottom > view.top);
  return node.data.slice(
    from,
    Math.min(
      from + 20000,
      search((box) => box.top >= view.bottom),
    ),
  );
}
