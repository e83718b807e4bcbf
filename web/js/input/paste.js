// Pasting, anywhere on the page. A whole input replaces the text; a piece of one, pasted into the editor, is an edit.
import { embedded, toast } from "../dom.js";
import { solver } from "../programs/workers.js";
import { state } from "../state.js";
import { editor } from "./editor.js";
import { editorLimit, fromText, maxBytes, refuse, setInput } from "./load.js";

/** @param {EventTarget | null} target */
export const isOtherField = (target) =>
  target !== editor && target instanceof Element && target.matches("textarea, input[type=text]");

let inserting = false;

/** @param {string} text */
function insert(text) {
  const { value, selectionStart, selectionEnd } = editor;
  if (value.length + text.length > editorLimit) {
    setInput(fromText(value.slice(0, selectionStart) + text + value.slice(selectionEnd), "pasted"));
    return;
  }
  editor.focus();
  inserting = true;
  document.execCommand("insertText", false, text); // unlike setRangeText, it can be undone
  inserting = false;
}

/** @param {string} text */
async function isWhole(text) {
  const Bytes = new TextEncoder().encode(text);
  const { Whole } = await solver.call("JudgePaste", { Bytes }).catch(() => ({ Whole: text.includes("\n") }));
  return Whole;
}

/**
 * @param {string} text
 * @param {boolean} intoEditor
 */
export async function paste(text, intoEditor) {
  if (text.length > maxBytes) return refuse("That text is over the limit of 64 MiB.");
  const { value, selectionStart, selectionEnd } = editor;
  const amongText = intoEditor && (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();
  if (amongText && !(await isWhole(text))) return insert(text);
  // Away from the editor, anything else is a slip, or was meant for one of Debug's fields.
  const busyWithInput = !intoEditor && state.loaded && (state.mode !== "solve" || state.full);
  if (busyWithInput && !(await isWhole(text))) {
    const where = state.mode === "debug" ? " A program, an answer or output goes in its own field." : "";
    return toast(`That is not a whole input, so nothing has changed.${where}`);
  }
  if (text.trim()) setInput(fromText(text, "pasted"));
}

if (!embedded) {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || isOtherField(event.target) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    paste(text, event.target === editor);
  });
  // A phone's keyboard pastes by typing it all at once.
  editor.addEventListener("beforeinput", (event) => {
    if (inserting || !event.cancelable || !event.data?.trim().includes("\n")) return;
    event.preventDefault();
    paste(event.data, true);
  });
}
