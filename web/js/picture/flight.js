// Plays the flight over a hill. The scene works out each moment from the time alone.
/** @import { Job } from "../jobs.js" */
import { byId, onClick } from "../dom.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { state, update, watch } from "../state.js";
import { pause } from "./player.js";
import { flight, view } from "./shown.js";
import { present, viewer } from "./viewer.js";

const button = byId("fly", HTMLButtonElement);
const flying = latest();

/** As long as the MP4, in milliseconds. */
const duration = 18_000;

/** After a gap longer than this, as in a hidden tab, the flight goes on from where it was. */
const longestFrame = 250;

/** @param {Job} job */
async function fly(job) {
  const search = await ask(
    "Record",
    { Part: state.part, Settings: { ...state.settings, ByLine: false, Versus: "" } },
    job,
  );
  let last = performance.now();
  for (let time = Number.EPSILON; time < 1 && viewer.ready; ) {
    job.signal.throwIfAborted();
    Object.assign(flight, { search, time });
    present();
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    time += Math.min(now - last, longestFrame) / duration;
    last = now;
  }
}

function land() {
  if (button.ariaPressed !== "true") return;
  flying();
  button.ariaPressed = "false";
  Object.assign(flight, { search: null, time: 0 });
  present();
}

function takeOff() {
  pause();
  update({ threeD: true });
  button.ariaPressed = "true";
  flying((job) => fly(job).finally(() => job.signal.aborted || land()));
}

onClick("fly", () => (button.ariaPressed === "true" ? land() : takeOff()));
for (const type of ["pointerdown", "wheel"]) view.addEventListener(type, land, { capture: true, passive: true });
for (const id of ["fit", "zoom-in", "zoom-out", "share"]) onClick(id, land);
window.addEventListener("keydown", (event) => event.key === "Escape" && land());
watch(["input", "part", "layer", "position", "settings", "threeD", "hide"], land);

/** A flight needs the viewer, and would give away a hidden route. */
function offer() {
  button.disabled = state.hide || !("drawn" in view.dataset);
}

new MutationObserver(offer).observe(view, { attributeFilter: ["data-drawn"] });
watch(["hide"], offer);
offer();
button.hidden = false;
