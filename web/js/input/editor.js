// The text of the input, what is wrong with it, and the examples.
/** @import { Input } from "../state.js" */
import { announce, byId, onClick } from "../dom.js";
import { latest } from "../jobs.js";
import { solver } from "../programs/workers.js";
import { state, watch } from "../state.js";
import { forgetDrafts, saveDraft, showingDraft } from "./draft.js";
import { fromText, onText, reload, setInput } from "./load.js";

export const editor = byId("input", HTMLTextAreaElement);
const examples = byId("examples", HTMLSelectElement);
const fix = byId("fix");

/** @param {Input} input */
function show({ text, name, bytes, origin }) {
  editor.hidden = text === undefined;
  byId("large").hidden = !editor.hidden;
  if (origin !== "typed") editor.value = text ?? "";
  const size = `${(bytes.length / 2 ** 20).toFixed(1)} MiB`;
  byId("large").textContent =
    `${name ?? "This input"} is ${size}, too large to show here. Paste or open another, or press Clear.`;
}

onText(show);
onText(saveDraft);

editor.addEventListener("input", () => setInput(fromText(editor.value, "typed")));

onClick("clear", () => {
  if (showingDraft) forgetDrafts();
  editor.value = "";
  setInput(fromText("", "example"));
  editor.focus();
});

const fetching = latest();

/**
 * @param {string} name
 * @param {number} seed
 */
export function openExample(name, seed) {
  const before = state.input;
  fetching(async (job) => {
    const { Bytes: bytes } = await solver.call("Example", { Name: name, Seed: seed }, job);
    if (state.input === before) setInput({ bytes, origin: "example", view: { part: 1 } });
  });
}

examples.addEventListener("change", () => {
  openExample(examples.value, Math.floor(Math.random() * 2 ** 31));
  examples.value = "";
});

/**
 * Selects the character to blame, and scrolls to it.
 * @param {number} line
 * @param {number} column in characters
 */
function goTo(line, column) {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const text = lines[line - 1] ?? "";
  const within = [...text].slice(0, column - 1).join("").length;
  editor.focus();
  editor.setSelectionRange(start + (within < text.length ? within : 0), start + Math.min(within + 1, text.length));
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
  if (message) announce(message);
});
