// Making links and opening them. The view's JSON is a stored format: see docs/links-and-hosting.md.
/** @import { State } from "../state.js" */
import { byId, copy, download, messageOf, onClick } from "../dom.js";
import { refuse, setInput } from "../input/load.js";
import { latest } from "../jobs.js";
import { solver, tools } from "../programs/workers.js";
import { state, update, watch } from "../state.js";

const link = byId("share-link", HTMLInputElement);
const embed = byId("embed-code", HTMLInputElement);
const page = location.origin + location.pathname;

function viewToJSON() {
  const { part, mode, algorithm, threeD, position, path } = state;
  const moved = state.moved.map(({ Cave, X, Y }) => ({ cave: Cave, x: X, y: Y }));
  const chosen = {
    part,
    mode: path ? "path" : mode,
    algorithm,
    threeD,
    position,
    path,
    moved: moved.length > 0 && moved,
  };
  return JSON.stringify(chosen, (key, value) => (key in chosen && !value ? undefined : value));
}

/**
 * Takes from a link's view what makes sense, and nothing else.
 * @param {string} json
 * @returns {Partial<State>}
 */
function viewFromJSON(json) {
  const { part, mode, algorithm, threeD, position, path, moved } = JSON.parse(json) ?? {};
  return {
    part: part === 2 ? 2 : 1,
    mode: ["search", "heat", "all"].includes(mode) && !state.hide ? mode : "route",
    algorithm: typeof algorithm === "string" ? algorithm : "bfs",
    threeD: threeD === true,
    position: Number.isSafeInteger(position) && position > 0 ? position : 0,
    path: typeof path === "string" && /^[1-9]\d*$/.test(path) ? path : "",
    moved: (Array.isArray(moved) ? moved : [])
      .map((cave) => ({ Cave: cave?.cave, X: cave?.x, Y: cave?.y }))
      .filter((cave) => Object.values(cave).every(Number.isFinite)),
  };
}

/**
 * @param {string} fragment or empty
 * @param {string} [trouble]
 */
function show(fragment, trouble = "") {
  link.value = fragment && `${page}#${fragment}`;
  const src = `${page}?embed#${fragment}`.replaceAll("&", "&amp;");
  embed.value =
    fragment &&
    `<iframe src="${src}" title="Day Twelve" width="900" height="520" style="border:0;max-width:100%"></iframe>`;
  for (const id of ["copy-link", "copy-embed"]) byId(id, HTMLButtonElement).disabled = !fragment;
  byId("share-error").textContent = trouble;
  byId("share-trouble").hidden = !trouble;
}

const making = latest((error) => show("", messageOf(error)));

/** Keeps the link current while its tab is open. */
function makeLink() {
  const bytes = state.input?.bytes;
  if (state.tab !== "tab-share" || !bytes?.length) {
    show("");
    return making();
  }
  return making(async (job) =>
    show((await tools.call("MakeLink", { Bytes: bytes, View: viewToJSON() }, job)).Fragment),
  );
}

watch(["input"], () => show(""));
watch(["input", "tab", "part", "mode", "algorithm", "threeD", "position", "path", "moved"], makeLink);

onClick("share", async () => {
  update({ tab: "tab-share" });
  await makeLink();
  link.focus();
  link.select();
  if (link.value) copy(link.value, "a link that contains your input");
});
onClick("copy-link", () => copy(link.value, "a link that contains your input"));
onClick("copy-embed", () => copy(embed.value, "the embed code"));
onClick("download-input", () => state.input && download(state.input.bytes, "input.txt", "text/plain"));

/** Opens the link in the address bar. */
export async function openLink() {
  const fragment = location.hash.slice(1);
  byId("open-full", HTMLAnchorElement).href = page + location.hash;
  const before = state.input;
  const { Bytes: bytes, View } = await solver.call("OpenLink", { Fragment: fragment });
  /** @type {Partial<State>} */
  let view;
  try {
    view = viewFromJSON(View);
  } catch {
    throw new Error("this link is damaged");
  }
  if (state.input === before) setInput({ bytes, origin: "link", view });
}

export const hasLink = () => location.hash.length > 1;

window.addEventListener("hashchange", () => hasLink() && openLink().catch((error) => refuse(messageOf(error))));

// Once the input is not the link's, a reload must not bring the link's back.
watch(["input"], () => {
  if (state.input && state.input.origin !== "link" && hasLink()) history.replaceState(null, "", page + location.search);
});
