// Keys, while the picture has the focus.
/** @import * as wire from "../wire.js" */
/** @import { Drag } from "./editing.js" */
import { choosePart } from "../answers.js";
import { announce } from "../dom.js";
import { toggleFull } from "../page/modes.js";
import { plain, state, update, watch } from "../state.js";
import { pickUp, useTool } from "./editing.js";
import { undo } from "./edits.js";
import { inspect } from "./inspector.js";
import { changeSpeed, seek, step, toggle } from "./player.js";
import { fit, letGo, slide, zoom } from "./pointer.js";
import { view, viewer } from "./viewer.js";

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** What Enter has picked up, and where that now is. @type {{ drag: Drag, at: wire.Picked } | null} */
let held = null;

/** Steps are taken one after another, however fast the keys come. */
let stepping = Promise.resolve();

/**
 * @param {number} dx
 * @param {number} dy
 */
async function stepCursor(dx, dy) {
  if (held?.at.Target.Kind === "cave") {
    held.at = { ...held.at, X: held.at.X + dx, Y: held.at.Y + dy };
    return held.drag.move(held.at);
  }
  const picked = await viewer.call("Step", { From: state.cursor ?? undefined, DX: dx, DY: dy });
  update({ camera: picked.Camera });
  inspect(picked, true);
  held?.drag.move(picked);
}

const underCursor = () => viewer.call("Step", { From: state.cursor ?? undefined });

async function pickUpOrDrop() {
  const at = await underCursor();
  const used = held ? null : useTool(at);
  used?.end?.(at);
  const drag = held || used ? null : pickUp(at);
  if (drag || held) announce(drag ? "Picked up. Move it with the arrows, and drop it with Enter." : "Dropped.");
  held = drag && { drag, at };
  inspect(at);
}

/** @param {string} tool */
async function useOnCursor(tool) {
  if (state.cursor && !held) useTool(await underCursor(), tool);
}

/** Puts back whatever the keys or the pointer hold, and reports whether they held anything. */
function putBack() {
  const was = held;
  held = null;
  was?.drag.cancel();
  if (was) inspect(was.at, true);
  return letGo() || was !== null;
}

/** @param {() => Promise<unknown>} action */
function inTurn(action) {
  stepping = stepping.then(action).then(
    () => {},
    () => {}, // the viewer is not running, and its cover says why
  );
}

/** @type {Record<string, () => unknown>} */
const actions = {
  "+": () => zoom(0.7),
  "=": () => zoom(0.7),
  "-": () => zoom(-0.7),
  0: fit,
  1: () => choosePart(1),
  2: () => choosePart(2),
  3: () => update({ threeD: !state.threeD }),
  " ": toggle,
  ",": () => step(-1),
  ".": () => step(1),
  "<": () => changeSpeed(-1),
  ">": () => changeSpeed(1),
  Home: () => seek(() => 0),
  End: () => seek((steps) => steps),
  "[": () => inTurn(() => useOnCursor("lower")),
  "]": () => inTurn(() => useOnCursor("raise")),
  Enter: () => inTurn(pickUpOrDrop),
  f: toggleFull,
  Escape: () => inTurn(async () => putBack() || update({ ...plain, cursor: null })),
};

view.addEventListener("keydown", (event) => {
  const arrow = arrows[event.key];
  if ((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")) {
    if (event.key !== "z") return;
    inTurn(async () => putBack() || undo());
  } else if (arrow && event.shiftKey) {
    inspect(null);
    slide(-48 * arrow[0], -48 * arrow[1], event.altKey);
  } else if (arrow && !event.altKey) {
    inTurn(() => stepCursor(...arrow));
  } else if (actions[event.key]) {
    actions[event.key]();
  } else {
    return;
  }
  event.preventDefault();
});

view.addEventListener("blur", () => {
  held = null;
  inspect(null);
});
watch(["input"], () => {
  if (state.input?.origin !== "edited") held = null;
});
