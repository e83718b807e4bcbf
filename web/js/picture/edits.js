// Changes to the input that are made on the picture, in the order in which they were made, and undoing them.
/** @import * as wire from "../wire.js" */
/** @import { Input } from "../state.js" */
import { byId, embedded, messageOf, onClick, toast } from "../dom.js";
import { setInput } from "../input/load.js";
import { tools } from "../programs/workers.js";
import { state, watch } from "../state.js";

/** The input as it was before an edit. @typedef {{ input: Input, moved: wire.Moved[] }} Before */

/** @type {Before[]} */
const history = [];
const historyBytes = 128 * 2 ** 20;

/** Counts the inputs that did not come from editing. An edit is dropped if one came after it began. */
let lineage = 0;
let turn = Promise.resolve();

/** An edited input is valid, even before it has been loaded. */
export const editable = () => !embedded && (state.loaded !== null || state.input?.origin === "edited");

/** @param {() => Promise<void> | void} action is run once the edits before it are done */
function inTurn(action) {
  const began = lineage;
  turn = turn.then(() => (began === lineage ? action() : undefined)).catch((error) => toast(messageOf(error)));
  return turn;
}

/** Settles with the layout of the current input. @returns {Promise<wire.Picture | null>} */
const laidOut = () =>
  new Promise((resolve) => {
    const check = () => (state.picture || !editable() ? resolve(state.picture) : setTimeout(check, 10));
    check();
  });

/** @param {Before} before */
function goBackTo({ input: { bytes, text, name }, moved }) {
  setInput({ bytes, text, name, origin: "edited", view: { moved } });
}

/**
 * One undoable edit. Each change is made to the input as it was at the beginning,
 * so that a marker dragged over the map leaves no trail.
 */
export class Edit {
  /** @type {Before | null} */
  #before = null;
  /** @type {Partial<wire.Edit> | null} */
  #wanted = null;

  /** @param {Partial<wire.Edit>} change replaces any that has not been made yet */
  make(change) {
    this.#wanted = change;
    return inTurn(() => this.#apply());
  }

  /** Takes back whatever it has changed. */
  cancel() {
    this.#wanted = null;
    return inTurn(() => this.#revert());
  }

  async #apply() {
    const [change, began] = [this.#wanted, lineage];
    this.#wanted = null;
    if (!change || !state.input) return;
    this.#before ??= { input: state.input, moved: state.moved };
    const { input, moved } = this.#before;
    const Places = change.Targets?.[0]?.Kind === "cell" ? undefined : (await laidOut())?.Places;
    const edited = await tools.call("Edit", { ...change, Bytes: input.bytes, Places, Moved: moved });
    if (began !== lineage) return;
    if (!edited.Changed) return this.#revert();
    if (input.origin !== "edited" && history.length === 0) {
      toast(`That changed the input. ${input.entry ? "The original is kept under Recent." : "Ctrl + Z undoes it."}`);
    }
    if (history.at(-1) !== this.#before) history.push(this.#before);
    if (history.length * input.bytes.length > historyBytes) history.shift();
    setInput({ bytes: edited.Bytes, origin: "edited", name: input.name, view: { moved: edited.Moved } });
  }

  #revert() {
    if (this.#before && history.at(-1) === this.#before) goBackTo(/** @type {Before} */ (history.pop()));
  }
}

export function undo() {
  return inTurn(() => {
    const before = history.pop();
    if (before) goBackTo(before);
  });
}

onClick("undo", undo);
watch(["input"], () => {
  if (state.input?.origin !== "edited") {
    history.length = 0;
    lineage++;
  }
  byId("undo", HTMLButtonElement).disabled = history.length === 0;
});
