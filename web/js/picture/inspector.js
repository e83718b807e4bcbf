// The cursor on the picture, and the tip that says what it is on.
/** @import * as wire from "../wire.js" */
import { announce, byId, make } from "../dom.js";
import { latest } from "../jobs.js";
import { askSolver } from "../programs/workers.js";
import { state, update, watch } from "../state.js";
import { inspectSearch } from "./player.js";
import { view } from "./viewer.js";

const tip = byId("tip");
const inspecting = latest(() => {});

let at = { X: 0, Y: 0 };
let spoken = false;

function place() {
  const gap = 18;
  const x = at.X + gap + tip.offsetWidth < view.clientWidth ? at.X + gap : at.X - gap - tip.offsetWidth;
  const y = at.Y + gap + tip.offsetHeight < view.clientHeight ? at.Y + gap : at.Y - gap - tip.offsetHeight;
  tip.style.translate = `${Math.max(x, 0)}px ${Math.max(y, 0)}px`;
}

/**
 * @param {wire.Picked | null} picked
 * @param {boolean} [aloud]
 */
export function inspect(picked, aloud = false) {
  const target = picked?.Target.Kind ? picked.Target : null;
  at = picked?.At ?? at;
  spoken = aloud;
  if (target?.Kind !== state.cursor?.Kind || target?.Index !== state.cursor?.Index) update({ cursor: target });
  else if (!tip.hidden) place();
}

watch(["cursor", "results", "part", "hide", "marked"], () => {
  const { cursor, results, part } = state;
  if (!cursor || results.length === 0) {
    tip.hidden = true;
    return inspecting();
  }
  return inspecting(async (job) => {
    const Answer = results[part - 1].value;
    const Hide = state.hide || !Answer;
    const { Lines } =
      (state.layer === "search" && (await inspectSearch(cursor, job))) ||
      (await askSolver("Inspect", { Target: cursor, Part: part, Answer, Hide }, job));
    tip.replaceChildren(...Lines.map((line) => make("p", {}, line)));
    tip.hidden = Lines.length === 0;
    place();
    if (spoken) announce(Lines.join(". "));
  });
});
