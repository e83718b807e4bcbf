// Check my work: someone's own route or list of paths.
import { byId, make, messageOf, toast } from "../dom.js";
import { editorLimit, maxBytes } from "../input/load.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";
import { unmark, verdict } from "./diagnosis.js";

const field = byId("my-work", HTMLTextAreaElement);
const output = byId("report");
const checking = latest((error) => output.replaceChildren(make("p", {}, messageOf(error))));

/** A paste too large for the field: all of part 2's paths take megabytes. */
let large = "";

function check() {
  output.replaceChildren();
  const text = large || field.value;
  if (!state.loaded || !text.trim() || state.mode !== "debug") return checking();
  return checking(async (job) => {
    const report = await ask("Check", { Part: state.part, Text: text, Hide: state.hide }, job);
    output.replaceChildren(
      verdict(report.Right, report.Verdict),
      make("p", { className: "quiet" }, report.Reading),
      ...(report.Details.length > 0 ? [make("ul", {}, ...report.Details.map((line) => make("li", {}, line)))] : []),
    );
    update({ ...plain, marked: { Marks: report.Marks, Text: report.Verdict } });
  });
}

/** @param {string} text */
function hold(text) {
  large = text;
  field.placeholder = text && `${(text.length / 2 ** 20).toFixed(1)} MiB pasted, too much to show here`;
  unmark();
  check();
}

field.addEventListener("input", () => hold(""));
field.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text.length <= editorLimit) return;
  event.preventDefault();
  if (text.length > maxBytes) return toast("That text is over the limit of 64 MiB.");
  field.value = "";
  hold(text);
});
watch(["loaded", "part", "hide", "mode"], check);
