// The text of the input, and what is wrong with it.
/** @import { Input } from "../state.js" */
import { announce, byId, onClick, sizeOf } from "../dom.js";
import { state, watch } from "../state.js";
import { fromText, onText, reload, setInput } from "./load.js";

export const editor = byId("input", HTMLTextAreaElement);
const fix = byId("fix");

/** @param {boolean} open */
function unfold(open) {
  byId("fold").ariaExpanded = String(open);
}

onClick("fold", () => unfold(byId("fold").ariaExpanded !== "true"));
watch(["mode"], () => unfold(state.mode === "solve" || Boolean(state.trouble?.problem)));

/** @param {Input} input */
function show({ text, name, bytes, origin }) {
  editor.hidden = text === undefined;
  if (origin !== "typed") editor.classList.remove("tall"); // it would jump at each slip of the keys
  byId("large").hidden = !editor.hidden;
  if (editor.value !== text) editor.value = text ?? "";
  byId("large").textContent =
    `${name ?? "This input"} is ${sizeOf(bytes.length)}, too large to show here. Paste or open another, or press Clear.`;
}

onText(show);

editor.addEventListener("input", () => setInput(fromText(editor.value, "typed")));

onClick("clear", () => {
  setInput(fromText("", "pasted"));
  unfold(true);
  editor.focus();
});

/**
 * Selects the character to blame, or puts the caret where one is missing, and scrolls to it.
 * @param {number} line
 * @param {number} column in characters
 */
function goTo(line, column) {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const text = lines[line - 1] ?? "";
  const within = [...text].slice(0, column - 1).join("").length;
  const blamed = [...text.slice(within)][0] ?? "";
  unfold(true);
  editor.focus();
  editor.setSelectionRange(start + within, start + within + blamed.length);
  const { lineHeight, fontSize } = getComputedStyle(editor);
  editor.scrollTop = line * Number.parseFloat(lineHeight) - editor.clientHeight / 2;
  editor.scrollLeft = within * 0.6 * Number.parseFloat(fontSize) - editor.clientWidth / 2;
}

function goToProblem() {
  const problem = state.trouble?.problem;
  if (problem) goTo(problem.Line, problem.Col);
}

onClick("error", goToProblem);
onClick("fix", () => {
  if (!state.trouble?.retry) goToProblem();
  else if (state.input || editor.value || editor.hidden) reload();
  else location.reload();
});

watch(["trouble"], () => {
  const { message = "", problem, retry } = state.trouble ?? {};
  byId("trouble").hidden = !message;
  byId("error").textContent = problem && editor.hidden ? `${message} There it reads: ${problem.Excerpt}` : message;
  fix.textContent = retry ?? `Go to line ${problem?.Line}`;
  fix.hidden = !retry && (!problem || editor.hidden);
  editor.ariaInvalid = String(Boolean(problem));
  if (problem) {
    unfold(true);
    editor.classList.add("tall");
  }
  if (message) announce(message);
});
