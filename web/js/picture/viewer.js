// Keeps the viewer's iframe running and showing the state. The viewer may reload
// at any moment, so all that it knows is sent again whenever it is ready.
/** @import * as wire from "../wire.js" */
import { byId, make, onClick } from "../dom.js";
import { coalesced } from "../jobs.js";
import { Program } from "../programs/program.js";
import { fitted, state, update, watch } from "../state.js";
import { cover } from "./cover.js";

export const view = byId("view");

/** @type {Program<wire.Viewer>} */
export const viewer = new Program();

/** @type {HTMLIFrameElement | null} */
let frame = null;
/** @type {number[]} */
let starts = [];

/** What the viewer holds. @type {{ picture: wire.Picture | null, overlay: wire.Overlay | null }} */
const sent = { picture: null, overlay: null };

/** @returns {wire.View} */
export function currentView() {
  return {
    Dark: state.dark,
    ThreeD: state.threeD,
    Marks: state.marked?.Marks ?? { Kind: "", Walk: [], Step: [], Position: state.position },
    Cursor: state.cursor ?? { Kind: "", Index: 0 },
    Moved: state.moved,
  };
}

/** @param {Partial<wire.Gesture>} gesture */
export async function move(gesture) {
  const { input } = state;
  const camera = viewer.ready && (await viewer.call("Move", gesture).catch(() => null));
  if (camera && state.input === input) update({ camera });
}

/** Draws the state; the promise settles once it is on the screen. */
export const present = coalesced(async () => {
  const { picture, overlay } = state;
  if (!viewer.ready || !picture) return;
  const fresh = picture !== sent.picture;
  const drawing = viewer.call("Show", {
    Picture: fresh ? picture : null,
    Overlay: fresh || overlay !== sent.overlay ? (overlay ?? /** @type {wire.Overlay} */ ({})) : null,
    View: currentView(),
  });
  if (fresh) move({ From: state.camera });
  Object.assign(sent, { picture, overlay });
  await drawing;
  if (state.picture !== picture) return;
  view.dataset.drawn = "";
  cover({ drawn: true });
});

watch(["picture"], () => delete view.dataset.drawn);
watch(["picture", "overlay", "marked", "cursor", "moved", "dark", "threeD"], present);
watch(["threeD"], () => state.picture && present().then(() => move({ From: fitted })));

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
  sent.picture = null;
  delete view.dataset.drawn;
  cover({ drawn: false });
  if (starts.length > mostStarts) viewer.fail("The picture keeps losing its graphics context.");
});

viewer.onready = () => present().then(settle);
viewer.onloading = (bytes) => cover({ viewerBytes: bytes });
viewer.onfailure = (message) => {
  frame?.remove();
  delete view.dataset.drawn;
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
