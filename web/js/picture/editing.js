// Changing the input on the picture: moving S, E or a cave, and raising or lowering ground.
/** @import * as wire from "../wire.js" */
import { byId, embedded, onClick } from "../dom.js";
import { setInput } from "../input/load.js";
import { coalesced } from "../jobs.js";
import { solver } from "../programs/workers.js";
import { state, update, watch } from "../state.js";

/** What happens as the pointer or the cursor goes on to something else. @typedef {(to: wire.Picked) => void} Drag */

/** The levels by which a press on the map changes it; 0 when it pans. */
export let brush = 0;

/** @type {Uint8Array<ArrayBuffer>[]} */
const history = [];
const historyBytes = 128 * 2 ** 20;

/** An edited map is valid, even before it has been loaded. */
const editable = () => !embedded && (state.loaded !== null || state.input?.origin === "edited");

function showHistory() {
  byId("undo", HTMLButtonElement).disabled = history.length === 0;
}

/**
 * Begins one undoable edit. Each change is made to the text as it was at the
 * beginning, so that a marker dragged over the map leaves no trail.
 * @param {number} levels
 * @returns {(cells: number[]) => Promise<void>}
 */
function beginEdit(levels) {
  const base = state.input?.bytes;
  /** @type {number[]} */
  let wanted = [];
  const apply = coalesced(async () => {
    const before = state.input;
    const { Bytes: bytes } = await solver.call("Edit", { Bytes: base, Cells: wanted, Levels: levels });
    if (!base || state.input !== before) return;
    if (history.at(-1) !== base) history.push(base);
    if (history.length * base.length > historyBytes) history.shift();
    setInput({ bytes, origin: "edited", name: before?.name });
  });
  return (cells) => {
    wanted = cells;
    return apply();
  };
}

/**
 * @param {wire.Picked} from
 * @returns {Drag}
 */
function dragCave(from) {
  const cave = from.Target.Index;
  const others = state.moved.filter((moved) => moved.Cave !== cave);
  const rounded = (/** @type {number} */ n) => Math.round(n * 100) / 100;
  return ({ X, Y }) => update({ moved: [...others, { Cave: cave, X: rounded(X), Y: rounded(Y) }] });
}

/**
 * Returns what dragging from a place does, or null if it only moves the camera.
 * @param {wire.Picked} from
 * @returns {Drag | null}
 */
export function beginDrag(from) {
  if (from.Target.Kind === "cave") return dragCave(from);
  if (from.Target.Kind !== "cell" || !editable() || !(from.Movable || brush)) return null;
  const edit = beginEdit(from.Movable ? 0 : brush);
  const cells = [from.Target.Index];
  if (!from.Movable) edit(cells);
  return ({ Target }) => {
    if (Target.Kind !== "cell" || Target.Index === cells.at(-1)) return;
    cells.push(Target.Index);
    edit(cells);
  };
}

/** @param {number} levels by which to raise the cell under the cursor */
export async function raiseCursor(levels) {
  if (state.cursor?.Kind === "cell" && editable()) await beginEdit(levels)([state.cursor.Index]);
}

export function undo() {
  const bytes = history.pop();
  if (bytes) setInput({ bytes, origin: "edited", name: state.input?.name });
}

/** @param {number} levels */
function toggleBrush(levels) {
  brush = brush === levels ? 0 : levels;
  byId("raise").ariaPressed = String(brush > 0);
  byId("lower").ariaPressed = String(brush < 0);
}

onClick("raise", () => toggleBrush(1));
onClick("lower", () => toggleBrush(-1));
onClick("undo", undo);
watch(["input"], () => {
  if (state.input?.origin !== "edited") history.length = 0;
  showHistory();
});
