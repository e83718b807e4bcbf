// From a program: its field, which is kept like an input, and the button that tries it.
/** @import * as wire from "../wire.js" */
import { byId, messageOf, onClick } from "../dom.js";
import { programs, reopen } from "../input/keeper.js";
import { fromText } from "../input/load.js";
import { latest } from "../jobs.js";
import { state, update, watch } from "../state.js";
import { comeBack, ownInput, showTest, watchOwnInput } from "./detour.js";
import { describe, otherWays } from "./finding.js";
import { commandFor, languageOf } from "./languages.js";
import { aside, reveal, verdict } from "./pieces.js";
import { Missing } from "./sandbox.js";
import { conduct } from "./trial.js";

const field = byId("my-program", HTMLTextAreaElement);
const output = byId("trial");
const unnamed = byId("program-name").textContent;

/** @type {wire.TrialVerdict | null} */
let found = null;

/** @param {Node[]} content */
function say(...content) {
  output.replaceChildren(...content);
  if (content.length > 0) reveal(output);
}

/** @type {(stage: string, done?: number) => void} */
function showProgress(stage, done) {
  const bar = byId("trial-bar", HTMLProgressElement);
  byId("trial-progress").hidden = !stage;
  byId("stop-trial").hidden = !stage;
  byId("trial-stage").textContent = `${stage}…`;
  if (done === undefined) bar.removeAttribute("value");
  else bar.value = done;
}

const trying = latest((error) => {
  showProgress("");
  if (error instanceof Missing)
    say(verdict(false, "This copy of Day Twelve was built without Python."), ...otherWays());
  else say(verdict(false, messageOf(error)), ...otherWays());
});

function forget() {
  trying();
  showProgress("");
  found = null;
  say();
}

function start() {
  forget();
  const [{ program }, input] = [state, ownInput()];
  if (!program?.text?.trim()) {
    field.focus();
    return say(aside("Paste your program above first, or drop its file on the page."));
  }
  const language = languageOf(program);
  if (!language) return say(verdict(false, "The page runs only Python and JavaScript."), ...otherWays());
  if (!input || input.text?.trim() === "" || state.trouble)
    return say(aside("First give your puzzle input, or choose an example."));
  comeBack();
  return trying(async ({ signal }) => {
    found = await conduct(program, language, input, signal, showProgress);
    showProgress("");
    if (input.origin === "example" && /your/i.test(found.Headline))
      found.Notes.push("“Your input” was an example. Paste your own to have that tried.");
    if (found.Outcome === "failed" && state.mode === "debug") showTest(found.Input, found.Part);
    say(...describe(found));
  });
}

watch(["program"], () => {
  const { program } = state;
  if (!program) return;
  programs.keep(program);
  programs.classify(program, "program");
  if (program.origin !== "typed") {
    field.value = program.text ?? "";
    forget();
  }
  const about = [program.name, languageOf(program)?.name].filter(Boolean).join(" · ");
  byId("program-name").textContent = (program.text?.trim() && about) || unnamed;
  byId("try-command").textContent = commandFor(program);
});
watch(["hide", "loaded"], () => found && output.replaceChildren(...describe(found)));
watchOwnInput(forget);

field.addEventListener("input", () => {
  update({ program: { ...fromText(field.value, "typed"), name: field.value ? state.program?.name : undefined } });
});
field.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) start();
});
onClick("try", start);
onClick("open-program", () => byId("file").click());
onClick("stop-trial", () => {
  forget();
  say(aside("Cancelled."));
  byId("try").focus();
});

byId("try-command").textContent = commandFor(null);
const kept = programs.own();
if (kept) reopen(kept).then((program) => state.program ?? update({ program }));
