// Saving the picture. The viewer draws, the tools encodes, and this carries
// the pixels between them.
/** @import * as wire from "../wire.js" */
/** @import { Job } from "../jobs.js" */
import { byId, download, onClick, toast } from "../dom.js";
import { latest } from "../jobs.js";
import { pause } from "../picture/player.js";
import { currentView, present, view, viewer } from "../picture/viewer.js";
import { ask, tools } from "../programs/workers.js";
import { inThreeD, state, update, watch } from "../state.js";

const dialog = byId("exporting");
const bar = byId("export-progress", HTMLProgressElement);
const exporting = latest();

const gifWidth = 880;

/** @param {string} [progress] */
function caption(progress) {
  const answer = state.hide ? "" : state.results[state.part - 1]?.value;
  return progress ?? (answer && answer.length < 30 ? `Part ${state.part}: ${answer}` : "");
}

/**
 * Draws one frame and hands it to the tools, which works while the next is drawn.
 * @param {wire.Plan} plan
 * @param {string} text
 * @param {Job} job
 * @param {(done: number) => void} [progress]
 */
async function shoot(plan, text, { signal }, progress) {
  const draw = (/** @type {number} */ i) => {
    const snapshot = plan.Snapshots[i];
    return snapshot && viewer.call("Snapshot", { ...snapshot, Caption: text }, { signal });
  };
  const added = [];
  // A snapshot takes two frames of the screen, so they go two at a time.
  for (let i = 0; i < plan.Snapshots.length; i += 2) {
    for (const pixels of await Promise.all([draw(i), draw(i + 1)])) {
      if (!pixels) continue;
      const adding = tools.call("Add", pixels, { signal, transfer: [pixels.Bytes.buffer] });
      adding.catch(() => {}); // it is awaited later, unless the export has ended by then
      added.push(adding);
    }
    await added.at(-3);
    progress?.(i / plan.Snapshots.length);
  }
  return added;
}

/**
 * @param {Partial<wire.View>} changes to the view on the screen
 * @param {Job} job
 */
function stage(changes, job) {
  return viewer.call(
    "Show",
    { View: { ...currentView(), Cursor: { Kind: "", Index: 0 }, ...changes }, Offscreen: true },
    job,
  );
}

/** @param {Job} job */
async function png(job) {
  const Width = Number(byId("png-size", HTMLSelectElement).value);
  const plan = await tools.call(
    "Begin",
    { Width, Aspect: view.clientWidth / view.clientHeight, ThreeD: inThreeD() },
    job,
  );
  await stage({}, job);
  await Promise.all(await shoot(plan, caption(), job, job.progress));
}

/** @param {Job} job */
async function gif(job) {
  const { part, settings, picture } = state;
  const Search = { Part: part, Settings: settings };
  const overlay = await ask("Record", Search, job);
  const shape = { MapWidth: picture?.Width, MapHeight: picture?.Height, ThreeD: inThreeD() };
  const plan = await tools.call("Begin", { Width: gifWidth, Animated: true, ...shape }, job);
  await viewer.call("Show", { Overlay: overlay, View: currentView(), Offscreen: true }, job);
  /** @type {Promise<unknown>[]} */
  let earlier = [];
  for (const [i, position] of overlay.Story.entries()) {
    const { Marks, Caption: Text } = await ask("Frame", { Search, Position: position }, job);
    await stage({ Marks }, job);
    const added = await shoot(plan, caption(i + 1 < overlay.Story.length ? Text : undefined), job);
    await Promise.all(earlier);
    earlier = added;
    job.progress(i / overlay.Story.length);
  }
  await Promise.all(earlier);
}

/**
 * @param {string} format
 * @param {(job: Job) => Promise<void>} film
 */
function saveFilm(format, film) {
  if (!("drawn" in view.dataset)) return toast("There is no picture to save yet.");
  pause();
  bar.removeAttribute("value");
  dialog.hidden = false;
  return exporting(async ({ signal }) => {
    const progress = (/** @type {number} */ done) => bar.setAttribute("value", String(0.9 * done));
    try {
      await film({ signal, progress });
      const { Bytes } = await tools.call("Finish", {}, { signal });
      download(Bytes, `day-twelve.${format}`, `image/${format}`);
    } finally {
      dialog.hidden = true;
      // The viewer was given other things to draw.
      update({ overlay: state.overlay && { ...state.overlay } });
      present();
    }
  });
}

/**
 * @param {string} format
 * @param {string} type
 */
function saveVector(format, type) {
  const { picture, overlay } = state;
  if (!picture) return toast("There is no picture to save yet.");
  return exporting(async (job) => {
    const request = { Format: format, Picture: picture, Overlay: overlay ?? undefined, View: currentView() };
    download((await tools.call("Vector", request, job)).Bytes, `day-twelve.${format}`, type);
  });
}

onClick("export-png", () => saveFilm("png", png));
onClick("export-gif", () => saveFilm("gif", gif));
onClick("export-svg", () => saveVector("svg", "image/svg+xml"));
onClick("export-dot", () => saveVector("dot", "text/vnd.graphviz"));
onClick("export-cancel", () => exporting());
byId("sharing").addEventListener("close", () => exporting());
watch(["input"], () => exporting());
