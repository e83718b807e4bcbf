// Mouse, wheel and touch on the picture.
/** @import * as wire from "../wire.js" */
/** @import { Drag } from "./editing.js" */
import { onClick } from "../dom.js";
import { coalesced } from "../jobs.js";
import { inThreeD } from "../state.js";
import { beginDrag, brush } from "./editing.js";
import { inspect } from "./inspector.js";
import { fitted, move, view, viewer } from "./viewer.js";

/** How far a press may wander and still be a tap, in pixels. */
const tapSlop = 4;

/** @type {Map<number, wire.Pointer>} */
const pointers = new Map();

/** The press in progress. @type {{ from: wire.Pointer, picked: Promise<wire.Picked>, drag: Promise<Drag | null>, moved: boolean } | null} */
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
  view.dataset.cursor = picked?.Movable ? "move" : brush && picked?.Target.Kind === "cell" ? "paint" : "";
  inspect(hovering && picked);
});

view.addEventListener("pointerdown", (event) => {
  if (!viewer.ready) return;
  view.setPointerCapture(event.pointerId);
  const from = placeOf(event);
  pointers.set(event.pointerId, from);
  if (pointers.size > 1) {
    press = null;
    return;
  }
  const picked = viewer.call("Pick", from);
  const edits = event.button === 0 && !event.shiftKey;
  press = { from, picked, drag: picked.then((found) => (edits ? beginDrag(found) : null)), moved: false };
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
 * Hands a drag the places between two. A brush gets all of them, to leave no gaps.
 * @param {Drag} drag
 * @param {wire.Pointer} from
 * @param {wire.Pointer} to
 */
function follow(drag, from, to) {
  const stops = brush ? Math.min(Math.ceil(distance(from, to) / 3), 200) : 1;
  for (let i = 1; i <= stops; i++) {
    viewer
      .call("Pick", { X: from.X + ((to.X - from.X) * i) / stops, Y: from.Y + ((to.Y - from.Y) * i) / stops })
      .then(drag);
  }
}

view.addEventListener("pointermove", async (event) => {
  const from = pointers.get(event.pointerId);
  const to = placeOf(event);
  if (!from) {
    hovering = to;
    if (viewer.ready) hover();
    return;
  }
  if (press && !press.moved && distance(press.from, to) < tapSlop) return;
  pointers.set(event.pointerId, to);
  const other = [...pointers.values()].find((place) => place !== to);
  if (other) return pinch(from, to, other);
  if (press) press.moved = true;
  inspect(null);
  const sideways = event.shiftKey || event.buttons > 1;
  const drag = await press?.drag;
  if (drag) follow(drag, from, to);
  else slide(to.X - from.X, to.Y - from.Y, sideways);
});

/** @param {PointerEvent} event */
function release(event) {
  pointers.delete(event.pointerId);
  if (press && !press.moved && event.type === "pointerup") press.picked.then((picked) => inspect(picked));
  press = null;
}

view.addEventListener("pointerup", release);
view.addEventListener("pointercancel", release);
view.addEventListener("pointerleave", (event) => {
  hovering = null;
  if (event.pointerType === "mouse") inspect(null);
});
view.addEventListener("contextmenu", (event) => event.preventDefault());
view.addEventListener("dblclick", () => brush || fit());
view.addEventListener(
  "wheel",
  (event) => {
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
