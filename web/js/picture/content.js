// Asks the solver what to draw, and says in words what is being shown.
/** @import * as wire from "../wire.js" */
import { byId, messageOf, onClick, toast } from "../dom.js";
import { latest } from "../jobs.js";
import { ask, solver } from "../programs/workers.js";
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
  const { loaded, results, part, mode, algorithm, hide } = state;
  if (!loaded || results.length === 0) return;
  picture ??= new Promise((resolve) => layingOut((job) => solver.call("Picture", {}, job).then(resolve)));
  overlaying(async (job) => {
    const drawn = await picture;
    job.signal.throwIfAborted();
    const alone = () => job.signal.aborted || update({ picture: drawn, overlay: null });
    // Passage widths need the count, which is not ours to start.
    if (hide || (mode !== "search" && !results[part - 1].value)) return alone();
    const timer = setTimeout(alone, overlayWait);
    try {
      const overlay = await (mode === "search"
        ? ask("Record", { Part: part, Settings: { Algorithm: algorithm } }, job)
        : solver.call("Overlay", { Part: part, Layer: mode }, job));
      update({ picture: drawn, overlay });
    } finally {
      clearTimeout(timer);
    }
  });
}

watch(["results", "part", "mode", "algorithm", "hide"], refresh);

function describe() {
  const { loaded, scene, overlay, results, part, mode, path } = state;
  const words = [scene?.Text, overlay?.Note].filter(Boolean).join(" · ");
  const note = byId("note");
  note.textContent = words || (loaded?.Summary ?? "");
  note.title = note.textContent;
  byId("plain").hidden = mode === "route" && !scene && !path;

  const answer = state.hide ? "" : `Part ${part}: ${results[part - 1]?.value ?? "not known yet"}.`;
  const drawing =
    loaded?.Kind === "hill"
      ? "The map is shaded by height, with the route from the start to E. The Explore tab gives the route as text."
      : "Caves are joined by passages, from start on the left to end on the right. The Explore tab lists the paths.";
  byId("description").textContent = loaded ? `${loaded.Summary}. ${drawing} ${answer} ${overlay?.Note ?? ""}` : "";
}

watch(["loaded", "results", "scene", "overlay", "mode", "path", "part"], describe);
onClick("plain", () => {
  update(plain);
  byId("view").focus();
});

const threeD = byId("view-3d");
onClick("view-3d", () => update({ threeD: !state.threeD }));
watch(["threeD"], () => {
  threeD.ariaPressed = String(state.threeD);
});
