// Animation libraries move everything from one loop. If that loop was running already, the hook
// cannot tell that an action has given it more to do. But elements that were still start to move.

/** An element that nothing has changed for this long is still. */
const STILL_MS = 250;
const LONGEST_MOTION_MS = 1500;

/** When older work last changed an attribute of each. @type {WeakMap<Node, number>} */
const movedAt = new WeakMap();
/** Until then, an element that seems to start moving may have been moving unseen. */
let unsureUntil = 0;

const isLooping = () => countWork(AFTER_ACTION).awaitsFrame;

function startNotingMotion() {
  if (isLooping()) unsureUntil = performance.now() + STILL_MS;
}

/** @param {MutationRecord[]} records of what older work did */
function noteMotion(records) {
  const time = performance.now();
  for (const record of records) {
    if (changes) record.addedNodes.forEach((node) => movedAt.set(node, time));
    if (!record.attributeName || !isRealChange(record)) continue;
    const wasStill = time - (movedAt.get(record.target) ?? -Infinity) > STILL_MS;
    if (wasStill && time > unsureUntil) changes?.setMoving.add(record.target);
    movedAt.set(record.target, time);
  }
}

/**
 * Waits until what began to move with the action's first frame is still again.
 * @param {Changes} seen @param {number} deadline
 * @returns {Promise<boolean>} whether anything did
 */
async function awaitMotion(seen, deadline) {
  if (!isLooping()) return false;
  await nextFrame();
  const moving = [...seen.setMoving];
  const end = Math.min(deadline, performance.now() + LONGEST_MOTION_MS);
  let hasMoved = false;
  while (moving.length && performance.now() < end) {
    const since = performance.now();
    await twoFrames();
    if (!moving.some((node) => (movedAt.get(node) ?? 0) > since)) {
      // The next action may move them again at once.
      moving.forEach((node) => movedAt.delete(node));
      break;
    }
    hasMoved = true;
  }
  return hasMoved;
}
