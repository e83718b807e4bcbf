// The two programs that run in workers. Each starts when it is first asked
// something, and so again after it has failed.
/** @import * as wire from "../wire.js" */
/** @import { Options } from "./program.js" */
import { toast } from "../dom.js";
import { state } from "../state.js";
import { Program } from "./program.js";

/** @param {string} name */
const start = (name) => new Worker(new URL("../start/worker.js", import.meta.url), { type: "module", name });

/** @type {Program<wire.Solver>} */
export const solver = new Program("solver", start);

/** @type {Program<wire.Tools>} */
export const tools = new Program("tools", start);

/** @type {object | null} */
let inTools = null;

tools.onfailure = (message, busy) => {
  inTools = null;
  if (busy) toast(`${message} Try that again.`);
};

/**
 * Asks the tools about the current input, which must be valid.
 * @template {keyof wire.Tools} Op
 * @param {Op} op
 * @param {Partial<wire.Tools[Op][0]>} request
 * @param {Options} [options]
 */
export function ask(op, request, options) {
  if (state.input && inTools !== state.input) {
    inTools = state.input;
    tools.call("Load", { Bytes: state.input.bytes }).catch(() => {}); // the request after it fails too, and says why
  }
  return tools.call(op, request, options);
}
