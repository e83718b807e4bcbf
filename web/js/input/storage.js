// The browser's three stores. Keys and their meanings are a stored format: see docs/links-and-hosting.md.

const prefix = "daytwelve.";

/**
 * A store of strings, which does nothing where the browser has it turned off.
 * @param {"localStorage" | "sessionStorage"} name
 */
function strings(name) {
  /**
   * @template T
   * @param {(storage: Storage) => T} action
   * @param {T} otherwise
   */
  function attempt(action, otherwise) {
    try {
      return action(window[name]);
    } catch {
      return otherwise;
    }
  }
  return {
    get: (/** @type {string} */ key) => attempt((storage) => storage.getItem(prefix + key), null),
    /** Returns a value that was stored as JSON. */
    parsed: (/** @type {string} */ key) => attempt((s) => JSON.parse(s.getItem(prefix + key) ?? "null"), null),
    /** Stores a value, or forgets it if null, and reports whether that worked. */
    set: (/** @type {string} */ key, /** @type {string | null} */ value) =>
      attempt((storage) => {
        if (value === null) storage.removeItem(prefix + key);
        else storage.setItem(prefix + key, value);
        return true;
      }, false),
    keys: (/** @type {string} */ start) =>
      attempt(Object.keys, [])
        .filter((key) => key.startsWith(prefix + start))
        .map((key) => key.slice(prefix.length)),
  };
}

/** What all tabs share, between visits. */
export const shared = strings("localStorage");

/** What is this tab's own, and survives a reload. */
export const thisTab = strings("sessionStorage");

/**
 * Makes one request of the store for inputs too large for localStorage.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function inFileStore(request) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("daytwelve", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const made = request(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(made.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}
