/**
 * Called on what an evaluated script returned. Runs in the page's world, so it leans on few built-ins.
 * @this {any} @param {unknown[] | null} args if given, a function is called with them
 */
function toPlain(args) {
  /** @param {any} value @param {unknown[]} parents @returns {unknown} */
  function plain(value, parents) {
    if (typeof value === 'bigint') return `${value}`;
    if (value === undefined || typeof value === 'function' || typeof value === 'symbol')
      return null;
    if (value === null || typeof value !== 'object') return value;
    if (parents.includes(value) || parents.length > 50 || value === window) return '[circular]';
    const inner = (/** @type {unknown} */ part) => plain(part, [...parents, value]);
    const kind = {}.toString.call(value).slice(8, -1);
    if (value.nodeType && value.cloneNode) return value.outerHTML ?? value.textContent;
    if (kind === 'Error' || kind === 'RegExp' || kind === 'Location') return `${value}`;
    if (kind !== 'Array' && typeof value.toJSON === 'function') return inner(value.toJSON());
    if (kind !== 'Map' && value[Symbol.iterator]) return [...value].map(inner);
    /** @type {Record<string, unknown>} */
    const copy = {};
    for (const [key, part] of kind === 'Map' ? value : Object.entries(value)) {
      if (part !== undefined) copy[key] = inner(part);
    }
    return copy;
  }
  const value = args && typeof this === 'function' ? this(...args) : this;
  // With no promise where there is no need, since none settles in a frozen page.
  return typeof value?.then === 'function'
    ? (async () => plain(await value, []))()
    : plain(value, []);
}
