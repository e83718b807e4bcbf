// Takes a new input to the solver. From that moment nothing about the old one is shown.
/** @import { Input } from "../state.js" */
import { sentence } from "../dom.js";
import { coalesced } from "../jobs.js";
import { loadSolver, shedMemory, solver } from "../programs/workers.js";
import { fitted, plain, state, update } from "../state.js";
import { inputs } from "./keeper.js";

/** The most bytes that go into the editor; a larger input is summarised. */
export const editorLimit = 100_000;

/** As core/input has it. It is checked here too, so that such a file is never read. */
export const maxBytes = 64 * 2 ** 20;

const cleared = { loaded: null, trouble: null, results: [], picture: null, overlay: null, marked: null };

/** @type {((input: Input) => void)[]} */
const readers = [];

/** @param {(input: Input) => void} reader is told of each input as soon as its text, or that it has none to show, is known */
export function onText(reader) {
  readers.push(reader);
}

/**
 * @param {string} text
 * @param {Input["origin"]} origin
 * @returns {Input}
 */
export function fromText(text, origin) {
  const bytes = new TextEncoder().encode(text);
  return { bytes, origin, text: bytes.length <= editorLimit || origin === "typed" ? text : undefined };
}

/** The last input that was text. @type {Input | null} */
let accepted = null;

/** @param {Input} input */
function accept(input) {
  if (accepted === input) return;
  accepted = input;
  inputs.keep(input);
  for (const reader of readers) reader(input);
}

/** @param {Input} input */
export function setInput(input) {
  // Editing the map leaves a colouring in place, so that it can be seen to change.
  const edited = input.origin === "edited";
  if (!edited) shedMemory();
  const kept = edited && state.layer !== "search" ? { path: "" } : { ...plain, cursor: null, moved: [] };
  const camera = edited || input.origin === "typed" ? state.camera : fitted;
  update({ ...kept, ...cleared, camera, input });
  update(input.view ?? {}); // only now, or it would be forgotten with the old input
  if (input.text !== undefined) accept(input);
  load();
}

/** Solves the editor's input again, as it is now being shown. */
export function reload() {
  if (accepted && state.trouble?.slow) accepted.patient = true;
  update({ ...cleared, input: accepted });
  load();
}

/**
 * Turns something away before it can replace the editor's text.
 * @param {string} message
 */
export function refuse(message) {
  update({ ...cleared, input: null, trouble: { message, retry: accepted ? "Back to the input" : undefined } });
}

const load = coalesced(async () => {
  const { input } = state;
  if (!input || input.text?.trim() === "") return;
  const echo = input.text === undefined ? editorLimit : -1;
  const loaded = await loadSolver(input, echo);
  if (state.input !== input) return;

  const { Problem: problem } = loaded;
  if (problem && input.origin === "file" && (loaded.Binary || loaded.Text?.trim() === "")) {
    refuse(`${input.name}: ${problem.Message}.`);
    return;
  }
  input.text ??= loaded.Text ?? undefined;
  accept(input);
  inputs.classify(input, loaded.Kind);
  if (!problem) update({ loaded });
  else if (problem.Line === 0) update({ trouble: { message: sentence(problem.Message) } });
  else update({ trouble: { problem, message: `Line ${problem.Line}, column ${problem.Col}: ${problem.Message}.` } });
});

/** The input that the solver last failed on. @type {Input | null | undefined} */
let failedOn;

solver.onfailure = (message) => {
  const first = state.input && failedOn !== state.input;
  failedOn = state.input;
  update({ ...cleared, trouble: first ? null : { message: `${message} Your input is safe.`, retry: "Try again" } });
  if (first) load();
};
