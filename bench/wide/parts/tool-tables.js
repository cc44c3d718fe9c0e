// The tools' medians as Markdown, worst first.
import { markdownTable } from 'markdown-table';
import { label, UNTIMED } from '../cases/index.js';
import { figure, signed, times } from '../format.js';

/** @typedef {import("../sampler.js").Result} Result */

const WORST_RATIOS = 20;
const FEW_SAMPLES = 3;

/** @param {Result} result */
const gap = ({ ms }) => ms.owlet - (ms.yardstick ?? 0);
/** @param {Result} result */
const ratio = ({ ms }) => ms.owlet / ms.yardstick;

/** @param {Result[]} results @param {import("../options.js").Options} options */
export function toolTables(results, { sizes, samples }) {
  const compared = results.filter(({ ms }) => 'yardstick' in ms);
  const alone = results.filter(({ ms }) => !('yardstick' in ms));

  /** @param {Result} worst */
  const cells = ({ item }) =>
    sizes.map((size) => {
      const found = results.find((each) => each.item === item && each.size === size);
      if (!found) return '';
      const mark = found.rounds < Math.min(samples, FEW_SAMPLES) ? '*' : '';
      return Object.values(found.ms).map(figure).join(' / ') + mark;
    });
  /** @param {Result[]} ranked */
  const comparison = (ranked) =>
    markdownTable([
      ['tool', 'yardstick', 'gap', 'ratio', 'on', ...sizes],
      ...ranked.map((worst) => [
        label(worst.item),
        worst.item.cdp ? 'CDP' : 'Playwright',
        signed(gap(worst)),
        times(ratio(worst)),
        worst.size,
        ...cells(worst),
      ]),
    ]);

  return [
    '## Tools',
    'Each size has Owlet over REST / the yardstick, both until the result shows. The gap and the ratio ' +
      `are those of the worst size. \\*: fewer than ${FEW_SAMPLES} samples; \`--tools\` with \`--samples\` takes more.`,
    '### By the gap',
    comparison(rank(compared, gap)),
    `### The ${WORST_RATIOS} worst ratios`,
    comparison(rank(compared, ratio).slice(0, WORST_RATIOS)),
    '### With no yardstick',
    markdownTable([
      ['tool', ...sizes],
      ...rank(alone, gap).map((worst) => [label(worst.item), ...cells(worst)]),
    ]),
    '### Not timed',
    markdownTable([['tool', 'why'], ...Object.entries(UNTIMED)]),
  ];
}

/** Each case's worst result, worst first. @param {Result[]} results @param {(result: Result) => number} badness */
function rank(results, badness) {
  return results
    .toSorted((a, b) => badness(b) - badness(a))
    .filter(({ item }, index, all) => all.findIndex((each) => each.item === item) === index);
}
