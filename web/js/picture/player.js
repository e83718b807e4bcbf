// Plays the search of either puzzle.
import { byId, make, onClick, reducedMotion } from "../dom.js";
import { coalesced, latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { state, update, watch } from "../state.js";

const scrub = byId("scrub", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);
const algorithm = byId("algorithm", HTMLSelectElement);
const controls = byId("player", HTMLFieldSetElement);

let animation = 0;
let rate = 0;

/** Where to go once the search has been recorded. @type {((steps: number) => number) | null} */
let wanted = null;

/** The length of the search on show, or 0. */
const length = () => (state.layer === "search" ? (state.overlay?.Steps ?? 0) : 0);

/** @param {(steps: number) => number} where gives the position, from the length of the search */
function goTo(where) {
  if (controls.disabled) return;
  wanted = length() ? null : where;
  if (wanted) update({ layer: "search", path: "", marked: null });
  else update({ position: Math.max(0, Math.min(Math.round(where(length())), length())) });
}

/** @param {(steps: number) => number} where */
export function seek(where) {
  pause();
  goTo(where);
}

/** @param {number} steps */
export const step = (steps) => seek(() => state.position + steps);

function showPlaying() {
  byId("play-icon").setAttribute("href", animation ? "#i-pause" : "#i-play");
  byId("play-label").textContent = animation ? "Pause" : state.layer === "search" ? "Play" : "Watch";
}

export function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
  showPlaying();
}

function play() {
  if (controls.disabled) return;
  pause();
  goTo((steps) => (state.position < steps ? state.position : 0));
  let last = performance.now();
  let owed = 0;
  const tick = (/** @type {number} */ now) => {
    animation = requestAnimationFrame(tick);
    // With reduced motion, the search is a series of stills.
    if (now - last < (reducedMotion.matches ? 1000 : 0)) return;
    owed += (Math.min(now - last, 1100) / 1000) * rate * Number(speed.value);
    last = now;
    if (!length()) return;
    const whole = Math.floor(owed);
    owed -= whole;
    goTo(() => state.position + whole);
    if (state.position === length()) pause();
  };
  animation = requestAnimationFrame(tick);
  showPlaying();
}

export const toggle = () => (animation ? pause() : play());

/** @param {number} notches */
export function changeSpeed(notches) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + notches, speed.length - 1));
}

/** @param {string} id of an algorithm to show from its beginning, or with reduced motion at its end */
export function watchAlgorithm(id) {
  pause();
  update({ settings: { Algorithm: id }, position: 0, overlay: null, marked: null });
  if (reducedMotion.matches) seek((steps) => steps);
  else play();
}

const recording = latest();

watch(["loaded", "part", "layer", "settings"], () => {
  if (!state.loaded || state.layer !== "search") return recording();
  return recording(async (job) =>
    update({ overlay: await ask("Record", { Part: state.part, Settings: state.settings }, job) }),
  );
});

/**
 * Returns what the search on show knows of a cell or a cave, or null to leave that to the solver.
 * @param {import("../wire.js").Target} _target
 * @param {import("../jobs.js").Job} _job
 * @returns {Promise<import("../wire.js").Lines | null>}
 */
export const inspectSearch = async (_target, _job) => null;

const showFrame = coalesced(async () => {
  const { overlay, position } = state;
  if (!length()) return;
  const scene = await ask("Frame", { Search: { Part: state.part, Settings: state.settings }, Position: position });
  if (state.overlay === overlay && state.layer === "search") {
    rate = scene.Rate;
    update({ marked: scene });
  }
});

watch(["overlay", "position", "layer"], () => {
  if (state.layer !== "search") {
    wanted = null;
    pause();
  } else if (wanted && length()) {
    goTo(wanted);
  }
  showPlaying();
  if (wanted) return;
  scrub.max = String(length() || 1000);
  scrub.value = String(length() && state.position);
  showFrame();
});

watch(["results", "part", "hide", "trouble"], () => {
  const { results, part, hide } = state;
  controls.disabled = hide || results.length === 0 || results[part - 1].value === "infinite";
  byId("export-gif", HTMLButtonElement).disabled = controls.disabled;
  if (controls.disabled) pause();
});

watch(["loaded", "settings", "mode"], async () => {
  if (!state.loaded || state.mode !== "learn") return;
  const { Choices } = await ask("Algorithms", {});
  if (algorithm.length === 0) algorithm.append(...Choices.map((a) => make("option", { value: a.ID }, a.Name)));
  algorithm.value = state.settings.Algorithm || "bfs";
});

onClick("play", toggle);
onClick("step-back", () => step(-1));
onClick("step-forward", () => step(1));
algorithm.addEventListener("change", () => watchAlgorithm(algorithm.value));
scrub.addEventListener("input", () => {
  const fraction = scrub.valueAsNumber / Number(scrub.max);
  seek((steps) => fraction * steps);
});
