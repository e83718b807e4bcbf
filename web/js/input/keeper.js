// Decides what goes into the list of recent inputs, and remembers which of them is this tab's own.
//
// What was pasted, opened or dropped is kept as it came. A run of edits makes one
// copy beside it. Examples and links are not kept, and do not change the tab's own input.
/** @import { Input } from "../state.js" */
/** @import { Entry } from "./recent.js" */
import { embedded } from "../dom.js";
import * as recent from "./recent.js";
import { thisTab } from "./storage.js";

/**
 * Reports whether most of a text is still there after a change. If not, the
 * change began something new, and must not be written over what was there.
 * @param {string} before
 * @param {string} after
 */
function mostlyRemains(before, after) {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before !== "" && 2 * (head + tail) >= before.length;
}

/**
 * @param {Entry | null | undefined} a
 * @param {{ text?: string, file?: string }} b
 */
const sameContent = (a, b) => Boolean(a) && a?.text === b.text && a?.file === b.file;

/**
 * Returns the entry that an input becomes, but for its content.
 * @param {Input} input
 * @param {Input | null} previous
 * @returns {Pick<Entry, "id" | "kind" | "name" | "made" | "borrowed">}
 */
function placeFor({ origin, text = "", name }, previous) {
  const typed = origin === "typed";
  const shown = previous?.text?.replace(/\r\n?/g, "\n") ?? ""; // as the editor had it
  if (!previous || !(origin === "edited" || (typed && mostlyRemains(shown, text)))) {
    return { id: recent.newKey(), name, made: typed && text.length < 3 ? "typed" : undefined };
  }
  const base = previous.entry;
  if (!base) return { id: recent.newKey(), made: "edited", borrowed: true };
  const growing = base.made === "typed" && typed && previous.origin === "typed";
  // Another tab may have taken the copy somewhere else meanwhile.
  if ((base.made === "edited" || growing) && sameContent(recent.find(base.id), base)) return base;
  return { ...base, id: recent.newKey(), made: "edited" };
}

/** Keeps one line of inputs: the puzzle's, or a program's. */
export class Keeper {
  /** @type {Input | null} */
  #previous = null;

  /**
   * @param {string} slot under which the tab remembers its own
   * @param {(entry: Entry) => boolean} suits says which entries are of this line
   */
  constructor(slot, suits) {
    this.slot = `${slot}.v2`;
    this.suits = suits;
  }

  /** @param {Input} input is given its entry, if it gets one */
  keep(input) {
    const previous = this.#previous;
    this.#previous = input;
    if (embedded || input.origin === "example" || input.origin === "link") return;
    if (input.text?.trim() === "") {
      if (previous?.entry) thisTab.set(this.slot, "{}");
      return;
    }
    input.entry ??= this.#store(input, previous);
    thisTab.set(this.slot, JSON.stringify(input.entry));
  }

  /**
   * @param {Input} input
   * @param {Input | null} previous
   */
  #store(input, previous) {
    const { text, bytes } = input;
    const place = placeFor(input, previous);
    const file = text === undefined ? recent.newKey() : undefined;
    /** @type {Entry} */
    let entry = { ...place, date: Date.now(), size: bytes.length, text, file };
    const twin = recent.list().find((other) => sameContent(other, entry) && other.id !== entry.id);
    if (twin) {
      // An edit that was undone leaves no copy, and the same input is listed once.
      const stale = recent.find(entry.id);
      if (stale) recent.remove(stale);
      entry = entry.made ? { ...twin, date: entry.date } : { ...entry, id: twin.id, kind: twin.kind };
    }
    recent.put(entry, bytes);
    if (file && !entry.made) forgetTwins(entry, bytes);
    return twin ? { ...entry, made: undefined } : entry; // an edit that only passes through another must not carry it off
  }

  /**
   * Notes what an input turned out to be, and makes room for it. An edited copy
   * keeps its kind through a slip of the keys.
   * @param {Input} input
   * @param {string} kind or empty, if it is no puzzle
   */
  classify({ entry }, kind) {
    if (!entry || !sameContent(recent.find(entry.id), entry)) return;
    if (kind && kind !== entry.kind) {
      entry.kind = kind;
      recent.put(entry);
      thisTab.set(this.slot, JSON.stringify(entry));
    }
    recent.trim(entry);
  }

  /** The best entry to go back to: the newest of those that are worth most. */
  newest() {
    const entries = embedded ? [] : recent.list().filter(this.suits);
    return entries.sort((a, b) => recent.worth(b) - recent.worth(a)).at(0);
  }

  /**
   * This tab's own entry as the tab last had it; in a new tab, the newest.
   * @returns {Entry | undefined}
   */
  own() {
    const entry = embedded ? {} : thisTab.parsed(this.slot);
    if (!entry) return this.newest();
    if (!entry.id) return undefined; // it was cleared
    return entry.file ? (recent.find(entry.id) ?? this.newest()) : entry;
  }

  /** @param {Entry} entry has been removed, and must not come back with a reload */
  disown(entry) {
    if (thisTab.parsed(this.slot)?.id === entry.id) thisTab.set(this.slot, null);
  }
}

/**
 * Large inputs are compared only after the new one is safe, since that means reading them.
 * @param {Entry} entry
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function forgetTwins(entry, bytes) {
  for (const other of recent.list()) {
    if (!other.file || other.size !== entry.size || other.date >= entry.date) continue;
    const content = await recent.contentOf(other);
    if (content && indexedDB.cmp(content, bytes) === 0 && recent.find(entry.id)) recent.remove(other);
  }
}

export const inputs = new Keeper("input", (entry) => entry.kind !== "program");
export const programs = new Keeper("program", (entry) => entry.kind === "program");

/**
 * Returns an entry as an input, or null if the browser has dropped its file.
 * @param {Entry} entry
 * @returns {Promise<Input | null>}
 */
export async function reopen(entry) {
  const bytes = await recent.contentOf(entry);
  return bytes && { bytes, text: entry.text, name: entry.name, origin: "recent", entry };
}
