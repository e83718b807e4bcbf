// What stands in for the picture while there is none to show.
import { byId } from "../dom.js";
import { solver } from "../programs/workers.js";
import { state, watch } from "../state.js";

const sizes = document.documentElement.dataset;
const status = { drawn: false, failure: "", solverBytes: 0 };

/** How long an old picture may stay up while the next is made, in milliseconds. */
const grace = 250;
let timer = 0;

const stillShows = () => "still" in byId("view").dataset;

/** @returns {[message: string, progress?: number]} */
function explanation() {
  if (state.trouble && !state.loaded) return [state.trouble.message];
  if (state.input?.text?.trim() === "") return ["Paste or drop a puzzle input, or choose one of the examples."];
  if (status.failure) return [status.failure];
  if (!solver.ready && !state.loaded && !stillShows())
    return ["Loading the solver…", status.solverBytes / Number(sizes.solverSize)];
  return status.drawn || stillShows() ? [""] : ["Drawing…"];
}

/** @param {Partial<typeof status>} [changes] */
export function cover(changes) {
  Object.assign(status, changes);
  clearTimeout(timer);
  const [message, progress] = explanation();
  byId("cover").hidden = !message;
  byId("cover").classList.toggle("beside-still", message === status.failure && stillShows());
  byId("cover-text").textContent = message;
  byId("restart-viewer").hidden = !message || message !== status.failure;
  Object.assign(byId("loading"), { hidden: progress === undefined, value: progress || 0 });
  if (status.drawn && !message && !state.picture) timer = setTimeout(() => cover({ drawn: false }), grace);
}

solver.onloading = (bytes) => cover({ solverBytes: bytes });
watch(["input", "trouble"], () => cover(byId("cover").hidden ? {} : { drawn: false }));
