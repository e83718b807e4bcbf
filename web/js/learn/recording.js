// Has the search that the state names recorded, and keeps the picture at its position.
/** @import * as wire from "../wire.js" */
/** @import { Job } from "../jobs.js" */
import { messageOf, toast } from "../dom.js";
import { coalesced, latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";

/** A position that stands for the last, whatever that is. */
export const theEnd = 2 ** 30;

/** How much of a frame the page has room for. @type {Partial<wire.Moment>} */
export const room = {};

/** Whether an even pace matters more than a quick reply, as it does during playback. */
export const pace = { steady: false };

/** What is on show: no steps and no frame while there is no recording. */
export const shown = {
  steps: 0,
  /** @type {wire.Frame | null} */
  frame: null,
  /** Why the search could not be recorded. */
  trouble: "",
};

/** @type {(() => unknown)[]} */
const followers = [];

/** @param {() => unknown} follower is called whenever shown has changed */
export const follow = (follower) => followers.push(follower);

/** @param {Partial<typeof shown>} changes */
function show(changes) {
  Object.assign(shown, changes);
  for (const follower of followers) follower();
}

/** @returns {wire.Search} */
export const search = () => ({ Part: state.part, Settings: state.settings, Hide: state.hide });

/** @returns {wire.Moment} */
export const moment = () => /** @type {wire.Moment} */ ({ ...room, Search: search(), Position: state.position });

/** Tells one search from another. How it is shown makes no difference. */
const searchName = () => JSON.stringify([state.part, state.hide, { ...state.settings, Shown: undefined }]);

/** @param {wire.Frame} frame */
const marksOf = ({ Marks, Facts, Beside }) => ({ marked: { Marks, Text: Facts.join(" · ") }, besideMarks: Beside });

/** The search that is recorded or being so, and its input. */
let wanted = { name: "", loaded: state.loaded };

const recording = latest((error) => {
  show({ trouble: messageOf(error) });
  if (state.mode !== "learn") toast(shown.trouble);
  update(plain);
});

/** @param {Job} job */
async function record(job) {
  const overlay = await ask("Record", search(), job);
  const at = moment();
  const frame = await ask("Frame", at, job);
  const beside = frame.Beside && (await ask("RecordBeside", search(), job));
  job.signal.throwIfAborted();
  update({ overlay, beside, ...marksOf(frame), position: Math.min(state.position, overlay.Steps) });
  show({ steps: overlay.Steps, frame });
  if (JSON.stringify(at) !== JSON.stringify(moment())) refresh();
}

/** Asks for the frame again, since the position or the room has changed. */
export const refresh = coalesced(async () => {
  const asked = wanted;
  if (!shown.frame) return;
  const frame = await ask("Frame", moment()).catch((error) => (asked === wanted ? Promise.reject(error) : null));
  // Sent from within one animation frame, it always reaches the viewer in time for the next.
  if (pace.steady) await new Promise(requestAnimationFrame);
  if (!frame || asked !== wanted) return;
  update(marksOf(frame));
  show({ frame });
});

watch(["loaded", "part", "settings"], () => shown.trouble && show({ trouble: "" }));
watch(["loaded", "part", "layer", "settings", "hide"], () => {
  const { loaded, layer } = state;
  const name = loaded && layer === "search" ? searchName() : "";
  if (name === wanted.name && loaded === wanted.loaded) return;
  wanted = { name, loaded };
  show({ steps: 0, frame: null });
  recording(name ? record : undefined);
});
watch(["position"], refresh);
