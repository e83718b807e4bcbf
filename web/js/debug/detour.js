// Shows a test input in the picture for a while. Debug goes on being about the user's own.
/** @import { Input } from "../state.js" */
import { byId, onClick } from "../dom.js";
import { fromText, setInput } from "../input/load.js";
import { state, watch } from "../state.js";

/** @type {{ shown: Input, own: Input | null } | null} */
let detour = null;

export const onDetour = () => detour?.shown === state.input;

export const ownInput = () => (onDetour() ? (detour?.own ?? null) : state.input);

/**
 * @param {string} text
 * @param {number} part
 */
export function showTest(text, part) {
  detour = { shown: { ...fromText(text, "example"), view: { part } }, own: ownInput() };
  setInput(detour.shown);
}

export function comeBack() {
  const own = ownInput();
  if (onDetour() && own) setInput({ ...own, view: undefined });
}

/** @type {(() => void)[]} */
const waiting = [];

/** Comes back, and resolves once the user's own input has its answers again. */
export async function whenBack() {
  if (!onDetour()) return;
  await new Promise((resolve) => {
    waiting.push(() => resolve(null));
    comeBack();
  });
}

watch(["results"], () => {
  if (state.results[1]?.value) for (const resume of waiting.splice(0)) resume();
});

/**
 * Calls react when the user's own input becomes another, and not for a detour or the way back.
 * @param {() => unknown} react
 */
export function watchOwnInput(react) {
  let known = new Uint8Array();
  watch(["input"], () => {
    const bytes = ownInput()?.bytes ?? known;
    const same = bytes === known || (bytes.length === known.length && bytes.every((byte, i) => byte === known[i]));
    known = bytes;
    if (!same) react();
  });
}

watch(["input"], () => {
  byId("detour").hidden = !onDetour();
});
onClick("detour-back", comeBack);
