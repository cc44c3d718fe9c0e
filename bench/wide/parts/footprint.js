// What a server costs to start, and to keep while nothing calls it.
import { setTimeout as sleep } from 'node:timers/promises';
import { descendants, megabytes, processes } from '../../procfs.js';
import { median } from '../../report/stats.js';
import { figure } from '../format.js';
import { withServer } from '../server.js';
import { Tab } from '../tab.js';

/** @typedef {import("../server.js").Server} Server */

const SESSIONS = 10;
const SETTLE_MS = 2000;
const IDLE_MS = 10_000;

/** @param {import("../main.js").Run} run */
export async function footprint({ options, site }) {
  console.error('measuring the start, memory and idle CPU');
  const starts = [];
  while (starts.length < options.samples) starts.push(await withServer(site, firstObservation));

  // Two servers share the wait.
  const [empty, used] = await withServer(site, (unused) =>
    withServer(site, async (server) => {
      for (let count = 0; count < SESSIONS; count++)
        await (await new Tab(server, site.page('5000')).open()).call('observe');
      await sleep(SETTLE_MS);
      return Promise.all([atRest(unused), atRest(server)]);
    }),
  );
  return [
    ['footprint', 'no session', `${SESSIONS} sessions of 5,000 elements`],
    ['process start to first observation, ms', figure(median(starts)), ''],
    ...Object.entries(empty).map(([name, value]) => [name, figure(value), figure(used[name])]),
  ];
}

/** @param {Server} server */
async function firstObservation(server) {
  await (await new Tab(server, server.site.page('small')).open()).call('observe');
  return performance.now() - server.startedAt;
}

/** @param {Server} server @returns {Promise<Record<string, number>>} */
async function atRest({ child: { pid } }) {
  const before = processes();
  await sleep(IDLE_MS);
  const after = processes();
  /** @param {number} id */
  const spent = (id) => (after.get(id)?.cpuMs ?? 0) - (before.get(id)?.cpuMs ?? 0);
  return {
    "the server's own memory, resident, MB": megabytes(pid, 'status', 'VmRSS'),
    'of which not mapped from files, MB': megabytes(pid, 'status', 'RssAnon'),
    "the server's CPU in 10 idle s, ms": spent(pid),
    "its Chromium's CPU in 10 idle s, ms": descendants(pid, after).reduce(
      (sum, id) => sum + spent(id),
      0,
    ),
  };
}
