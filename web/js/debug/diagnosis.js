// Find my bug: which known mistakes give the answer that someone got.
/** @import * as wire from "../wire.js" */
import { choosePart } from "../answers.js";
import { byId, copy, make, messageOf } from "../dom.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";

const field = byId("my-answer", HTMLInputElement);
const partMenu = byId("my-part", HTMLSelectElement);
const output = byId("diagnosis");

const diagnosing = latest((error) => output.replaceChildren(make("p", { className: "quiet" }, messageOf(error))));
const showing = latest();

/**
 * @param {boolean} right
 * @param {string} text
 */
export const verdict = (right, text) => make("p", { className: right ? "verdict right" : "verdict" }, text);

/** Takes a mistake off the picture. */
export function unmark() {
  if (state.marked?.Marks.Kind === "wrong") update({ marked: null });
}

/** @param {wire.Test} test */
function testOf({ Input, Right, Wrong }) {
  return make(
    "details",
    {},
    make("summary", {}, `A tiny test: the right answer is ${Right}, and this mistake gives ${Wrong}`),
    make("pre", {}, Input.trimEnd()),
    make("button", { type: "button", onclick: () => copy(Input, "the test input") }, "Copy the test"),
  );
}

/**
 * @param {wire.Match} match
 * @param {number} place
 */
function cardOf(match, place) {
  const evidence = make("p", { className: "quiet", hidden: true });
  const show = () =>
    showing(async (job) => {
      const scene = await ask("Evidence", { Match: place }, job);
      Object.assign(evidence, { hidden: false, textContent: scene.Text });
      choosePart(match.Part);
      update({ ...plain, marked: scene });
      byId("view").scrollIntoView({ block: "nearest" });
    });
  const heading = make("h3", {}, match.Part === state.part ? match.Name : `${match.Name} (part ${match.Part})`);
  const button = make("button", { type: "button", onclick: show }, "Show me");
  const top = make("div", { className: "row" }, heading, button);
  return make("div", { className: "match" }, top, make("p", {}, match.Fix), evidence, ...match.Tests.map(testOf));
}

function diagnose() {
  output.replaceChildren();
  partMenu.value = String(state.part);
  if (!state.loaded || !field.value.trim()) return diagnosing();
  return diagnosing(async (job) => {
    const found = await ask("Explain", { Part: state.part, Text: field.value }, job);
    output.replaceChildren(verdict(found.Right, found.Verdict), ...found.Matches.map(cardOf));
    if (found.NotChecked.length > 0) {
      output.append(
        make(
          "p",
          { className: "quiet" },
          `Not checked, because this input is too large: ${found.NotChecked.join("; ")}.`,
        ),
      );
    }
  });
}

field.addEventListener("input", () => {
  showing();
  unmark();
  diagnose();
});
// The mistakes are run while the user is still typing, and remembered.
field.addEventListener("focus", () => {
  if (!state.loaded || field.value || state.results.some((result) => !result.value)) return;
  diagnosing(({ signal }) => ask("Explain", { Part: state.part, Text: "-7" }, { signal }));
});
partMenu.addEventListener("change", () => choosePart(Number(partMenu.value)));
watch(["loaded", "part"], diagnose);
watch(["loaded"], () => showing());
