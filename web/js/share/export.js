// Saving the picture, and its preview. The tools draw and encode; this passes on the user's choices.
/** @import * as wire from "../wire.js" */
/** @import { Job } from "../jobs.js" */
import "../picture/flight.js";
import { byId, download, messageOf, onClick, sizeOf } from "../dom.js";
import { coalesced, latest } from "../jobs.js";
import { search } from "../learn/recording.js";
import { currentUpdate, followShown, view } from "../picture/shown.js";
import { ask, askSolver } from "../programs/workers.js";
import { state, watch } from "../state.js";
import { encodeMP4 } from "./export-mp4.js";

const dialog = byId("sharing", HTMLDialogElement);
const preview = byId("export-preview", HTMLCanvasElement);
const bar = byId("export-progress", HTMLProgressElement);
const formats = ["png", "gif", "mp4", "svg", "dot"];
const films = ["gif", "mp4"];

/**
 * @param {string} text
 * @param {boolean} [fault]
 */
function say(text, fault = false) {
  Object.assign(byId("export-status"), { textContent: text, className: fault ? "fault" : "quiet" });
}

const exporting = latest((error) => say(messageOf(error), true));

/** @param {string} id */
const ticked = (id) => byId(id, HTMLInputElement).checked;

const answer = () => state.results[state.part - 1]?.value ?? "";

/**
 * @param {string} format
 * @returns {wire.Export}
 */
function chosen(format) {
  const { Overlay, Beside, View } = currentUpdate();
  return {
    Format: format,
    Shape: byId("export-shape", HTMLSelectElement).value,
    Screen: { X: view.clientWidth, Y: view.clientHeight },
    Size: Number(byId("png-size", HTMLSelectElement).value),
    Title: ticked("export-title"),
    Legend: ticked("export-legend"),
    Answer: ticked("export-answer") && !state.hide ? answer() : "",
    Search: search(),
    Overlay: /** @type {wire.Overlay} */ (Overlay),
    Beside,
    View,
    Camera: state.camera,
  };
}

const showPreview = coalesced(async () => {
  if (!dialog.open || !state.picture || !byId("exporting").hidden) return;
  const { input } = state;
  const request = chosen("png");
  // At about twice the size of its box it shrinks smoothly.
  request.Size = 2 * (request.Shape === "wide" ? preview.clientWidth : preview.clientHeight);
  const { Width, Height, Bytes } = await ask("Shot", { Export: request });
  if (state.input !== input) return;
  Object.assign(preview, { width: Width, height: Height });
  preview.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(Bytes.buffer), Width), 0, 0);
});

function showChoices() {
  const busy = !byId("exporting").hidden;
  byId("export-choices", HTMLFieldSetElement).disabled = busy || !state.picture;
  byId("export-answer", HTMLInputElement).disabled = state.hide;
  byId("export-halfway").hidden = !state.hide;
  for (const format of films) byId(`export-${format}`, HTMLButtonElement).disabled = answer() === "infinite";
  if (!state.picture) preview.getContext("2d")?.clearRect(0, 0, preview.width, preview.height);
  showPreview();
}

/**
 * @param {string} format
 * @param {Job} job
 * @returns {Promise<wire.File>}
 */
async function makeFile(format, job) {
  const request = chosen(format);
  if (films.includes(format)) {
    // A film tells the whole story, whatever the page is showing of it.
    const showing = { Part: state.part, Layer: "route", Answer: answer() };
    const finished = !state.hide && showing.Answer && (await askSolver("Overlay", showing, job));
    Object.assign(request, { Overlay: finished || {}, Beside: null });
  }
  return format === "mp4" ? encodeMP4(request, job) : ask("Save", request, job);
}

/** @param {boolean} busy */
function showBusy(busy) {
  byId("exporting").hidden = !busy;
  bar.removeAttribute("value");
  showChoices();
}

/** @param {string} format */
function save(format) {
  say("");
  showBusy(true);
  byId("export-cancel").focus();
  return exporting(async ({ signal }) => {
    try {
      const file = await makeFile(format, { signal, progress: (done) => bar.setAttribute("value", String(done)) });
      download(file.Bytes, file.Name, file.Type);
      say(`Saved ${file.Name} (${sizeOf(file.Bytes.length)}).`);
    } finally {
      showBusy(false);
      if (dialog.open) byId(`export-${format}`).focus();
    }
  });
}

for (const format of formats) onClick(`export-${format}`, () => save(format));
onClick("export-cancel", () => exporting());
watch(["input"], () => {
  exporting();
  say("");
});
byId("export-choices").addEventListener("change", showPreview);
new MutationObserver(showPreview).observe(dialog, { attributeFilter: ["open"] });
followShown(showPreview);
watch(["picture", "results", "part", "hide", "camera"], showChoices);
