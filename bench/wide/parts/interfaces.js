// What each interface adds to a call over REST. Preparation always goes by REST.
import { markdownTable } from 'markdown-table';
import { median } from '../../report/stats.js';
import { label } from '../cases/index.js';
import { sampleOwlet } from '../contenders.js';
import { figure, signed } from '../format.js';
import { INTERFACES } from '../interfaces/index.js';
import { sampleCases } from '../sampler.js';
import { withServer } from '../server.js';
import { Tab } from '../tab.js';

/** @typedef {import("../sampler.js").Result} Result */

const OTHERS = Object.keys(INTERFACES).filter((name) => name !== 'REST');
const WORST = 5;

/** @param {import("../main.js").Run} run */
export function interfaces({ options, site, cases }) {
  return withServer(site, async (server) => {
    const clients = await Promise.all(
      Object.entries(INTERFACES).map(async ([name, open]) => ({ name, ...(await open(server)) })),
    );
    /** @param {import("../cases/index.js").Case[]} chosen @param {import("../site/page.js").Size} size @param {number} share Of the budget for a case. */
    const sample = async (chosen, size, share) => {
      if (!options.sizes.includes(size)) return [];
      // They share a page, so without a warm-up the first would pay for the rest.
      const limits = { ...options, budgetMs: options.budgetMs * share, warmUp: true };
      return sampleCases(chosen, size, limits, async (settings) => {
        const tab = await new Tab(server, site.page(size), settings).open();
        const contenders = clients.map(({ name, send }) => ({
          name,
          sample: sampleOwlet.bind(null, tab, send),
        }));
        return { contenders: () => contenders, close: () => tab.close() };
      });
    };

    try {
      // No case should pay for a client's start, or for its first connection.
      for (const { send } of clients) await send('get_datetime', {});
      const all = await sample(cases, 'small', 0.25);
      // The worst of so many differences are mostly noise, so they are measured afresh.
      const suspects = new Set(OTHERS.flatMap((name) => worst(all, name).map(({ item }) => item)));
      const again = await sample([...suspects], 'small', 2);
      const large = await sample(
        cases.filter((item) => item.large),
        '50000',
        4,
      );
      return ['## Interfaces', ...smallTable(all, again), ...largeTable(large)];
    } finally {
      for (const { close } of clients) await close?.();
    }
  });
}

/** @param {Result} result @param {string} name */
const added = ({ ms }, name) => ms[name] - ms.REST;

/** @param {Result[]} results @param {string} name */
const worst = (results, name) =>
  results.toSorted((a, b) => added(b, name) - added(a, name)).slice(0, WORST);

/** @param {Result[]} all @param {Result[]} again */
function smallTable(all, again) {
  if (all.length === 0) return [];
  return [
    `Added to REST on the small page, where its median over ${all.length} cases is ${figure(median(all.map(({ ms }) => ms.REST)))}.`,
    markdownTable([
      ['interface', 'median', 'worst, measured again (and their time by REST)'],
      ...OTHERS.map((name) => [
        name,
        signed(median(all.map((result) => added(result, name)))),
        worst(again, name)
          .map((it) => `${label(it.item)} ${signed(added(it, name))} (${figure(it.ms.REST)})`)
          .join(', '),
      ]),
    ]),
  ];
}

/** @param {Result[]} results */
function largeTable(results) {
  if (results.length === 0) return [];
  return [
    'Large results, on 50,000 elements.',
    markdownTable([
      ['tool', 'REST', ...OTHERS, 'samples'],
      ...results.map((it) => [
        label(it.item),
        figure(it.ms.REST),
        ...OTHERS.map((name) => signed(added(it, name))),
        String(it.rounds),
      ]),
    ]),
  ];
}
