// A still from the solver stands in while the viewer is on its way, or cannot run.
// It is the same scene as SVG, so nothing moves when the viewer takes over.
import { byId, make } from "../dom.js";
import { coalesced } from "../jobs.js";
import { solver } from "../programs/workers.js";
import { state, watch } from "../state.js";
import { cover } from "./cover.js";
import { currentUpdate, followShown, view } from "./shown.js";

/** The page may come with a still of its opening example. */
let shown = /** @type {HTMLElement | null} */ (byId("still"));
let wanted = true;

/** @param {HTMLElement | null} still */
function show(still) {
  shown?.remove();
  shown = still && view.appendChild(still);
  view.toggleAttribute("data-still", still !== null);
  cover();
}

const redraw = coalesced(async () => {
  const Update = currentUpdate();
  if (!wanted || !Update.Picture) return;
  const size = { Width: view.clientWidth, Height: view.clientHeight };
  const { Bytes } = await solver.call("Still", { Update, Camera: state.camera, ...size });
  const src = URL.createObjectURL(new Blob([Bytes], { type: "image/svg+xml" }));
  const still = make("img", { id: "still", alt: "", draggable: false, src });
  await still.decode().finally(() => URL.revokeObjectURL(src));
  if (wanted && state.picture === Update.Picture) show(still);
});

/** @param {boolean} needed whether the viewer has nothing on the screen */
export function standIn(needed) {
  wanted = needed;
  if (needed) redraw();
  else if (shown) show(null);
}

followShown(redraw);
watch(
  ["picture"],
  () => state.picture || (shown instanceof HTMLImageElement && shown.src.startsWith("blob:") && show(null)),
);
