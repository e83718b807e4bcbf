// Asks the solver what to draw, and says in words what is being shown.
/** @import * as wire from "../wire.js" */
import { byId, messageOf, onClick, setText, toast } from "../dom.js";
import { coalesced, latest } from "../jobs.js";
import { pace } from "../learn/recording.js";
import { askSolver } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";

const layingOut = latest();
const overlaying = latest((error) => {
  if (!state.loaded) return;
  toast(messageOf(error));
  update(plain);
});

/** @type {Promise<wire.Picture> | null} */
let picture = null;

watch(["loaded"], () => {
  picture = null;
  layingOut();
  overlaying();
});

/** How long a picture waits for its overlay, so as to appear with it, in milliseconds. */
const overlayWait = 120;

function refresh() {
  const { loaded, results, part, layer, hide } = state;
  if (!loaded || results.length === 0) return;
  picture ??= new Promise((resolve) => layingOut((job) => askSolver("Picture", {}, job).then(resolve)));
  overlaying(async (job) => {
    const drawn = await picture;
    job.signal.throwIfAborted();
    if (layer === "search") return update({ picture: drawn }); // the player brings the overlay
    const alone = () => job.signal.aborted || update({ picture: drawn, overlay: null });
    // Passage widths need the count, which is not ours to start.
    const Answer = results[part - 1].value;
    if (hide || !Answer) return alone();
    const timer = setTimeout(alone, overlayWait);
    try {
      update({ picture: drawn, overlay: await askSolver("Overlay", { Part: part, Layer: layer, Answer }, job) });
    } finally {
      clearTimeout(timer);
    }
  });
}

watch(["results", "part", "layer", "hide"], refresh);

function describe() {
  const { loaded, marked, overlay, results, part, layer, path } = state;
  const words = [marked?.Text, overlay?.Note].filter(Boolean).join(" · ");
  setText(byId("note"), words || (loaded?.Summary ?? ""));
  byId("plain").hidden = layer === "route" && !marked && !path;

  const answer = state.hide ? "" : `Part ${part}: ${results[part - 1]?.value ?? "not known yet"}.`;
  setText(byId("description"), loaded ? `${loaded.Summary}. ${answer} Explore gives it as text.` : "");
}

/** Nobody can read figures that change on every frame, and laying them out would cost frames. In milliseconds. */
const readingTime = 100;

const describeSoon = coalesced(async () => {
  describe();
  await new Promise((done) => setTimeout(done, readingTime));
});

watch(["loaded", "results", "marked", "overlay", "layer", "path", "part"], () =>
  pace.steady ? describeSoon() : describe(),
);
onClick("plain", () => {
  update(plain);
  byId("view").focus();
});

const threeD = byId("view-3d");
onClick("view-3d", () => update({ threeD: !state.threeD }));
watch(["threeD"], () => {
  threeD.ariaPressed = String(state.threeD);
});
