// Mouse, wheel and touch on the picture. A finger edits only on purpose: with a
// tool, or after resting on S, E or a cave. A second finger calls any edit off.
/** @import * as wire from "../wire.js" */
/** @import { Drag } from "./editing.js" */
import { embedded, onClick } from "../dom.js";
import { coalesced } from "../jobs.js";
import { fitted, inThreeD } from "../state.js";
import { pickUp, tool, useTool } from "./editing.js";
import { inspect } from "./inspector.js";
import { move, view, viewer } from "./viewer.js";

/** How far a press may wander and still be a tap, in pixels. */
const tapSlop = { mouse: 4, finger: 9 };

/** How long a finger must rest on something to pick it up, in milliseconds. */
const holdTime = 450;

/** @type {Map<number, wire.Pointer>} */
const pointers = new Map();

/**
 * @typedef {object} Press
 * @property {wire.Pointer} from
 * @property {Promise<wire.Picked>} picked
 * @property {boolean} finger
 * @property {boolean} moved
 * @property {Promise<Drag | null> | null} drag null while a finger has not shown what it means
 * @property {wire.Pointer} offset from what was picked up, which keeps its distance from the pointer
 * @property {boolean} [calledOff]
 */

/** The press in progress. @type {Press | null} */
let press = null;

/** @type {wire.Pointer | null} */
let hovering = null;

/** @param {MouseEvent} event */
function placeOf(event) {
  const box = view.getBoundingClientRect();
  return { X: event.clientX - box.left, Y: event.clientY - box.top };
}

/**
 * @param {wire.Pointer} a
 * @param {wire.Pointer} b
 */
const distance = (a, b) => Math.hypot(a.X - b.X, a.Y - b.Y);

/**
 * Pans, or in 3D orbits unless sideways is asked for.
 * @param {number} x
 * @param {number} y
 * @param {boolean} sideways
 */
export function slide(x, y, sideways) {
  const orbits = inThreeD() && !sideways;
  return move(orbits ? { OrbitX: x, OrbitY: y } : { PanX: x, PanY: y });
}

const hover = coalesced(async () => {
  const picked = hovering && (await viewer.call("Pick", hovering));
  if (press) return;
  view.dataset.cursor = tool ? "paint" : picked?.Movable ? "move" : "";
  inspect(hovering && picked);
});

/**
 * Settles what a press does: the tool's work, or if it may lift, moving what it is on.
 * @param {Press} pressed
 * @param {boolean} lifts
 */
function decide(pressed, lifts) {
  pressed.drag ??= pressed.picked.then((picked) => {
    const used = useTool(picked);
    const lifted = !used && lifts ? pickUp(picked) : null;
    if (lifted) pressed.offset = picked.Offset;
    if (lifted && pressed.finger) inspect(picked); // its ring shows that it is held
    // A camera that was left to itself follows E or the search, and would slide the map under the edit.
    if ((used ?? lifted) && picked.Target.Kind === "cell") move({ Around: pressed.from });
    return used ?? lifted;
  });
  return pressed.drag;
}

/** Calls off the press in progress, and reports whether there was one. */
export function letGo() {
  const pressed = press;
  press = null;
  if (!pressed) return false;
  pressed.calledOff = true;
  pressed.drag?.then((drag) => drag?.cancel());
  return true;
}

view.addEventListener("pointerdown", (event) => {
  if (!viewer.ready) return;
  view.setPointerCapture(event.pointerId);
  const from = placeOf(event);
  pointers.set(event.pointerId, from);
  if (pointers.size > 1) return letGo();
  const [finger, edits] = [event.pointerType !== "mouse", event.button === 0 && !event.shiftKey];
  const drag = edits ? null : Promise.resolve(null);
  const pressed = { from, picked: viewer.call("Pick", from), finger, moved: false, drag, offset: { X: 0, Y: 0 } };
  press = pressed;
  if (finger) setTimeout(() => press === pressed && decide(pressed, true), holdTime);
  else decide(pressed, true);
});

/**
 * @param {wire.Pointer} from
 * @param {wire.Pointer} to
 * @param {wire.Pointer} other the finger that did not move
 */
function pinch(from, to, other) {
  const Zoom = Math.log2(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1));
  const Around = { X: (from.X + other.X) / 2, Y: (from.Y + other.Y) / 2 };
  move({ Zoom, Around, PanX: (to.X - from.X) / 2, PanY: (to.Y - from.Y) / 2 });
}

/**
 * Hands a drag the places between two. A tool gets all of them, to leave no gaps.
 * @param {Press} pressed
 * @param {Drag} drag
 * @param {wire.Pointer} from
 * @param {wire.Pointer} to
 */
function follow(pressed, drag, from, to) {
  const stops = tool ? Math.min(Math.ceil(distance(from, to) / 3), 200) : 1;
  for (let i = 1; i <= stops; i++) {
    const along = (/** @type {"X" | "Y"} */ axis) =>
      from[axis] + ((to[axis] - from[axis]) * i) / stops - pressed.offset[axis];
    viewer.call("Pick", { X: along("X"), Y: along("Y") }).then((picked) => pressed.calledOff || drag.move(picked));
  }
}

view.addEventListener("pointermove", async (event) => {
  const [pressed, from, to] = [press, pointers.get(event.pointerId), placeOf(event)];
  if (!from) {
    hovering = to;
    if (viewer.ready) hover();
    return;
  }
  if (pressed && !pressed.moved && distance(pressed.from, to) < tapSlop[pressed.finger ? "finger" : "mouse"]) return;
  pointers.set(event.pointerId, to);
  const other = [...pointers.values()].find((place) => place !== to);
  if (other) return pinch(from, to, other);
  if (!pressed) return; // it was called off
  pressed.moved = true;
  inspect(null);
  const sideways = event.shiftKey || event.buttons > 1;
  const drag = await decide(pressed, false);
  if (drag) follow(pressed, drag, from, to);
  else slide(to.X - from.X, to.Y - from.Y, sideways);
});

view.addEventListener("pointerup", async (event) => {
  const pressed = press;
  pointers.delete(event.pointerId);
  press = null;
  if (!pressed) return;
  const at = placeOf(event);
  const drag = await decide(pressed, false);
  const picked = await (pressed.moved ? viewer.call("Pick", at) : pressed.picked);
  if (drag) drag.end?.(picked);
  else if (!pressed.moved) inspect(picked);
});
view.addEventListener("pointercancel", (event) => {
  pointers.delete(event.pointerId);
  letGo();
});
view.addEventListener("pointerleave", (event) => {
  hovering = null;
  if (event.pointerType === "mouse") inspect(null);
});
// Without this WebKit selects the page's text on a drag.
for (const type of ["contextmenu", "selectstart"]) view.addEventListener(type, (event) => event.preventDefault());
view.addEventListener("dblclick", () => tool || fit());
view.addEventListener(
  "wheel",
  (event) => {
    if (embedded && !event.ctrlKey && !event.metaKey) return; // the page around it scrolls
    event.preventDefault();
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    const perDoubling = event.deltaMode !== 0 ? 9 : event.ctrlKey ? 70 : 300;
    zoom(Math.max(-1, Math.min(-event.deltaY / perDoubling, 1)), placeOf(event));
  },
  { passive: false },
);

/**
 * @param {number} doublings
 * @param {wire.Pointer | null} around
 */
export function zoom(doublings, around = null) {
  inspect(null);
  move({ Zoom: doublings, Around: around });
}

export function fit() {
  inspect(null);
  move({ From: fitted });
}

onClick("zoom-in", () => zoom(0.7));
onClick("zoom-out", () => zoom(-0.7));
onClick("fit", fit);
