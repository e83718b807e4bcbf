// The two answers: asking for them, showing them, and choosing between them.
/** @import { Job } from "./jobs.js" */
/** @import { Result } from "./state.js" */
import { announce, byId, copy, messageOf, onClick, sentence } from "./dom.js";
import { thisTab } from "./input/storage.js";
import { isAbort, latest } from "./jobs.js";
import { askSolver } from "./programs/workers.js";
import { state, update, watch } from "./state.js";

const parts = [1, 2];
const radios = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("input[name=part]"));

/** How long the picture waits for the answers, in milliseconds. */
const headStart = 25;

const counting = latest();

/** A count that was running when the page died may be what killed it, and is not begun again unasked. */
let diedCounting = thisTab.get("counting") !== null;

/** @param {boolean} running */
function showCounting(running) {
  byId("counting").hidden = !running;
  thisTab.set("counting", running ? "1" : null);
}

/**
 * @param {number} part
 * @param {Job} job
 * @returns {Promise<Result>}
 */
async function resultOf(part, job) {
  try {
    const { Value, Note, Refused, Slow } = await askSolver("Answer", { Part: part }, job);
    const note = Note && sentence(Note);
    return Refused ? { status: "Too large to count", note, slow: Slow } : { value: Value, note, status: "" };
  } catch (error) {
    if (isAbort(error)) throw error;
    return { status: "Failed", note: messageOf(error) };
  }
}

/**
 * Returns what shows a part's progress, and the time left once there is enough to judge by.
 * @param {number} part
 */
function progressOf(part) {
  const began = performance.now();
  return (/** @type {number} */ done) => {
    showCounting(true);
    byId("count-progress", HTMLProgressElement).value = done;
    const seconds = (performance.now() - began) / 1000;
    const left = seconds > 1 && done > 0.02 ? `, about ${Math.ceil((seconds * (1 - done)) / done)} s left` : "";
    byId("count-label").textContent = `Part ${part}${left}`;
  };
}

function count() {
  byId("resume").hidden = true;
  showCounting(false);
  if (!state.loaded) return counting();
  if (diedCounting) return stop("Stopped: the page closed while counting");
  return counting(async ({ signal }) => {
    /** @type {Result[]} */
    const results = parts.map((part) =>
      state.results[part - 1]?.value ? state.results[part - 1] : { status: "Counting…" },
    );
    const publish = () => signal.aborted || update({ results: [...results] });
    let slow = false;
    const timer = setTimeout(() => {
      slow = true;
      publish();
    }, headStart);
    for (const part of parts) {
      results[part - 1] = await resultOf(part, { signal, progress: progressOf(part) });
      const faults = results.filter((result) => !result.value && result.note).map((result) => result.note);
      const way = results.some((result) => result.slow) ? { retry: "Count anyway", slow: true } : {};
      if (faults.length > 0) update({ trouble: { message: faults.join(" "), ...way } });
      if (slow || part === 2) publish();
    }
    clearTimeout(timer);
    showCounting(false);
  });
}

/** @param {string} status of each part that has no answer */
function stop(status) {
  counting();
  diedCounting = false;
  showCounting(false);
  byId("resume").hidden = false;
  const kept = parts.map((part) => state.results[part - 1]);
  update({ results: kept.map((result) => (result?.value || result?.note ? result : { status })) });
}

onClick("cancel", () => {
  stop("Cancelled");
  byId("resume").focus();
});
window.addEventListener("pagehide", () => thisTab.set("counting", null));
// It takes the place of Cancel, so the second half of a double click must not count.
byId("resume").addEventListener("click", (event) => event.detail > 1 || count());

/** @param {string} value is shortened in the middle if it would not fit; copying gives all of it */
function abridged(value) {
  return value.length > 80 ? `${value.slice(0, 24)}…${value.slice(-24)} (${value.length} digits)` : value;
}

function show() {
  const spoken = parts.map((part) => {
    const { value, status = "–", note = "" } = state.results[part - 1] ?? {};
    const shown = state.hide ? undefined : value;
    const element = byId(`part${part}`);
    if (shown) element.dataset.value = shown;
    else delete element.dataset.value;
    element.textContent = shown ? abridged(shown) : value ? "Hidden" : status;
    element.title = state.hide ? "" : note;
    element.classList.toggle("long", element.textContent.length > 9);
    byId(`copy${part}`, HTMLButtonElement).disabled = !shown;
    return `Part ${part}: ${element.textContent}. ${element.title}`;
  });
  if (state.results.length > 0) announce(spoken.join(" "));
}

watch(["loaded"], () => {
  count();
  if (state.loaded) document.documentElement.dataset.kind = state.loaded.Kind;
});
watch(["results", "hide"], show);
show();

for (const part of parts) {
  onClick(`copy${part}`, () => copy(state.results[part - 1]?.value ?? "", `the answer to part ${part}`));
  radios[part - 1].addEventListener("change", () => choosePart(part));
}

/** @param {number} part */
export function choosePart(part) {
  if (part !== state.part) update({ part, position: 0, path: "", marked: null });
}

watch(["part"], () => {
  radios[state.part - 1].checked = true;
});
radios[0].checked = true; // a reload may have restored the other
