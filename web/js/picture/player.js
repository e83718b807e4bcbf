// Plays the search of either puzzle: it moves state.position, which learn/recording.js follows.
/** @import * as wire from "../wire.js" */
/** @import { Job } from "../jobs.js" */
import { byId, onClick, reducedMotion } from "../dom.js";
import { follow, moment, pace, shown } from "../learn/recording.js";
import { ask } from "../programs/workers.js";
import { state, update, watch } from "../state.js";

const scrub = byId("scrub", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);
const controls = byId("player", HTMLFieldSetElement);

let animation = 0;

/** Where to go once the search has been recorded. @type {((steps: number) => number) | null} */
let wanted = null;

export const playing = () => animation !== 0;

/** Whether the part has a search that ends. */
export const searchable = () => state.results.length > 0 && state.results[state.part - 1].value !== "infinite";

/** @param {Partial<wire.Shown>} changes to how the search is shown */
export function setShown(changes) {
  update({ settings: { ...state.settings, Shown: { ...state.settings.Shown, ...changes } } });
}

/** @param {(steps: number) => number} where gives the position, from the length of the search */
function goTo(where) {
  if (controls.disabled) return;
  if (shown.frame) {
    update({ position: Math.max(0, Math.min(Math.round(where(shown.steps)), shown.steps)) });
    return;
  }
  wanted = where;
  if (state.layer !== "search") update({ layer: "search", path: "", marked: null });
}

/** @param {(steps: number) => number} where */
export function seek(where) {
  pause();
  goTo(where);
}

/** @param {number} steps */
export function step(steps) {
  const before = wanted ?? (() => state.position);
  seek((length) => before(length) + steps);
}

function showControls() {
  pace.steady = playing();
  const label = playing() ? "Pause" : state.layer === "search" ? "Play" : "Watch";
  if (byId("play-label").textContent !== label) {
    byId("play-icon").setAttribute("href", playing() ? "#i-pause" : "#i-play");
    byId("play-label").textContent = label;
  }
  if (state.layer === "search" && !shown.frame) return;
  scrub.max = String(shown.steps || 1000);
  scrub.value = String(shown.steps && state.position);
}

export function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
  showControls();
}

export function play() {
  if (controls.disabled) return;
  seek((steps) => (state.position < steps ? state.position : 0));
  let last = performance.now();
  let owed = 0;
  const tick = (/** @type {number} */ now) => {
    animation = requestAnimationFrame(tick);
    // With reduced motion, the search is a series of stills.
    if (now - last < (reducedMotion.matches ? 1000 : 0)) return;
    const seconds = Math.min(Math.max(now - last, 0), 1100) / 1000;
    last = now;
    if (!shown.frame) return;
    owed += seconds * (Number(speed.value) || shown.frame.Rate);
    const whole = Math.floor(owed);
    owed -= whole;
    goTo(() => state.position + whole);
    if (state.position === shown.steps) pause();
  };
  animation = requestAnimationFrame(tick);
  showControls();
}

export const toggle = () => (animation ? pause() : play());

/** @param {number} notches from the chosen speed, or from the one nearest to the automatic pace */
export function changeSpeed(notches) {
  const speeds = [...speed.options].map((option) => Number(option.value)).filter(Boolean);
  const now = Number(speed.value) || (shown.frame?.Rate ?? 4);
  const next = notches > 0 ? speeds.find((s) => s > now) : speeds.findLast((s) => s < now);
  if (next) setShown({ Speed: next });
}

/**
 * Returns what the search on show knows of a cell, a cave or a passage.
 * @param {wire.Target} target
 * @param {Job} job
 */
export const inspectSearch = (target, job) => ask("Hover", { Moment: moment(), Target: target }, job);

follow(() => {
  const where = shown.frame && wanted;
  if (where) {
    wanted = null;
    goTo(where);
  }
  showControls();
});

watch(["position"], showControls);
watch(["layer"], () => {
  if (state.layer === "search") return showControls();
  wanted = null;
  return pause();
});

watch(["results", "part", "hide", "mode", "trouble"], () => {
  controls.disabled = (state.hide && state.mode !== "learn") || !searchable();
  if (controls.disabled) pause();
});

watch(["settings"], () => {
  speed.value = String(state.settings.Shown?.Speed ?? 0);
  speed.value ||= "0"; // a link may hold any number
});

// A link may tie its search to the part that it does not select, until that is selected too.
watch(["part"], () => state.settings.From === state.part && update({ settings: { ...state.settings, From: 0 } }));

onClick("play", toggle);
onClick("step-back", () => step(-1));
onClick("step-forward", () => step(1));
speed.addEventListener("change", () => setShown({ Speed: Number(speed.value) }));
scrub.addEventListener("input", () => {
  const fraction = scrub.valueAsNumber / Number(scrub.max);
  seek((steps) => fraction * steps);
});
