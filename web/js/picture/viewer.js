// Keeps the viewer's iframe running and showing the state. The viewer may reload
// at any moment, so all that it knows is sent again whenever it is ready.
/** @import * as wire from "../wire.js" */
import { make, onClick } from "../dom.js";
import { coalesced } from "../jobs.js";
import { Program } from "../programs/program.js";
import { fitted, state, update, watch } from "../state.js";
import { cover } from "./cover.js";
import { currentUpdate, followShown, view } from "./shown.js";
import { standIn } from "./still.js";

export { view };

/** @type {Program<wire.Viewer>} */
export const viewer = new Program("viewer");

/** @type {HTMLIFrameElement | null} */
let frame = null;
/** @type {number[]} */
let starts = [];

/** What the viewer holds. @type {Partial<wire.Update>} */
let sent = {};

/** @param {Partial<wire.Gesture>} gesture */
export async function move(gesture) {
  const { input } = state;
  const camera = viewer.ready && (await viewer.call("Move", gesture).catch(() => null));
  if (camera && state.input === input) update({ camera });
}

/** Draws the state; the promise settles once its picture and overlay are on the screen. */
export const present = coalesced(async () => {
  const whole = currentUpdate();
  if (!viewer.ready || !whole.Picture) return;
  const fresh = whole.Picture !== sent.Picture;
  const overlaid = fresh || whole.Overlay !== sent.Overlay || whole.Beside !== sent.Beside;
  const drawing = viewer.call("Show", {
    ...(overlaid && whole),
    Picture: fresh ? whole.Picture : null,
    View: whole.View,
  });
  if (fresh) move({ From: state.camera });
  sent = whole;
  await drawing;
  if (state.picture !== whole.Picture || (!overlaid && "drawn" in view.dataset)) return;
  view.dataset.drawn = "";
  standIn(false);
  cover({ drawn: true });
});

watch(["picture"], () => delete view.dataset.drawn);
followShown(present);
watch(["threeD"], () => {
  if (!state.picture) return;
  update({ camera: fitted });
  move({ From: fitted });
});

let whenSettled = () => {};

function settle() {
  whenSettled();
  whenSettled = () => {};
}

/**
 * Starts the viewer, or starts it afresh.
 * @param {() => void} [settled] is called once it has started or failed to
 */
export function startViewer(settled = whenSettled) {
  whenSettled = settled;
  viewer.stop();
  frame?.remove();
  standIn(true);
  const src = new URL("../../viewer.html", import.meta.url).href;
  const started = make("iframe", { src, title: "The picture", inert: true, tabIndex: -1 });
  started.addEventListener("load", () => {
    if (!started.contentDocument?.querySelector("script")) viewer.fail("The viewer could not be loaded.");
  });
  frame = view.appendChild(started);
  cover({ drawn: false, failure: "" });
}

window.addEventListener("message", (event) => {
  if (event.source !== frame?.contentWindow || event.origin !== location.origin || event.data !== "viewer") return;
  const mostStarts = 4; // a minute
  starts = [...starts.filter((time) => Date.now() - time < 60_000), Date.now()];
  viewer.attach(event.ports[0]);
  sent = {};
  delete view.dataset.drawn;
  standIn(true);
  cover({ drawn: false });
  if (starts.length > mostStarts) viewer.fail("The picture keeps losing its graphics context.");
});

viewer.onready = () => present().then(settle);
viewer.onfailure = (message) => {
  frame?.remove();
  delete view.dataset.drawn;
  standIn(true);
  cover({ drawn: false, failure: `${message} The answers and the tools still work.` });
  settle();
};

function restart() {
  starts = [];
  startViewer();
}

onClick("restart-viewer", restart);

/** Ebiten reads the pixel ratio only once, so it is restarted when that changes. */
function followPixelRatio() {
  const changed = () => {
    if (frame?.isConnected) restart();
    followPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}
followPixelRatio();
