// The two answers: asking for them, showing them, and choosing between them.
/** @import { Result } from "./state.js" */
import { announce, byId, copy, messageOf, onClick, sentence } from "./dom.js";
import { latest } from "./jobs.js";
import { solver } from "./programs/workers.js";
import { state, update, watch } from "./state.js";

const parts = [1, 2];
const radios = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("input[name=part]"));

/** @type {Record<string, string[]>} */
const about = {
  hill: ["· steps from S", "· steps from any a"],
  caves: ["· paths", "· with one second visit"],
};

/** How long the picture waits for the answers, in milliseconds. */
const headStart = 25;

const counting = latest();

function count() {
  byId("resume").hidden = true;
  byId("counting").hidden = true;
  if (!state.loaded) return counting();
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
    const progress = (/** @type {number} */ done) => {
      byId("counting").hidden = false;
      byId("count-progress", HTMLProgressElement).value = done;
    };
    for (const part of parts) {
      try {
        const { Value, Note, Refused } = await solver.call("Answer", { Part: part }, { signal, progress });
        if (Refused) throw new Error(Note);
        results[part - 1] = { value: Value, note: Note && sentence(Note), status: "" };
      } catch (error) {
        signal.throwIfAborted();
        results[part - 1] = { status: "Too large to count", note: messageOf(error) };
        update({
          trouble: {
            message: results
              .map((r) => (r.value ? "" : (r.note ?? "")))
              .join(" ")
              .trim(),
          },
        });
      }
      if (slow || part === 2) publish();
    }
    clearTimeout(timer);
    byId("counting").hidden = true;
  });
}

onClick("cancel", () => {
  counting();
  byId("counting").hidden = true;
  byId("resume").hidden = false;
  byId("resume").focus();
  update({ results: state.results.map((r) => (r.value || r.note ? r : { status: "Cancelled" })) });
});
onClick("resume", count);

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
    element.classList.toggle("long", element.textContent.length > 13);
    byId(`copy${part}`, HTMLButtonElement).disabled = !shown;
    return `Part ${part}: ${element.textContent}. ${element.title}`;
  });
  if (state.results.length > 0) announce(spoken.join(" "));
}

watch(["loaded"], () => {
  count();
  if (!state.loaded) return;
  const kind = state.loaded.Kind;
  document.documentElement.dataset.kind = kind;
  for (const part of parts) byId(`about${part}`).textContent = about[kind][part - 1];
});
watch(["results", "hide"], show);
show();

for (const part of parts) {
  onClick(`copy${part}`, () => copy(state.results[part - 1]?.value ?? "", `the answer to part ${part}`));
  radios[part - 1].addEventListener("change", () => choosePart(part));
}

/** @param {number} part */
export function choosePart(part) {
  if (part !== state.part) update({ part, position: 0, path: "", scene: null });
}

watch(["part"], () => {
  radios[state.part - 1].checked = true;
});
radios[0].checked = true; // a reload may have restored the other
