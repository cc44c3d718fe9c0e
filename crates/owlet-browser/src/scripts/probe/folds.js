// Sums up runs of off-screen nodes without reading them.

/** @typedef {{side: 'above' | 'below' | 'beside', nodes: Node[]}} Run */

const MOST_PARTS = 6;
/** Off-screen characters below which a page is shown whole. */
const LITTLE = 500;
const FEW_CONTROLS = 20;
const MANY_LINKS = 10;

/** @param {Rect} box @param {Rect} view @returns {Run['side']} */
const sideOf = (box, view) =>
  box.top >= view.bottom ? 'below' : box.bottom <= view.top ? 'above' : 'beside';

/** @param {Run[]} runs */
function holdLittle(runs) {
  if (
    showPlenty(
      runs.flatMap((run) => run.nodes),
      LITTLE,
    )
  )
    return false;
  let room = LITTLE;
  for (const { nodes } of runs) {
    const { text, whole } = firstWords(nodes, room);
    const elements = nodes.filter((node) => node instanceof Element);
    // Frames and fields hold more than their text says.
    const weigh = (/** @type {string} */ selector) => countIn(elements, selector);
    if (
      !whole ||
      (room -=
        text.length + 20 * weigh('input, select, a, button, img') + LITTLE * weigh('iframe')) <= 0
    ) {
      return false;
    }
  }
  return true;
}

/** @param {Element[]} elements @param {string} selector */
const countIn = (elements, selector) =>
  elements.reduce(
    (sum, element) => sum + +is(element, selector) + element.querySelectorAll(selector).length,
    0,
  );

/** @param {Node} node the heading or landmark that it starts with */
function titleOf(node) {
  /** @type {Element | null} */
  let element = node instanceof Element ? node : null;
  const landmark = element && landmarkRole(element);
  if (element && landmark && isDrawn(element)) return statedName(element) || landmark;
  for (let depth = 0; element && depth < 5; depth++) {
    if (headingLevel(element)) return firstWords([element], 60).text;
    element = element.firstElementChild;
    // Documents put empty anchors before their headings.
    while (element && !element.hasChildNodes()) element = element.nextElementSibling;
  }
  return '';
}

/** @param {Node[]} nodes how many screens high they are */
function screensOf(nodes) {
  const boxes = [...nodes.slice(0, 3), ...nodes.slice(-30)]
    .filter((node) => node instanceof Element)
    .map(boxOf);
  const height =
    Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
  return Math.max(0, height / innerHeight) || 0;
}

/** @param {Node[]} nodes */
function noteOn(nodes) {
  const elements = nodes.filter((node) => node instanceof Element);
  const plural = (/** @type {number} */ count, /** @type {string} */ word) =>
    count ? `${count} ${word}${count > 1 ? 's' : ''}` : '';
  const rows = elements.filter((element) => tagOf(element) === 'tr').length;
  if (rows > 1) return plural(rows, 'row');
  const screens = Math.round(screensOf(nodes));
  if (screens > 4) return plural(screens, 'screen');
  const [inside, fields, buttons, links] = [
    'tr',
    'input:not([type=hidden]), select, textarea',
    'button',
    'a[href]',
  ].map((selector) => countIn(elements, selector));
  const counts = [
    inside > 1 && plural(inside, 'row'),
    plural(fields, 'field'),
    plural(buttons, 'button'),
  ];
  // Nearly anything holds a few links.
  return (
    counts.filter(Boolean).slice(0, 2).join(', ') ||
    (links < MANY_LINKS ? '' : plural(links, 'link'))
  );
}

/** @param {Run} run @returns {object[]} a fold for each titled part of the run */
function foldsOf({ side, nodes }) {
  /** @type {{title: string, nodes: Node[]}[]} */
  const parts = [];
  for (const node of nodes) {
    const title =
      parts.length < MOST_PARTS && !(node instanceof HTMLTableRowElement) ? titleOf(node) : '';
    if (title || !parts.length) parts.push({ title, nodes: [] });
    parts[parts.length - 1].nodes.push(node);
  }
  return parts.flatMap(({ title, nodes }) => {
    const { text, hasContent } = firstWords(nodes, 40);
    if (!hasContent) return [];
    const span = [idOf(nodes[0]), idOf(nodes[nodes.length - 1])];
    return {
      fold: {
        span,
        side,
        name: title || text || 'no text',
        titled: !!title,
        note: noteOn(nodes),
        screens: screensOf(nodes),
      },
    };
  });
}
