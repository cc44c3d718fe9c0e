/**
 * Adds to this origin's storage.
 * @param {Partial<Record<'localStorage' | 'sessionStorage', {name: string, value: string}[]>>} stored
 */
function writeStorage(stored) {
  for (const { name, value } of stored.localStorage ?? []) localStorage.setItem(name, value);
  for (const { name, value } of stored.sessionStorage ?? []) sessionStorage.setItem(name, value);
}
