/**
 * This origin's local storage and IndexedDB, as JSON text. Values that JSON cannot hold take the
 * tagged forms of Playwright's storage state, with more tags for maps, sets, blobs and keys.
 */
async function readStorage() {
  const skipped = new Set();
  /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  /** @param {ArrayBufferLike} buffer */
  function base64(buffer, start = 0, length = buffer.byteLength) {
    const bytes = new Uint8Array(buffer, start, length);
    let text = '';
    for (let at = 0; at < length; at += 8192)
      text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return btoa(text);
  }

  /** @param {any} value @param {Map<object, number>} seen @returns {Promise<unknown>} */
  async function encode(value, seen = new Map()) {
    if (Object.is(value, -0)) return { v: '-0' };
    if (value == null || (typeof value === 'number' && !isFinite(value))) return { v: `${value}` };
    if (typeof value === 'bigint') return { bi: `${value}` };
    if (typeof value !== 'object') return value;
    if (value instanceof Date) return { d: value.toJSON() ?? 'invalid' };
    if (value instanceof RegExp) return { r: { p: value.source, f: value.flags } };
    if (value instanceof Error) return { e: { n: value.name, m: value.message, s: value.stack } };
    if (value instanceof ArrayBuffer) return { ab: { b: base64(value) } };
    if (ArrayBuffer.isView(value)) {
      return {
        ta: {
          b: base64(value.buffer, value.byteOffset, value.byteLength),
          k: value.constructor.name,
        },
      };
    }
    if (value instanceof Blob) {
      const { type, name, lastModified } = /** @type {File} */ (value);
      return { blob: { b: base64(await value.arrayBuffer()), type, name, lastModified } };
    }
    if (value instanceof CryptoKey && value.extractable) {
      const [jwk, algorithm] = [
        await crypto.subtle.exportKey('jwk', value),
        await encode(value.algorithm),
      ];
      return { key: { jwk, algorithm, usages: value.usages } };
    }
    if (seen.has(value)) return { ref: seen.get(value) };
    const id = seen.size + 1;
    seen.set(value, id);
    const all = async (/** @type {Iterable<unknown>} */ parts) => {
      const encoded = [];
      for (const part of parts) encoded.push(await encode(part, seen));
      return encoded;
    };
    if (Array.isArray(value)) return { a: await all(value), id };
    if (value instanceof Set) return { set: await all(value), id };
    if (value instanceof Map) return { map: await all(value), id };
    if (value.constructor?.name !== 'Object' && !Object.hasOwn(value, 'constructor')) {
      skipped.add(`a ${value.constructor.name} in IndexedDB cannot be saved`);
      return { v: 'null' };
    }
    const values = await all(Object.values(value));
    return { o: Object.keys(value).map((k, index) => ({ k, v: values[index] })), id };
  }

  /** @param {IDBObjectStore | IDBIndex} it */
  const pathOf = ({ keyPath }) =>
    Array.isArray(keyPath) ? { keyPathArray: keyPath } : { keyPath: keyPath ?? undefined };

  /** @param {IDBObjectStore} store */
  async function readStore(store) {
    const indexes = [...store.indexNames].map((name) => {
      const index = store.index(name);
      return { name, ...pathOf(index), multiEntry: index.multiEntry, unique: index.unique };
    });
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    const records = [];
    for (const [at, value] of values.entries()) {
      const keyEncoded = store.keyPath === null ? await encode(keys[at]) : undefined;
      records.push({ keyEncoded, valueEncoded: await encode(value) });
    }
    return {
      name: store.name,
      autoIncrement: store.autoIncrement,
      ...pathOf(store),
      indexes,
      records,
    };
  }

  const databases = [];
  for (const { name = '' } of await indexedDB.databases()) {
    const database = await answer(indexedDB.open(name));
    const names = [...database.objectStoreNames];
    // One transaction, so that the stores agree with each other.
    const reading = names.length ? database.transaction(names) : null;
    const stores = await Promise.all(
      names.flatMap((it) => (reading ? [readStore(reading.objectStore(it))] : [])),
    );
    databases.push({ name, version: database.version, stores });
    database.close();
  }
  // By index, since an item may be named like one of the methods.
  const items = Array.from({ length: localStorage.length }, (_, at) => {
    const name = localStorage.key(at) ?? '';
    return { name, value: localStorage.getItem(name) };
  }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const stored = { origin: location.origin, localStorage: items, indexedDB: databases };
  return JSON.stringify({ stored, skipped: [...skipped] });
}
