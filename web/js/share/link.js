// Making links and opening them. What they hold is decided by core/app/link.
/** @import * as wire from "../wire.js" */
/** @import { State } from "../state.js" */
import { byId, copy, download, messageOf, onClick } from "../dom.js";
import { refuse, setInput } from "../input/load.js";
import { latest } from "../jobs.js";
import { pause } from "../picture/player.js";
import { solver, tools } from "../programs/workers.js";
import { plain, state, watch } from "../state.js";

const dialog = byId("sharing", HTMLDialogElement);
const link = byId("share-link", HTMLInputElement);
const embed = byId("embed-code", HTMLInputElement);
const hidden = byId("share-hidden", HTMLInputElement);
const page = location.origin + location.pathname;

/** @returns {wire.Bookmark} */
function bookmark() {
  const { mode, layer, part, settings, position, path, threeD, moved, camera, marked } = state;
  return {
    Mode: mode,
    Layer: layer,
    Part: part,
    Settings: settings,
    Position: position,
    Path: path,
    ThreeD: threeD,
    Hide: hidden.checked,
    Moved: moved,
    Camera: camera,
    Marked: marked,
  };
}

/**
 * @param {wire.Bookmark} b
 * @returns {Partial<State>}
 */
function viewOf(b) {
  const hide = b.Hide || state.hide;
  const shown =
    hide && b.Mode !== "learn" ? plain : { layer: b.Layer, position: b.Position, path: b.Path, marked: b.Marked };
  const { Mode: mode, Part: part, Settings: settings, ThreeD: threeD, Moved: moved, Camera: camera } = b;
  return { ...shown, mode, part, settings, threeD, hide, moved, camera, exploring: !hide && b.Path !== "" };
}

/**
 * @param {Partial<wire.Address>} address
 * @param {string} [trouble]
 */
function show({ URL = "", Embed = "", Warning = "" }, trouble = "") {
  link.value = URL;
  embed.value = Embed;
  for (const id of ["copy-link", "copy-embed"]) byId(id, HTMLButtonElement).disabled = !URL;
  Object.assign(byId("share-long"), { hidden: !Warning, textContent: Warning });
  byId("share-error").textContent = trouble;
  byId("share-trouble").hidden = !trouble;
}

const making = latest((error) => show({}, messageOf(error)));

function makeLink() {
  const Bytes = state.input?.bytes;
  show({});
  if (!dialog.open || !Bytes?.length) return making();
  return making(async (job) => show(await tools.call("MakeLink", { Bytes, Bookmark: bookmark(), Page: page }, job)));
}

onClick("share", async () => {
  pause();
  hidden.checked = state.hide;
  dialog.showModal();
  await makeLink();
  if (document.activeElement?.matches("[data-close]")) byId("copy-link").focus();
});
hidden.addEventListener("change", makeLink);
watch(["input"], makeLink);
for (const field of [link, embed]) field.addEventListener("focus", () => field.select());
onClick("copy-link", () => copy(link.value, "a link that contains your input"));
onClick("copy-embed", () => copy(embed.value, "the embed code"));
onClick("download-input", () => state.input && download(state.input.bytes, "input.txt", "text/plain"));

/** @param {string} json */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("this link is damaged");
  }
}

/** Opens the link in the address bar. */
export async function openLink() {
  byId("open-full", HTMLAnchorElement).href = page + location.hash;
  const before = state.input;
  const { Bytes: bytes, View } = await solver.call("OpenLink", { Fragment: location.hash.slice(1) });
  const view = viewOf(await solver.call("ReadView", { Value: parse(View) }));
  if (state.input === before) setInput({ bytes, origin: "link", view });
}

export const hasLink = () => location.hash.length > 1;

window.addEventListener("hashchange", () => hasLink() && openLink().catch((error) => refuse(messageOf(error))));

// Once the input is not the link's, a reload must not bring the link's back.
watch(["input"], () => {
  if (state.input && state.input.origin !== "link" && hasLink()) history.replaceState(null, "", page + location.search);
});
