// From printed output: someone's own route, distances, visited cells or paths.
import { byId, make, messageOf, onClick, sizeOf, toast } from "../dom.js";
import { editorLimit, maxBytes } from "../input/load.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";
import { comeBack, onDetour } from "./detour.js";
import { aside, isAnswered, leadOn, reveal, rightAnswers, unmark, verdict } from "./pieces.js";

const field = byId("my-work", HTMLTextAreaElement);
const output = byId("report");
const checking = latest((error) => output.replaceChildren(aside(messageOf(error))));

/** A paste too large for the field: all of part 2's paths take megabytes. */
let large = "";

function check() {
  if (onDetour()) return;
  output.replaceChildren();
  const text = large || field.value;
  const ready = state.loaded && isAnswered();
  if (!ready || !text.trim() || state.mode !== "debug") return checking();
  return checking(async (job) => {
    const report = await ask("Check", { Part: state.part, Text: text, Hide: state.hide, Right: rightAnswers() }, job);
    if (!report.Understood) return output.replaceChildren(aside(report.Verdict), leadOn());
    output.replaceChildren(
      verdict(report.Right, report.Verdict),
      ...(report.Details.length > 0 ? [make("ul", {}, ...report.Details.map((line) => make("li", {}, line)))] : []),
      aside(report.Reading),
    );
    update({ ...plain, marked: { Marks: report.Marks, Text: report.Verdict } });
    if (document.activeElement === field) reveal(field.closest("section") ?? output);
  });
}

/** @param {string} text to hold in place of the field's, if any */
function hold(text) {
  large = text;
  field.placeholder = text && `${sizeOf(text.length)} pasted, too much to show here`;
  byId("clear-work").hidden = !text && !field.value;
  unmark();
  comeBack();
  check();
}

function clear() {
  field.value = "";
  hold("");
  field.focus();
}

field.addEventListener("input", () => hold(""));
field.addEventListener("keydown", ({ key }) => {
  if (large && (key === "Backspace" || key === "Delete")) clear();
});
field.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text.length <= editorLimit) return;
  event.preventDefault();
  if (text.length > maxBytes) return toast("That text is over the limit of 64 MiB.");
  field.value = "";
  hold(text);
});
onClick("clear-work", clear);
watch(["loaded", "results", "part", "hide", "mode"], check);
