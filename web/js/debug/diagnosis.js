// From a number: the known mistakes that would give it, each with a tiny test that settles whether it is the one.
/** @import * as wire from "../wire.js" */
import { choosePart } from "../answers.js";
import { byId, make, messageOf } from "../dom.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";
import { comeBack, onDetour, watchOwnInput, whenBack } from "./detour.js";
import { aside, isAnswered, leadOn, link, reveal, rightAnswers, specimen, unmark, verdict } from "./pieces.js";

const field = byId("my-answer", HTMLInputElement);
const partMenu = byId("my-part", HTMLSelectElement);
const output = byId("diagnosis");

/** What the result on show answers, so that it is left alone until that changes. */
let shown = "";

const diagnosing = latest((error) => {
  shown = "";
  output.replaceChildren(aside(messageOf(error)));
});
const showing = latest();

/** What was last shown on the input, by the name of its mistake. It outlives the card, which is made anew. */
const evidence = new Map();

function forgetEvidence() {
  showing();
  unmark();
  evidence.clear();
}

/**
 * @param {wire.Suspect} suspect
 * @param {string} typed
 */
function cardOf({ Part, Name, Fix, Test }, typed) {
  const heading = make("h3", {}, Part === state.part ? Name : `${Name} (part ${Part})`);
  if (!Test) return make("div", { className: "match" }, heading, make("p", {}, Fix));
  const show = () =>
    showing(async (job) => {
      await whenBack();
      const marked = await ask(
        "Evidence",
        { Part, Mistake: Name, Text: typed, Hide: state.hide, Right: rightAnswers() },
        job,
      );
      evidence.set(Name, marked.Text);
      choosePart(Part);
      update({ ...plain, marked });
      diagnose();
    });
  return make(
    "div",
    { className: "match" },
    heading,
    make("p", {}, Test.Advice),
    specimen(Test.Input, { part: Part }),
    make("p", {}, Fix, " ", Object.assign(link("Show me on my input", show), { name: "show" })),
    aside(evidence.get(Name) ?? ""),
  );
}

function diagnose() {
  if (onDetour()) return;
  partMenu.value = String(state.part);
  const attempt = { Part: state.part, Text: field.value, Hide: state.hide, Right: rightAnswers() };
  const ready = state.loaded && field.value.trim() && isAnswered();
  const asked = ready ? JSON.stringify([attempt, ...evidence]) : "";
  if (asked === shown) return;
  shown = asked;
  if (!ready || evidence.size === 0) output.replaceChildren();
  if (!ready) return diagnosing();
  return diagnosing(async (job) => {
    const { Right, Verdict, Reading, Suspects, NotChecked } = await ask("Explain", attempt, job);
    output.replaceChildren(
      verdict(Right, Verdict),
      ...(Reading ? [aside(Reading)] : []),
      ...Suspects.map((suspect) => cardOf(suspect, attempt.Text)),
      ...(NotChecked.length > 0
        ? [aside(`Not checked, because this input is too large: ${NotChecked.join("; ")}.`)]
        : []),
      ...(Right ? [] : [leadOn()]),
    );
    if (document.activeElement === field) reveal(field.closest("section") ?? output);
  });
}

field.addEventListener("input", () => {
  forgetEvidence();
  comeBack();
  diagnose();
});
partMenu.addEventListener("change", () => {
  comeBack();
  choosePart(Number(partMenu.value));
});
watch(["hide"], forgetEvidence);
watchOwnInput(forgetEvidence);
watch(["loaded", "results", "part", "hide"], diagnose);
