// The example that a first visit opens with. The build has solved and drawn it, so it shows before the solver arrives.
import { byId } from "../dom.js";
import { fromText, setInput } from "../input/load.js";
import { cover } from "../picture/cover.js";
import { view } from "../picture/shown.js";
import { state, update, watch } from "../state.js";

const still = byId("still", HTMLImageElement);

/** Reports whether the picture came. */
function loadStill() {
  const shape = view.clientWidth > 1.2 * view.clientHeight ? "wide" : "tall";
  still.src = new URL(`../../opening/${shape}-${state.dark ? "dark" : "light"}.svg`, import.meta.url).href;
  return still.decode().then(
    () => true,
    () => false,
  );
}

export async function showOpening() {
  const drawn = !state.hide && (await loadStill());
  if (state.input) return;
  /** @type {{ text: string, summary: string, answers: string[] }} */
  const { text, summary, answers } = JSON.parse(byId("opening").textContent);
  setInput(fromText(text, "example"));
  update({ results: answers.map((value) => ({ value, status: "" })) });
  byId("note").textContent = summary;
  if (!drawn) return;
  still.hidden = false;
  view.dataset.still = "";
  cover();
  watch(["input", "part", "hide"], () => {
    if (!still.isConnected) return;
    still.remove();
    delete view.dataset.still;
    cover();
  });
}
