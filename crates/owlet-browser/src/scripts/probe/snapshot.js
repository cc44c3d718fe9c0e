// One look at this frame.

const LANDMARK_SELECTORS = new Map([
  ['main', 'main, [role=main]'],
  ['nav', 'nav, [role=navigation]'],
  ['header', 'header, [role=banner]'],
  ['footer', 'footer, [role=contentinfo]'],
  ['sidebar', 'aside, [role=complementary]'],
  ['article', 'article, [role=article]'],
  ['form', 'form, [role=form]'],
  ['search', 'search, [role=search]'],
  ['dialog', 'dialog, [role=dialog], [role=alertdialog]'],
]);

/** @type {Element[]} for the server to check, through `takeSealed` */
let sealed = [];

/** @typedef {{screen?: [number, number, number, number] | null, spans?: [number, number][]}} Scope the whole page if empty */

/** @param {Scope} scope */
function snapshot({ screen, spans }) {
  /** @type {Walk[]} */
  let walks;
  if (spans) {
    walks = spans.map(([first, last]) =>
      new Walk(EVERYWHERE, [nodeOf(first), nodeOf(last)]).start(),
    );
  } else if (screen) {
    const [left, top, right, bottom] = screen;
    const walk = new Walk(intersect({ left, top, right, bottom }, viewport())).start();
    const isWhole =
      walk.runs.length && holdLittle(walk.runs) && !walk.items.some((item) => item.text?.more);
    const whole = isWhole && new Walk(EVERYWHERE).start();
    walks = [whole && whole.controls - walk.controls <= FEW_CONTROLS ? whole : walk];
  } else {
    walks = [new Walk(EVERYWHERE).start()];
  }
  sealed = walks.flatMap((walk) => walk.sealed);
  const { scrollTop, scrollHeight } = pageScroller() ?? { scrollTop: 0, scrollHeight: 0 };
  const screens = Math.ceil(scrollHeight / innerHeight - 0.02) || 1;
  const atEnd = scrollTop > 0 && scrollTop + innerHeight >= scrollHeight - 1;
  const isWholePage = !screen || walks[0].screen === EVERYWHERE;
  const isFolded =
    (!isWholePage &&
      screens > 1 &&
      floatingElements().some(
        (it) => boxOf(it).height >= innerHeight - 1 && it.scrollHeight > innerHeight * 1.5,
      )) ||
    walks.some((walk) => walk.runs.length || walk.items.some((item) => item.text?.more));
  const result = {
    title: document.title,
    url: location.href,
    screen: isFolded
      ? [atEnd ? screens : Math.max(1, Math.round(scrollTop / innerHeight) + 1), screens]
      : null,
    items: walks.flatMap((walk) => [...walk.items, 'break', ...walk.runs.flatMap(foldsOf)]),
    surfaces: walks.map((walk) => walk.surfaces),
    sealed: sealed.length,
  };
  return { result, watched: walks.flatMap((walk) => walk.watched) };
}

function takeSealed() {
  sealed.forEach((element) => checkedForShadow.add(element));
  return sealed.splice(0);
}

/** @param {string} name @returns {[number, number][]} */
function landmarkSpans(name) {
  const found = (/** @type {string} */ selector) => queryAllRoots(selector).filter(isDrawn);
  const selector = LANDMARK_SELECTORS.get(name);
  const all = selector ? found(selector) : [];
  if (!all.length) {
    const present = [...LANDMARK_SELECTORS]
      .filter(([, selector]) => found(selector).length)
      .map(([name]) => name);
    throw new Refusal(
      'not_found',
      `is no region of this page, which has: ${present.join(', ') || 'none'}`,
    );
  }
  const outermost = all.filter(
    (element) => !all.some((other) => other !== element && holds(other, element)),
  );
  return outermost.map((element) => [idOf(element), idOf(element)]);
}
