// Shows the recent inputs, and opens and removes them.
/** @import { Entry } from "./recent.js" */
import { byId, icon, make, onClick, sizeOf, toast } from "../dom.js";
import { chooseMode } from "../page/modes.js";
import { state, update, watch } from "../state.js";
import { inputs, programs, reopen } from "./keeper.js";
import { refuse, setInput } from "./load.js";
import * as recent from "./recent.js";

/** @type {Record<string, string>} */
const kinds = { hill: "Hill", caves: "Caves", program: "Program", input: "Input" };
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What can still be put back, until the page is left. @type {Map<Entry, Uint8Array<ArrayBuffer> | null>} */
const removed = new Map();

let timer = 0;

/**
 * Opens an entry, unless something else is given meanwhile, and reports whether it could be read.
 * @param {Entry} entry
 */
export async function openEntry(entry) {
  const before = state.input;
  const input = await reopen(entry);
  if (input && entry.kind === "program") {
    update({ program: input });
    chooseMode("debug");
  } else if (input && state.input === before) {
    setInput(input);
  }
  return input !== null;
}

/** @param {Entry | undefined} entry */
async function choose(entry) {
  byId("recent-menu", HTMLDetailsElement).open = false;
  if (entry && !(await openEntry(entry))) refuse("The browser no longer holds that input.");
}

/** @param {Entry} entry */
async function remove(entry) {
  removed.set(entry, await recent.contentOf(entry));
  for (const keeper of [inputs, programs]) keeper.disown(entry);
  recent.remove(entry);
  focusOn(entry);
}

/** @param {Entry} entry */
function putBack(entry) {
  const bytes = removed.get(entry) ?? undefined;
  removed.delete(entry);
  recent.put(entry, bytes);
  focusOn(entry);
}

/** @param {Entry} entry */
function focusOn(entry) {
  show();
  document.getElementById(`recent-${entry.id}`)?.focus();
}

/** @param {Entry} entry */
function titleOf({ kind = "", name, made, borrowed }) {
  const edited = borrowed ? ", edited from an example or link" : ", edited";
  return (kinds[kind] ?? "Text") + (name ? ` · ${name}` : "") + (made === "edited" ? edited : "");
}

/** @param {Entry} entry */
function rowOf(entry) {
  const [id, title] = [`recent-${entry.id}`, titleOf(entry)];
  if (removed.has(entry)) {
    const undo = make("button", { type: "button", id, className: "link", onclick: () => putBack(entry) }, "Undo");
    undo.dataset.undo = "";
    return make("li", {}, make("span", { className: "quiet" }, `Removed: ${title}`), undo);
  }
  const facts = [sizeOf(entry.size), dates.format(entry.date), entry.text?.trim().slice(0, 14)];
  const open = make(
    "button",
    { type: "button", id, ariaCurrent: String(state.input?.entry?.id === entry.id), onclick: () => choose(entry) },
    make("b", {}, title),
    make("small", { className: "quiet" }, facts.filter(Boolean).join(" · ")),
  );
  open.dataset.open = "";
  const close = make("button", { type: "button", className: "icon", ariaLabel: `Remove ${title}` }, icon("close"));
  close.dataset.remove = "";
  close.onclick = () => remove(entry);
  return make("li", {}, open, close);
}

/** The valid input to go back to: this tab's own, or else the newest. */
function wayBack() {
  return [inputs.own(), inputs.newest()].find((entry) => entry && recent.worth(entry) === 2);
}

function show() {
  clearTimeout(timer);
  const entries = [...recent.list(), ...removed.keys()].sort((a, b) => b.date - a.date);
  byId("recent").replaceChildren(...entries.map(rowOf));
  const { input, trouble } = state;
  const away = !input?.entry || Boolean(trouble && !input.entry.kind);
  byId("restore").hidden = !away || !wayBack();
}

/** An input changes the list several times, and its answers come first. */
function showSoon() {
  clearTimeout(timer);
  timer = setTimeout(show, 60);
}

let warned = false;

recent.changes.addEventListener("refused", () => {
  if (!warned) toast("This browser’s storage is full or off, so your input will not be kept.");
  warned = true;
  showSoon();
});
recent.changes.addEventListener("change", showSoon);
window.addEventListener("storage", showSoon);
watch(["loaded", "trouble", "input"], showSoon);
onClick("restore", () => choose(wayBack()));
show();
