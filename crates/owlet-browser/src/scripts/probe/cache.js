// Keeps what is costly to work out, for as long as what it depends on stays the same.

/**
 * @template K, V
 * @param {() => unknown} version @param {(key: K) => V} compute @returns {(key: K) => V}
 */
function cached(version, compute) {
  /** @type {unknown} */
  let knownAt;
  /** @type {Map<K, V>} */
  const known = new Map();
  return (key) => {
    const now = version();
    if (now !== knownAt) known.clear();
    knownAt = now;
    if (!known.has(key)) known.set(key, compute(key));
    return /** @type {V} */ (known.get(key));
  };
}

/** The same for one value. @template V @param {() => unknown} version @param {() => V} compute */
const cachedValue = (version, compute) => cached(version, compute).bind(null, document);

let look = 0;
/** The version for what depends on style, which may change unnoticed whenever the page runs. */
const currentLook = () => look;
const lookAfresh = () => void look++;
