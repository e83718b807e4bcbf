// The Learn panel.
/** @import * as wire from "../wire.js" */
import { byId, make, messageOf } from "../dom.js";
import { latest } from "../jobs.js";
import { watchAlgorithm } from "../picture/player.js";
import { ask } from "../programs/workers.js";
import { state, watch } from "../state.js";

const table = byId("comparison");
const note = byId("comparison-note");
const comparing = latest((error) => note.replaceChildren(messageOf(error)));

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

watch(["loaded", "part", "hide", "mode"], () => {
  table.replaceChildren();
  note.replaceChildren();
  if (state.mode !== "learn" || !state.loaded || state.hide) return comparing();
  return comparing(async (job) => {
    const { Rows, Note } = await ask("Compare", { Part: state.part }, job);
    table.replaceChildren(...Rows.map(rowOf));
    note.replaceChildren(Note);
  });
});
