// Starts one system, and holds sessions on a page until SIGTERM. Prints a line once they have settled.
// Usage: memory-holder.js SYSTEM COUNT URL
import console from 'node:console';
import { once } from 'node:events';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { SETTLE_MS } from '../setup.js';
import { startSystem } from '../systems/index.js';

const [name, count, url] = process.argv.slice(2);
const system = await startSystem(/** @type {import("../systems/index.js").SystemName} */ (name));
const sessions = [];
while (sessions.length < Number(count)) {
  const session = await system.open();
  sessions.push(session);
  await session.navigate(url);
  await session.observe();
}
await sleep(SETTLE_MS);

// The default handlers would exit at once, and leave browsers closing during the next sample.
process.removeAllListeners('SIGTERM');
const stopped = once(process, 'SIGTERM');
console.log(JSON.stringify({ inProcess: system.inProcess }));
await stopped;
for (const session of sessions) await session.close();
await system.stop();
