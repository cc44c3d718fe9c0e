/**
 * Adds to this origin's storage what read-storage.js read. A database replaces its namesake.
 * @param {string} json @returns {Promise<string | undefined>} why it failed
 */
async function writeStorage(json) {
  /** @type {Record<string, string>} Playwright's names for typed arrays */
  const VIEWS = {
    i8: 'Int8',
    ui8: 'Uint8',
    ui8c: 'Uint8Clamped',
    i16: 'Int16',
    ui16: 'Uint16',
    i32: 'Int32',
    ui32: 'Uint32',
    f32: 'Float32',
    f64: 'Float64',
    bi64: 'BigInt64',
    bui64: 'BigUint64',
  };
  const bytes = (/** @type {string} */ text) =>
    Uint8Array.from(atob(text), (it) => it.charCodeAt(0)).buffer;

  /** Newer versions of Playwright write a container as a list that begins with its kind. @param {any[]} list @param {number} id */
  function untagged([kind, ...parts], id) {
    const pairs = parts.flatMap((part, at) => (at % 2 ? [] : [[part, parts[at + 1]]]));
    if (kind === 'o') return { id, o: pairs.map(([k, v]) => ({ k, v })) };
    return kind === 'm' ? { id, pairs } : { id, [kind === 's' ? 'set' : kind]: parts };
  }

  /** @param {any} it @param {Map<number, unknown>} seen @returns {Promise<any>} */
  async function decode(it, seen = new Map()) {
    if (it === null || typeof it !== 'object') return it;
    if (Array.isArray(it)) return decode(untagged(it, seen.size + 1), seen);
    if ('u' in it) return it.u;
    if ('ref' in it) return seen.get(it.ref);
    if ('v' in it) return it.v === 'null' ? null : it.v === 'undefined' ? undefined : Number(it.v);
    if ('bi' in it) return BigInt(it.bi);
    if ('d' in it) return new Date(it.d);
    if (it.r) return new RegExp(it.r.p, it.r.f);
    if (it.e) return Object.assign(new Error(it.e.m), { name: it.e.n, stack: it.e.s });
    if (it.ab) return bytes(it.ab.b);
    if (it.ta) {
      const kind = VIEWS[it.ta.k] ? `${VIEWS[it.ta.k]}Array` : it.ta.k;
      if (/^(\w+\d\w*Array|DataView)$/.test(kind))
        return new (Reflect.get(self, kind))(bytes(it.ta.b));
    }
    if (it.blob) {
      const parts = [bytes(it.blob.b)];
      return it.blob.name === undefined
        ? new Blob(parts, it.blob)
        : new File(parts, it.blob.name, it.blob);
    }
    if (it.key)
      return crypto.subtle.importKey(
        'jwk',
        it.key.jwk,
        await decode(it.key.algorithm),
        true,
        it.key.usages,
      );
    /** @type {any} */
    const made = it.a ? [] : it.set ? new Set() : (it.map ?? it.pairs) ? new Map() : {};
    seen.set(it.id, made);
    for (const [key, value] of it.pairs ?? [])
      made.set(await decode(key, seen), await decode(value, seen));
    for (const part of it.pairs ? [] : (it.a ?? it.set ?? it.map ?? it.o)) {
      const value = await decode(it.o ? part.v : part, seen);
      if (it.a) made.push(value);
      else if (it.set) made.add(value);
      else if (it.map) made.set(value[0], value[1]);
      else Object.defineProperty(made, part.k, { value, enumerable: true });
    }
    return made;
  }

  /** @param {IDBOpenDBRequest} request */
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
      setTimeout(
        reject,
        20_000,
        new DOMException('', 'a page holds its database open; leave that page first'),
      );
    });

  /** @param {{name: string, version: number, stores: any[]}} database */
  async function writeDatabase({ name, version, stores }) {
    // Beforehand, since a transaction ends at the first wait.
    for (const record of stores.flatMap((store) => store.records)) {
      if ('keyEncoded' in record) record.key = await decode(record.keyEncoded);
      if ('valueEncoded' in record) record.value = await decode(record.valueEncoded);
    }
    const deleted = indexedDB.deleteDatabase(name);
    // Queued now, so that it follows the deletion however late an open page lets that happen.
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, keyPathArray, autoIncrement, indexes, records } of stores) {
        const store = opening.result.createObjectStore(name, {
          keyPath: keyPathArray ?? keyPath,
          autoIncrement,
        });
        for (const index of indexes ?? [])
          store.createIndex(index.name, index.keyPathArray ?? index.keyPath, index);
        for (const { key, value } of records) store.put(value, key);
      }
    };
    await Promise.all([done(deleted), done(opening)]);
    opening.result.close();
  }

  try {
    const stored = JSON.parse(json);
    for (const { name, value } of stored.localStorage) localStorage.setItem(name, value);
    for (const { name, value } of stored.sessionStorage) sessionStorage.setItem(name, value);
    for (const database of stored.indexedDB ?? []) await writeDatabase(database);
  } catch (error) {
    // Only its name: the message may repeat a value.
    return error instanceof DOMException ? error.name : 'its IndexedDB data is damaged';
  }
}
