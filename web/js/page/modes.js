// The three modes, each with its panel beside the picture, and full screen.
/** @import * as wire from "../wire.js" */
import { byId, embedded, onClick } from "../dom.js";
import { plain, state, update, watch } from "../state.js";

const root = document.documentElement;
const modes = ["solve", "debug", "learn"];

function show() {
  const { mode, exploring, full } = state;
  // An embed has no room for any panel but Learn's.
  const open = mode === "learn" || (!embedded && (mode === "debug" || exploring));
  root.dataset.mode = mode;
  root.toggleAttribute("data-panel", open);
  root.toggleAttribute("data-full", full);
  for (const name of modes) {
    byId(name).ariaPressed = String(name === mode);
    byId(`panel-${name}`).hidden = !open || name !== mode;
  }
  byId("explore").ariaPressed = String(exploring);
  byId("full").ariaPressed = String(full);
}

/** Learn's settings, while another mode is open. There they could be neither seen nor changed. */
let putAside = /** @type {wire.Settings | null} */ (null);

/**
 * Whether there is a search that goes on in a mode: any in Learn, and in Solve the one that Watch plays.
 * @param {string} mode
 */
function goesOnIn(mode) {
  const { Algorithm, Versus, Climb, ByLine } = state.settings;
  const watchable = state.position > 0 && !(state.hide || Algorithm || Versus || Climb || ByLine);
  return state.layer === "search" && (mode === "learn" || (mode === "solve" && watchable));
}

/**
 * Anything else that one mode has drawn means nothing in another.
 * @param {string} mode
 */
export function chooseMode(mode) {
  if (mode === state.mode) return;
  let { settings } = state;
  if (mode === "learn") settings = putAside ?? settings;
  if (state.mode === "learn") {
    putAside = settings;
    settings = /** @type {wire.Settings} */ ({});
  }
  update(goesOnIn(mode) ? { mode } : { ...plain, mode, settings });
}

watch(["input"], () => {
  if (state.input?.origin === "link") putAside = null; // it brings its own
});
for (const mode of modes) onClick(mode, () => chooseMode(mode));
onClick("explore", () => update({ exploring: !state.exploring }));
watch(["mode", "exploring", "full"], show);
show();

/** Where a browser has no full screen, as on an iPhone, the page still clears itself for the picture. */
export function toggleFull() {
  update({ full: !state.full });
  const asked = state.full ? root.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
  asked?.catch(() => {});
  byId("view").focus({ preventScroll: true });
}

onClick("full", toggleFull);
document.addEventListener("fullscreenchange", () => update({ full: Boolean(document.fullscreenElement) }));
