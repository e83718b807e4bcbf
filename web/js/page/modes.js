// The three modes, each with its panel beside the picture, and full screen.
import { byId, embedded, onClick } from "../dom.js";
import { plain, state, update, watch } from "../state.js";

const root = document.documentElement;
const modes = ["solve", "debug", "learn"];

function show() {
  const { mode, exploring, full } = state;
  // An embed has no room for any panel but Learn's.
  const open = mode === "learn" || (!embedded && (mode === "debug" || (exploring && !full)));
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

for (const mode of modes) {
  // What one mode has drawn means nothing in another, but a search goes on between Solve and Learn.
  const keepsSearch = () => state.layer === "search" && mode !== "debug";
  onClick(mode, () => mode !== state.mode && update({ ...(keepsSearch() ? {} : plain), mode }));
}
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
