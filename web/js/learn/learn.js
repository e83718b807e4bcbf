// Learn always has a search on show. This starts it, and says in words what each step did.
import "./lessons.js";
import "./queue.js";
import "./tree.js";
import { byId, setText } from "../dom.js";
import { playing, searchable, step } from "../picture/player.js";
import { state, update, watch } from "../state.js";
import "./comparison.js";
import { follow, shown, theEnd } from "./recording.js";
import { fillTable } from "./table.js";

const sentence = byId("sentence");
const race = byId("race", HTMLTableElement);

/** Where the search was. An edit of the input, or Escape, ends it, and it starts again from there. */
let last = { position: 0, loaded: state.loaded, hide: false };

watch(["mode", "layer", "results", "part", "settings"], () => {
  const { mode, layer, input, loaded, hide } = state;
  if (mode !== "learn") last.position = 0;
  if (mode === "learn" && layer !== "search" && searchable() && !shown.trouble) {
    const resumes = (input?.origin === "edited" || loaded === last.loaded) && hide === last.hide;
    update({ layer: "search", path: "", marked: null, position: resumes ? last.position : 0 });
  }
  narrate();
});

function words() {
  if (state.results.length > 0 && !searchable())
    return "This part has infinitely many paths, so its search would never end.";
  return shown.trouble || shown.frame?.Sentence;
}

function narrate() {
  const { frame, steps } = shown;
  if (state.mode !== "learn") return;
  if (frame && state.layer === "search") {
    const { position, loaded, hide } = state;
    last = { position: position > 0 && position === steps ? theEnd : position, loaded, hide };
  }
  if (!frame && state.layer === "search") return; // the last stays until the next has come
  sentence.ariaLive = playing() ? "off" : "polite";
  setText(sentence, words() ?? "");
  sentence.classList.remove("long");
  sentence.classList.toggle("long", sentence.scrollHeight > sentence.clientHeight);
  race.hidden = !frame?.Race;
  if (frame?.Race) fillTable(race, frame.Race);
}

follow(narrate);

// On a phone the picture needs all of its card, so the rest goes in the panel.
const narrow = matchMedia("(width < 860px)");
const stageSlot = byId("narration").previousSibling;

function placeNarration() {
  if (narrow.matches) {
    byId("workings").before(byId("narration"));
    byId("compared").after(byId("calls"));
  } else {
    stageSlot?.after(byId("calls"), byId("narration"));
  }
}

narrow.addEventListener("change", placeNarration);
placeNarration();

// These are the keys that a presenter's remote sends. They work wherever the focus is but in a field or a list.
document.addEventListener("keydown", (event) => {
  const steps = { PageDown: 1, PageUp: -1 }[event.key];
  const elsewhere = event.target instanceof Element && event.target.closest("textarea, [type=text], dialog, #queue");
  if (!steps || state.mode !== "learn" || elsewhere || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(steps);
});
