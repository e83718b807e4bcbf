// The settings of the search, and its pseudocode. Go says which settings apply.
/** @import * as wire from "../wire.js" */
import { byId, make, onClick } from "../dom.js";
import { latest } from "../jobs.js";
import { pause } from "../picture/player.js";
import { ask } from "../programs/workers.js";
import { state, update, watch } from "../state.js";
import { follow, moment, search, shown, theEnd } from "./recording.js";

const code = byId("code");

/** Each menu's setting, whose name in lower case is its id, and how to read its value. */
const menus = /** @type {const} */ ([
  ["Algorithm", String],
  ["Versus", String],
  ["Climb", Number],
  ["Estimate", String],
  ["Weight", Number],
]);

/** @type {((outline: wire.Outline) => unknown)[]} */
const readers = [markLine];

/** @param {(outline: wire.Outline) => unknown} reader is given the outline of each search that Learn shows */
export const onOutline = (reader) => readers.push(reader);

/**
 * Changes the search, and shows it from its beginning. One that was at its end stays there, to be compared.
 * @param {Partial<wire.Settings>} changes
 */
export function choose(changes) {
  pause();
  const position = shown.frame && state.position > 0 && state.position === shown.steps ? theEnd : 0;
  update({ settings: { ...state.settings, From: 0, ...changes }, position });
}

/**
 * @param {HTMLSelectElement} select
 * @param {wire.Menu} menu
 */
function fillMenu(select, { Chosen, Choices }) {
  if ([...select.options].map((option) => option.text).join() !== Choices.map((choice) => choice.Name).join())
    select.replaceChildren(...Choices.map(({ ID, Name }) => make("option", { value: ID }, Name)));
  select.value = Chosen;
  (select.closest("label") ?? select).hidden = Choices.length === 0;
}

/** @param {string} line */
function lineOf(line) {
  const item = make("li", {}, line.trimStart());
  item.style.setProperty("--indent", String(line.search(/\S/)));
  return item;
}

function markLine() {
  if (!shown.frame && state.layer === "search") return;
  for (const [i, line] of [...code.children].entries()) line.ariaCurrent = i === shown.frame?.Line ? "step" : null;
}

const outlining = latest();

watch(["loaded", "part", "settings", "mode"], () => {
  byId("by-line").ariaPressed = String(Boolean(state.settings.ByLine));
  byId("by-step").ariaPressed = String(!state.settings.ByLine);
  if (!state.loaded || state.mode !== "learn") return outlining();
  return outlining(async (job) => {
    const outline = await ask("Outline", search(), job);
    for (const [name] of menus) fillMenu(byId(name.toLowerCase(), HTMLSelectElement), outline[name]);
    byId("by-step").textContent = outline.Unit;
    code.replaceChildren(...outline.Code.map(lineOf));
    for (const reader of readers) reader(outline);
  });
});

follow(markLine);

for (const [name, read] of menus) {
  const select = byId(name.toLowerCase(), HTMLSelectElement);
  select.addEventListener("change", () => choose({ [name]: read(select.value) }));
}

const recounting = latest();

/** @param {boolean} byLine */
function stepBy(byLine) {
  if (byLine === Boolean(state.settings.ByLine)) return recounting();
  if (!shown.frame) return choose({ ByLine: byLine });
  pause();
  return recounting(async (job) => {
    const { settings, loaded } = state;
    const { Position: position } = await ask("Recount", moment(), job);
    if (state.settings === settings && state.loaded === loaded)
      update({ settings: { ...settings, ByLine: byLine }, position });
  });
}

onClick("by-line", () => stepBy(true));
onClick("by-step", () => stepBy(false));
