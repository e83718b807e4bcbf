// The user's own input survives a reload. Examples and links leave it alone, and
// when something else takes its place it is kept as the previous one.
/** @import { Input } from "../state.js" */
import { byId, embedded, onClick, toast } from "../dom.js";
import { state, watch } from "../state.js";
import { fromText, setInput } from "./load.js";
import { inFileStore, recall, remember } from "./storage.js";

/** @typedef {{ text?: string, name?: string, file?: string }} Saved text, or a file in the file store */

const restore = byId("restore");
/** Whether the editor holds the user's own input, and not an example or a link's. */
export let showingDraft = false;
let warned = false;

/**
 * @param {"draft" | "previous"} slot
 * @returns {Saved | null}
 */
function saved(slot) {
  try {
    return JSON.parse(recall(`${slot}.v1`) ?? "null");
  } catch {
    return null;
  }
}

function warn() {
  if (!warned) toast("This browser’s storage is full or off, so your input will not survive a reload.");
  warned = true;
}

/**
 * @param {"draft" | "previous"} slot
 * @param {Saved | null} value
 */
function put(slot, value) {
  const old = saved(slot);
  if (!remember(`${slot}.v1`, value && JSON.stringify(value)) && value) warn();
  const file = old?.file;
  if (file && file !== saved("draft")?.file && file !== saved("previous")?.file) {
    inFileStore((store) => store.delete(file)).catch(() => {});
  }
}

/** @param {Input["origin"] | undefined} origin */
const borrowed = (origin) => origin === "example" || origin === "link";

/** @param {Input} input */
export function saveDraft({ origin, text, name, bytes }) {
  if (embedded || borrowed(origin)) return;
  const continues = origin === "draft" || (showingDraft && (origin === "typed" || origin === "edited"));
  const old = saved("draft");
  if (!continues && old && (text === undefined || old.text !== text)) put("previous", old);
  showingDraft = true;
  if (origin === "draft") {
    // It is there already.
  } else if (text === undefined) {
    const file = `${Date.now()}-${Math.random()}`;
    inFileStore((store) => store.put(new Blob([bytes]), file)).catch(warn);
    put("draft", { name, file });
  } else {
    put("draft", text.trim() ? { text } : null);
  }
  offerRestore();
}

/** Opens the draft, and reports whether there is one. */
export async function openDraft() {
  const { text, name, file } = (embedded ? null : saved("draft")) ?? {};
  if (typeof text === "string") {
    setInput(fromText(text, "draft"));
    return true;
  }
  const before = state.input;
  const blob = file && (await inFileStore((store) => store.get(file)).catch(() => null));
  if (!(blob instanceof Blob)) return false;
  const bytes = new Uint8Array(await blob.arrayBuffer());
  if (state.input === before) setInput({ bytes, name, origin: "draft" });
  return true;
}

/** Forgets both the draft and the one before it. */
export function forgetDrafts() {
  put("draft", null);
  put("previous", null);
}

const wantsDraft = () => !showingDraft && saved("draft") !== null;

function offerRestore() {
  restore.hidden = !wantsDraft() && !saved("previous");
  restore.textContent = wantsDraft() ? "Back to my input" : "Previous input";
}

onClick("restore", () => {
  if (!wantsDraft()) {
    const [draft, previous] = [recall("draft.v1"), recall("previous.v1")];
    remember("draft.v1", previous);
    remember("previous.v1", draft);
  }
  openDraft();
});

watch(["input"], () => {
  if (borrowed(state.input?.origin)) showingDraft = false;
  offerRestore();
});
