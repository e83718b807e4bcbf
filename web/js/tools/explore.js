// Explore, for a hill: colourings, the algorithms compared, and the route as text.
/** @import * as wire from "../wire.js" */
import { byId, copy, make, messageOf, onClick } from "../dom.js";
import { latest } from "../jobs.js";
import { watchAlgorithm } from "../picture/player.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";

const table = byId("comparison");
const note = byId("comparison-note");
const comparing = latest((error) => note.replaceChildren(messageOf(error)));
const writing = latest();

/** @param {string} kind */
export const exploring = (kind) => state.tab === "tab-explore" && state.loaded?.Kind === kind && !state.hide;

/** @param {wire.Effort} effort */
function rowOf({ ID, Name, Expanded, Queue, Steps }) {
  const name = make(
    "button",
    { type: "button", className: "link", title: "Watch it", onclick: () => watchAlgorithm(ID) },
    Name,
  );
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, name),
    ...[Expanded, Queue, Steps].map((text) => make("td", {}, text)),
  );
}

watch(["loaded", "part", "hide", "tab"], () => {
  byId("explore-hidden").hidden = !state.hide;
  byId("explore-hill").hidden = state.hide || !state.loaded;
  byId("explore-caves").hidden = state.hide || !state.loaded;
  table.replaceChildren();
  note.replaceChildren();
  writing();
  if (!exploring("hill")) return comparing();
  return comparing(async (job) => {
    const { Rows, Note } = await ask("Compare", { Part: state.part }, job);
    table.replaceChildren(...Rows.map(rowOf));
    note.replaceChildren(Note);
  });
});

for (const mode of ["heat", "all"]) {
  onClick(`show-${mode}`, () => update({ ...plain, mode: state.mode === mode ? "route" : mode }));
  watch(["mode"], () => {
    byId(`show-${mode}`).ariaPressed = String(state.mode === mode);
  });
}

/**
 * Has the route or the paths written out, and hands them over.
 * @param {string} format
 * @param {(written: wire.Written) => unknown} deliver
 */
export function write(format, deliver = ({ Bytes, Note }) => copy(new TextDecoder().decode(Bytes), Note)) {
  writing(async (job) => deliver(await ask("Write", { Part: state.part, Format: format }, job)));
}

onClick("copy-coordinates", () => write("coordinates"));
onClick("copy-arrows", () => write("arrows"));
