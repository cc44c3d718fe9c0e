// What only Owlet has: a turn of step mode, and a call that is passed to another node.
import { markdownTable } from 'markdown-table';
import { OwletServer } from '../owlet-server.js';
import { freePort } from '../processes.js';
import { mean, median } from '../report/stats.js';
import { PAGES } from '../site/pages.js';
import { idle, timed } from './sampling.js';

const ROUNDS = 6;
const CALLS_IN_A_ROUND = 20;
const COUNTER = `document.body.insertAdjacentHTML('beforeend', \`<button id=counter onclick="textContent++"
  style="position: fixed; z-index: 9999; left: 0; top: 0; width: 99px; height: 40px">0</button>\`)`;

/**
 * The times of each kind of call, in alternating runs of calls that follow with no pause.
 * @param {(() => Promise<unknown>)[]} kinds @param {() => Promise<unknown>} rest
 */
async function compare(kinds, rest) {
  /** @type {number[][]} */
  const times = kinds.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, call] of kinds.entries()) {
      await rest();
      for (let count = 0; count < CALLS_IN_A_ROUND; count++)
        times[index].push((await timed(call)).ms);
    }
  }
  return times;
}

/** @param {import("./sampling.js").Run} run */
export async function frozen({ origin }) {
  const server = await new OwletServer(await freePort()).ready();
  const pages = { 'login form': '/login.html', 'big doc': PAGES['big-doc'] };
  const table = [['turn of step mode, ms', 'not recorded', 'recorded', 'ratio']];
  for (const [name, path] of Object.entries(pages)) {
    const turns = [];
    for (const record of [false, true]) {
      const { context_id } = await server.call('create_context', { step_mode: true, record });
      await server.call('navigate', { context_id, url: origin + path });
      await server.call('evaluate', { context_id, expression: COUNTER });
      const actions = [{ type: 'mouse_click', x: 50, y: 20 }];
      turns.push(async () => {
        const { effect, screenshot } = await server.call('action', { context_id, actions });
        if (effect !== 'dom-changed' || !screenshot.data) throw new Error('the turn did nothing');
      });
    }
    // So that no picture is still being encoded during the turns that are not recorded.
    const times = await compare(turns, () => idle().then(idle).then(idle));
    // A turn ends on a frame, so its median moves by whole frames or not at all.
    for (const average of [median, mean]) {
      const [plain, recorded] = times.map(average);
      const figures = [plain.toFixed(1), recorded.toFixed(1), (recorded / plain).toFixed(2)];
      table.push([`${name}, ${average.name}`, ...figures]);
    }
    await server.call('close_all_contexts', {});
  }
  await server.stop();
  return { rows: [], details: [markdownTable(table)] };
}

/** @param {import("./sampling.js").Run} run */
export async function forwarding({ origin }) {
  const ports = { a: await freePort(), b: await freePort() };
  const OWL_PEERS = Object.entries(ports)
    .map(([name, port]) => `${name}=http://127.0.0.1:${port}`)
    .join();
  const nodes = [
    await new OwletServer(ports.a, { OWL_NODE: 'a', OWL_PEERS }).ready(),
    await new OwletServer(ports.b, { OWL_NODE: 'b', OWL_PEERS }).ready(),
  ];
  const { context_id } = await nodes[0].call('create_context', {});
  await nodes[0].call('navigate', { context_id, url: origin + PAGES.table });
  const table = [['call, ms', "on the context's node", 'through another', 'added']];
  for (const tool of ['get_page_info', 'observe', 'screenshot']) {
    const times = await compare(
      nodes.map((node) => () => node.call(tool, { context_id })),
      idle,
    );
    const [direct, passed] = times.map(median);
    table.push([tool, ...[direct, passed, passed - direct].map((ms) => ms.toFixed(2))]);
  }
  for (const node of nodes) await node.stop();
  return { rows: [], details: [markdownTable(table)] };
}
