// The two programs that run in workers. Each starts when it is first asked
// something, and so again after it has failed.
/** @import * as wire from "../wire.js" */
/** @import { Options } from "./program.js" */
import { toast } from "../dom.js";
import { state } from "../state.js";
import { Program } from "./program.js";

/** @param {string} name */
const starter = (name) => () => new Worker(new URL("../start/worker.js", import.meta.url), { type: "module", name });

/** @type {Program<wire.Solver>} */
export const solver = new Program(starter("solver"));

/** @type {Program<wire.Workshop>} */
export const workshop = new Program(starter("workshop"));

/** @type {object | null} */
let inWorkshop = null;

workshop.onfailure = (message) => {
  inWorkshop = null;
  toast(`${message} Try that again.`);
};

/**
 * Asks the workshop about the current input, which must be valid.
 * @template {keyof wire.Workshop} Op
 * @param {Op} op
 * @param {Partial<wire.Workshop[Op][0]>} request
 * @param {Options} [options]
 */
export function ask(op, request, options) {
  if (state.input && inWorkshop !== state.input) {
    inWorkshop = state.input;
    workshop.call("Load", { Bytes: state.input.bytes }).catch(() => {}); // the request after it fails too, and says why
  }
  return workshop.call(op, request, options);
}
