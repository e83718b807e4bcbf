// Writes out what a trial came to.
/** @import * as wire from "../wire.js" */
import { make } from "../dom.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update } from "../state.js";
import { onDetour } from "./detour.js";
import { commandFor } from "./languages.js";
import { aside, link, openElsewhere, specimen, verdict } from "./pieces.js";

/** The other two ways, for a program that the page cannot run. */
export const otherWays = () => [
  make("p", {}, "The command line can run it as you do:"),
  make("pre", { className: "printed" }, commandFor(state.program)),
  make("p", {}, "Or, with nothing to install, ", link("try eight tiny tests", openElsewhere), "."),
];

/** @type {Record<string, () => Node[]>} */
const cures = {
  "needs more": otherWays,
  "too slow": () => [aside("Programs run more slowly in a page."), ...otherWays().slice(0, 2)],
  "ignores input": () => [
    make("p", {}, "Have it read a file of any name, or standard input, rather than text in its own source."),
  ],
};

/**
 * @param {string} term
 * @param {string} value
 * @param {string} className
 */
const figure = (term, value, className = "") =>
  make(
    "div",
    {},
    make("dt", {}, term),
    make("dd", { className: value.length > 12 ? `${className} words` : className }, value),
  );

/** @param {wire.TrialVerdict} found */
function versus({ Ending, Part, Right, Got, FromOwn }) {
  const right = (/** @type {number} */ part) =>
    figure(`Right for part ${part}`, state.hide && FromOwn ? "Hidden" : Right[part - 1]);
  const figures =
    Ending === "finished" && Part ? [right(Part), figure("Your program", Got, "fault")] : [right(1), right(2)];
  return make("dl", { className: "versus" }, ...figures);
}

const listing = latest();
const mostPaths = 40;

/**
 * The right paths, while the picture shows the failing system. Each is drawn when it is pressed.
 * @param {wire.TrialVerdict} found
 */
function rightPaths({ Input, Part, Right }) {
  const count = Number(Right[Part - 1]);
  if (
    state.hide ||
    !onDetour() ||
    state.input?.text !== Input ||
    state.loaded?.Kind !== "caves" ||
    !(count <= mostPaths)
  )
    return [];
  const list = make("div", { className: "right-paths" });
  listing(async (job) => {
    const { Paths } = await ask("Paths", { Part, From: "0", Count: count }, job);
    list.append(...Paths.map((marked) => link(marked.Text, () => update({ ...plain, marked }))));
  });
  return [make("details", { open: count <= 6 }, make("summary", {}, "The right paths"), list)];
}

/** @param {wire.TrialVerdict} found */
function printed({ Outcome, Ending, Printed, Input }) {
  if (!Printed) return [];
  const open = Outcome !== "needs more" && (Ending !== "finished" || Outcome === "not understood");
  const title = Input ? "What it printed for this input" : "What it printed";
  return [make("details", { open }, make("summary", {}, title), make("pre", { className: "printed" }, Printed))];
}

/** @param {wire.TrialVerdict} found */
export function describe(found) {
  const { Outcome, Input, Mistake } = found;
  const failing =
    Input &&
    specimen(Input, { caption: found.Size, part: found.Part || 1, id: Outcome === "failed" ? "failing-input" : "" });
  const suspect = make("p", {}, "Every run agrees with a known mistake: ", make("b", {}, Mistake), `. ${found.Fix}`);
  return [
    verdict(Outcome === "passed", found.Headline),
    ...(Mistake ? [suspect] : []),
    ...(failing ? [versus(found), failing] : []),
    ...rightPaths(found),
    ...found.Notes.map((note) => aside(note)),
    ...(cures[Outcome]?.() ?? []),
    ...printed(found),
  ];
}
