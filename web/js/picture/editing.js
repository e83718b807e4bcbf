// The editing tools, and what a press on the picture does with each.
/** @import * as wire from "../wire.js" */
import { byId, make, onClick } from "../dom.js";
import { openExample } from "../input/examples.js";
import { state, update, watch } from "../state.js";
import { Edit, editable } from "./edits.js";

/**
 * What happens as a press goes on to something else, and when it is let go or called off.
 * @typedef {{ move(to: wire.Picked): void, end?(at: wire.Picked): void, cancel(): void }} Drag
 */

const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tool]"));
const height = byId("paint-height", HTMLSelectElement);
const renaming = byId("renaming", HTMLDialogElement);
const newName = byId("cave-name", HTMLInputElement);

/** The chosen tool, or empty. */
export let tool = "";

/** The first of two caves to join. @type {wire.Target | null} */
let joining = null;

/** The cave that is being renamed. @type {wire.Target[]} */
let renamed = [];

/** @param {string} [text] */
function hint(text) {
  const resting = state.loaded?.Kind === "caves" ? "Drag a cave to move it" : "Drag S or E to move it";
  byId("edit-hint").textContent = `${text ?? (tool ? byId(tool).title : `${resting}, or choose a tool`)}.`;
}

/** @param {string} name */
function choose(name) {
  tool = name;
  joining = null;
  for (const button of buttons) button.ariaPressed = String(button.id === tool);
  hint();
}

/** @param {boolean} open */
function showTools(open) {
  byId("edit-tools").hidden = !open;
  byId("edit").ariaPressed = String(open);
  choose("");
}

/**
 * Changes every cell that is passed over.
 * @param {Partial<wire.Edit>} change
 * @returns {(from: wire.Picked) => Drag | null}
 */
const stroke = (change) => (from) => {
  if (from.Target.Kind !== "cell") return null;
  const edit = new Edit();
  /** @type {wire.Target[]} */
  const Targets = [];
  const move = (/** @type {wire.Picked} */ { Target }) => {
    if (Target.Kind !== "cell" || Target.Index === Targets.at(-1)?.Index) return;
    Targets.push(Target);
    edit.make({ ...change, Targets });
  };
  if (from.Movable) Targets.push(from.Target);
  else move(from);
  return { move, cancel: () => edit.cancel() };
};

/**
 * Acts where the press is let go.
 * @param {(at: wire.Picked) => unknown} end
 * @returns {Drag}
 */
const tap = (end) => ({ move() {}, end, cancel() {} });

/** @param {wire.Picked} at */
function join({ Target }) {
  if (Target.Kind !== "cave") joining = null;
  else if (!joining) joining = Target;
  else if (joining.Index !== Target.Index) {
    new Edit().make({ Tool: "join", Targets: [joining, Target] });
    joining = null;
  }
  hint(joining ? "Now the cave to join it to" : undefined);
}

/** @param {wire.Target} cave */
function askName(cave) {
  renamed = [cave];
  newName.value = state.picture?.Names[cave.Index] ?? "";
  renaming.showModal();
  newName.select();
}

function rename() {
  renaming.close();
  new Edit().make({ Tool: "rename", Targets: renamed, Text: newName.value });
}

/** What each tool makes of a press, or null to leave it to the camera. @type {Record<string, (from: wire.Picked) => Drag | null>} */
const presses = {
  raise: stroke({ Tool: "raise" }),
  lower: stroke({ Tool: "lower" }),
  wall: stroke({ Tool: "paint", Text: "z" }),
  paint: (from) => stroke({ Tool: "paint", Text: height.value })(from),
  add: ({ Movable }) => (Movable ? null : tap(({ X, Y }) => new Edit().make({ Tool: "add", X, Y }))),
  join(from) {
    const first = !joining;
    join(from);
    return first && joining ? tap(join) : tap(() => {});
  },
  rename: ({ Target }) => (Target.Kind === "cave" ? tap(() => askName(Target)) : null),
  remove: ({ Target }) => (Target.Kind ? tap(() => new Edit().make({ Tool: "remove", Targets: [Target] })) : null),
};

/**
 * Returns what the chosen tool does from a place, or null. S and E are moved, not painted.
 * @param {wire.Picked} from
 */
export function useTool(from, name = tool) {
  const marker = from.Movable && from.Target.Kind === "cell";
  return name && editable() && !marker ? presses[name](from) : null;
}

/**
 * Picks up S, E or a cave, or returns null.
 * @param {wire.Picked} from
 * @returns {Drag | null}
 */
export function pickUp(from) {
  if (!from.Movable) return null;
  if (from.Target.Kind === "cell") return editable() ? stroke({ Tool: "move" })(from) : null;
  const [Cave, moved] = [from.Target.Index, state.moved];
  const others = moved.filter((other) => other.Cave !== Cave);
  return { move: ({ X, Y }) => update({ moved: [...others, { Cave, X, Y }] }), cancel: () => update({ moved }) };
}

height.append(...[..."abcdefghijklmnopqrstuvwxyz"].map((letter) => make("option", {}, letter)));
height.addEventListener("change", () => choose("paint"));
for (const button of buttons) onClick(button.id, () => choose(tool === button.id ? "" : button.id));
onClick("edit", () => showTools(Boolean(byId("edit-tools").hidden)));
onClick("blank", () => openExample(`blank-${document.documentElement.dataset.kind ?? "hill"}`));
onClick("rename-cave", rename);
newName.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  rename();
});
// Any change renumbers the caves, so a join that was begun is dropped.
watch(["loaded"], () => choose(state.loaded && state.input?.origin !== "edited" ? "" : tool));
