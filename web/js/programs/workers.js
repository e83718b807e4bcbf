// The two programs that run in workers. Each starts when it is first asked
// something, and so again after it has failed.
/** @import * as wire from "../wire.js" */
/** @import { Options } from "./program.js" */
/** @import { Input } from "../state.js" */
import { toast } from "../dom.js";
import { state } from "../state.js";
import { Program } from "./program.js";

/** @param {string} name */
const start = (name) => new Worker(new URL("../start/worker.js", import.meta.url), { type: "module", name });

/** @type {Program<wire.Solver>} */
export const solver = new Program("solver", start);

/** @type {Program<wire.Tools>} */
export const tools = new Program("tools", start);

/** The input that each worker holds. @type {object | null} */
let inTools = null;
/** @type {object | null} */
let inSolver = null;

/** How long a swollen solver is kept after its last request, in milliseconds. */
const linger = 300;
let lingering = 0;

function renewSolver() {
  solver.stop();
  inSolver = null;
  solver.start();
}

/** Ends each worker that the last input has swollen, or its memory would add to the next one's. */
export function shedMemory() {
  if (solver.swollen) renewSolver();
  if (!tools.swollen) return;
  tools.stop();
  inTools = null;
}

/**
 * Gives the solver an input.
 * @param {Input} input
 * @param {number} Echo the most bytes of text to send back
 */
export function loadSolver(input, Echo) {
  inSolver = input;
  return solver.call("Load", { Bytes: input.bytes, Echo, Patient: input.patient });
}

/**
 * Asks the solver about the current input, which must be valid. If that swells
 * it, it is renewed once it is idle, which leaves the memory to the tools.
 * @template {keyof wire.Solver} Op
 * @param {Op} op
 * @param {Partial<wire.Solver[Op][0]>} request
 * @param {Options} [options]
 */
export function askSolver(op, request, options) {
  if (state.input && inSolver !== state.input) loadSolver(state.input, -1).catch(() => {}); // as in ask
  return solver.call(op, request, options).finally(() => {
    clearTimeout(lingering);
    lingering = setTimeout(() => solver.swollen && !solver.busy && renewSolver(), linger);
  });
}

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
