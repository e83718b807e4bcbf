// What is kept between visits. Keys and their meanings are a stored format: see docs/links-and-hosting.md.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`daytwelve.${key}`);
  } catch {
    return null;
  }
}

/**
 * Stores a value, or forgets it if null, and reports whether that worked.
 * @param {string} key
 * @param {string | null} value
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`daytwelve.${key}`);
    else localStorage.setItem(`daytwelve.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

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
