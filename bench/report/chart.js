// The main table's ratios as an SVG: a bar to the right where Owlet wins, to the left where it loses.
import { contest } from './rows.js';

/** @typedef {ReturnType<typeof bars>[number]} Bar */

const WIDTH = 980;
const MARGIN = 16;
const PLOT = { left: 330, right: 670, top: 96 };
const FIGURES_X = 735;
const ROW_HEIGHT = 24;
const BAR_HEIGHT = 14;
const MOST_TICKS = 8;

// It has its own background, since a page's theme need not match the one that an image is told of.
// Blue and orange stay distinct to colour-blind readers.
const STYLE = `
  text { font: 13px system-ui, Helvetica, Arial, sans-serif; fill: #1f2328 }
  .title { font-size: 16px; font-weight: 600 }
  .note { fill: #59636e } .paper { fill: #fff } .stripe { fill: #f3f5f7 }
  .grid { stroke: #d1d9e0 } .axis { stroke: #59636e }
  .win { fill: #0969da } .loss { fill: #bc4c00 }
  @media (prefers-color-scheme: dark) {
    text { fill: #f0f6fc }
    .note { fill: #9ea7b3 } .paper { fill: #0d1117 } .stripe { fill: #171d26 }
    .grid { stroke: #3d444d } .axis { stroke: #9ea7b3 }
    .win { fill: #58a6ff } .loss { fill: #f0883e }
  }`;

/** @param {import("./rows.js").Row[]} rows Those without a ratio are left out. */
export function chart(rows) {
  const drawn = bars(rows);
  const { x, ticks } = scale(drawn.map((bar) => bar.doublings));
  const bottom = PLOT.top + drawn.length * ROW_HEIGHT;
  const height = bottom + 40;
  const top = (/** @type {number} */ index) => PLOT.top + index * ROW_HEIGHT;
  const title = 'Owlet against the best peer on each row';

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>${title}</title>`,
    `<style>${STYLE}\n</style>`,
    `<rect class="paper" width="${WIDTH}" height="${height}" rx="8"/>`,
    text(title, MARGIN, 30, 'title'),
    text('← Owlet is worse', x(0) - 8, PLOT.top - 30, 'loss', 'end'),
    text('Owlet is better →', x(0) + 8, PLOT.top - 30, 'win'),
    text('Owlet vs best peer', FIGURES_X, PLOT.top - 8, 'note'),
    ...drawn.flatMap((_, index) =>
      index % 2 ? [] : box(0, WIDTH, top(index), ROW_HEIGHT, 'stripe'),
    ),
    ...ticks.flatMap((tick) => [
      `<path class="${tick === 0 ? 'axis' : 'grid'}" d="M${x(tick)} ${PLOT.top}V${bottom}"/>`,
      text(`${2 ** Math.abs(tick)}×`, x(tick), PLOT.top - 8, 'note', 'middle'),
    ]),
    ...drawn.flatMap((bar, index) => drawBar(bar, top(index), x)),
    text(
      'Log scale. ✗: some observations lacked the result, so the figure is the time until polling showed it.',
      MARGIN,
      bottom + 24,
      'note',
    ),
    '</svg>\n',
  ].join('\n');
}

/** @param {import("./rows.js").Row[]} rows */
function bars(rows) {
  return rows.flatMap((row) => {
    const found = contest(row);
    if (!found) return [];
    const { own, best, peer, ratio } = found;
    return {
      label: row.label,
      figures: `${own.brief ?? own.text} vs ${best.brief ?? best.text} (${peer})`,
      doublings: Math.log2(ratio) * (row.better === 'higher' ? 1 : -1),
    };
  });
}

/**
 * An axis in doublings that holds every value, and at least one doubling on each side.
 * @param {number[]} values
 */
function scale(values) {
  const finite = values.filter(Number.isFinite);
  const low = Math.floor(Math.min(-1, ...finite));
  const high = Math.ceil(Math.max(1, ...finite));
  const step = Math.ceil((high - low) / MOST_TICKS);
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, index) => low + index).filter(
      (tick) => tick % step === 0,
    ),
    /** @param {number} value A figure of zero makes it infinite, and its bar ends at the edge. */
    x(value) {
      const share = (Math.min(high, Math.max(low, value)) - low) / (high - low);
      return Math.round(PLOT.left + share * (PLOT.right - PLOT.left));
    },
  };
}

/**
 * @param {Bar} bar
 * @param {number} top
 * @param {(doublings: number) => number} x
 */
function drawBar({ label, figures, doublings }, top, x) {
  const factor = 2 ** Math.abs(doublings);
  const [kind, anchor, gap] = doublings < 0 ? ['loss', 'end', -5] : ['win', 'start', 5];
  const shown = `${factor.toFixed(factor < 10 ? 2 : 0)}×`;
  const baseline = top + 17;
  return [
    text(label, MARGIN, baseline),
    box(x(0), x(doublings), top + (ROW_HEIGHT - BAR_HEIGHT) / 2, BAR_HEIGHT, kind),
    text(shown, x(doublings) + gap, baseline, shown === '1.00×' ? 'note' : kind, anchor),
    text(figures, FIGURES_X, baseline),
  ];
}

/** @type {(from: number, to: number, y: number, height: number, kind: string) => string} */
const box = (from, to, y, height, kind) =>
  `<rect class="${kind}" x="${Math.min(from, to)}" y="${y}" width="${Math.abs(to - from)}" height="${height}"/>`;

/** @type {(content: string, x: number, y: number, kind?: string, anchor?: string) => string} */
const text = (content, x, y, kind = '', anchor = 'start') =>
  `<text class="${kind}" x="${x}" y="${y}" text-anchor="${anchor}">` +
  `${content.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
