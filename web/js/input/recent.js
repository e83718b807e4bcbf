// The stored list of recent inputs. Each has a key of its own, so that two tabs never write over each other.
import { inFileStore, shared } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} date when it was last given or changed
 * @property {number} size in bytes
 * @property {string} [kind] "hill", "caves", "program", or "input" if not yet known; absent for text that is no puzzle
 * @property {string} [name] of its file
 * @property {"typed" | "edited"} [made] absent if it is as it came; only an entry that was made here ever changes
 * @property {boolean} [borrowed] it began as an example or a link's input
 * @property {string} [text]
 * @property {string} [file] its key in the file store, if it is too large to have text
 */

const start = "recent.v2.";

/** The bytes that entries with text may take, and those with a file. */
const room = { text: 2 * 2 ** 20, file: 128 * 2 ** 20 };

/** Fires "change" when this tab changes the list, and "refused" when the browser would not store something. */
export const changes = new EventTarget();
const tell = (/** @type {string} */ what) => changes.dispatchEvent(new Event(what));

export const newKey = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

/** @returns {Entry | null} */
export const find = (/** @type {string} */ id) => shared.parsed(start + id);

/** @returns {Entry[]} the newest first */
export function list() {
  const entries = shared.keys(start).map(shared.parsed);
  return entries.filter((entry) => entry?.id).sort((a, b) => b.date - a.date);
}

/** What an entry is worth. None is ever pushed out by one that is worth less. */
export const worth = (/** @type {Entry} */ { kind, borrowed }) => (kind ? (borrowed ? 1 : 2) : 0);

/**
 * @param {Entry} entry
 * @returns {Promise<Uint8Array<ArrayBuffer> | null>}
 */
export async function contentOf({ text, file }) {
  if (!file) return new TextEncoder().encode(text);
  const stored = await inFileStore((store) => store.get(file)).catch(() => null);
  return stored instanceof Blob ? new Uint8Array(await stored.arrayBuffer()) : (stored ?? null); // version 1 stored Blobs
}

/** @param {string | undefined} file */
function discard(file) {
  if (file) inFileStore((store) => store.delete(file)).catch(() => {}); // it only takes room
}

/**
 * Adds an entry, or replaces the one with its id, and reports whether that worked.
 * @param {Entry} entry
 * @param {Uint8Array<ArrayBuffer>} [bytes] of its file, if that is new
 */
export function put(entry, bytes) {
  const { id, file } = entry;
  const old = find(id);
  if (!shared.set(start + id, JSON.stringify(entry))) {
    tell("refused");
    return false;
  }
  if (file && bytes) {
    // The old file goes only once the new one is safe.
    const undo = () => {
      if (find(id)?.file === file) shared.set(start + id, old && JSON.stringify(old));
      tell("refused");
    };
    inFileStore((store) => store.put(bytes, file)).then(() => old?.file !== file && discard(old?.file), undo);
  } else if (old?.file !== file) {
    discard(old?.file);
  }
  tell("change");
  return true;
}

/** @param {Entry} entry */
export function remove({ id, file }) {
  shared.set(start + id, null);
  discard(file);
  tell("change");
}

/**
 * Brings the list back within its room, after an entry has come. What is worth
 * least goes first, and of that the oldest; the newcomer itself may be what goes.
 * @param {Entry} newcomer
 */
export function trim(newcomer) {
  const pool = list().filter((entry) => !entry.file === !newcomer.file);
  const cost = (/** @type {Entry} */ entry) => (entry.file ? entry.size : JSON.stringify(entry).length);
  let excess = pool.reduce((sum, entry) => sum + cost(entry), 0) - (newcomer.file ? room.file : room.text);
  for (const entry of pool.reverse().sort((a, b) => worth(a) - worth(b))) {
    if (excess <= 0 || worth(entry) > worth(newcomer)) return;
    excess -= cost(entry);
    remove(entry);
  }
}

/** Moves the two slots of version 1 into the list. Their kind is not known until they are opened. */
export async function migrate() {
  const now = Date.now();
  for (const [age, slot] of ["draft.v1", "previous.v1"].entries()) {
    const { text, name, file } = shared.parsed(slot) ?? {};
    if (typeof text !== "string" && typeof file !== "string") continue;
    /** @type {Entry} */
    const entry = { id: newKey(), date: now - 1 - age, size: 0, kind: "input", name, text, file };
    entry.size = (await contentOf(entry))?.length ?? 0;
    if (shared.get(slot) && put(entry)) shared.set(slot, null); // unless another tab was quicker
  }
}
