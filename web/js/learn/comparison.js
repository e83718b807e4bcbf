// The table of every algorithm's work, which takes the place of the code and the queue.
import { byId, make, messageOf, onClick, reducedMotion } from "../dom.js";
import { latest } from "../jobs.js";
import { play, seek, setShown } from "../picture/player.js";
import { ask } from "../programs/workers.js";
import { state, update, watch } from "../state.js";
import { search } from "./recording.js";
import { choose } from "./settings.js";
import { fillTable } from "./table.js";

const table = byId("comparison", HTMLTableElement);
const note = byId("comparison-note");
const comparing = latest((error) => note.replaceChildren(messageOf(error)));

const isOpen = () => Boolean(state.settings.Shown?.Comparison) && !state.hide;

/** @param {string} id of an algorithm to play from its beginning, or with reduced motion to show at its end */
function watchAlgorithm(id) {
  choose({ Algorithm: id });
  update({ position: 0 });
  if (reducedMotion.matches) seek((steps) => steps);
  else play();
}

/** What the table is about. The choice of algorithm makes no difference to it. */
let subject = { name: "", loaded: state.loaded };

watch(["loaded", "part", "hide", "mode", "settings"], () => {
  const { loaded, part, settings } = state;
  byId("compare").ariaPressed = String(isOpen());
  byId("compare", HTMLButtonElement).disabled = state.hide;
  byId("compared").hidden = !isOpen();
  byId("workings").hidden = isOpen();

  const wanted = isOpen() && loaded && state.mode === "learn";
  const name = wanted ? JSON.stringify([part, settings.Climb, settings.Estimate, settings.Weight]) : "";
  if (name === subject.name && loaded === subject.loaded) return;
  subject = { name, loaded };
  table.replaceChildren();
  note.replaceChildren();
  if (!wanted) return comparing();
  return comparing(async (job) => {
    const { Table, Note } = await ask("Compare", search(), job);
    for (const [i, row] of fillTable(table, Table).entries()) {
      const { ID, Cells } = Table.Rows[i];
      const onclick = () => watchAlgorithm(ID);
      row.cells[0].replaceChildren(
        make("button", { type: "button", className: "link", title: "Watch it", onclick }, Cells[0]),
      );
    }
    note.replaceChildren(Note);
  });
});

onClick("compare", () => setShown({ Comparison: !isOpen() }));
