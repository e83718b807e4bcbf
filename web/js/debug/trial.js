// Conducts a trial: the tools say what to run, and the sandbox runs it. See core/debug/trial.
/** @import * as wire from "../wire.js" */
/** @import { Input } from "../state.js" */
/** @import { Language } from "./languages.js" */
import { tools } from "../programs/workers.js";
import { fileOf } from "./languages.js";
import { Sandbox } from "./sandbox.js";

/** Kept from one trial to the next, since Python takes seconds to start. @type {Map<Language, Sandbox>} */
const sandboxes = new Map();

/**
 * The ways to offer the input, in the order in which they are tried until the program reads it.
 * @type {((turn: wire.Turn) => { args: string[], example: string })[]}
 */
const ways = [
  (turn) => ({ args: [], example: turn.Example }),
  (turn) => ({ args: ["input.txt"], example: turn.Example }),
  () => ({ args: [], example: "" }), // it was left reading example.txt
];

/**
 * @param {Input} program
 * @param {Language} language
 * @param {Input} input
 * @param {AbortSignal} signal
 * @param {(stage: string, done?: number) => void} progress
 */
export async function conduct(program, language, input, signal, progress) {
  const sandbox = sandboxes.get(language) ?? new Sandbox(language);
  sandboxes.set(language, sandbox);
  let open = ways;

  /** @param {wire.Turn} turn */
  async function run(turn) {
    const task = {
      source: program.text ?? "",
      name: fileOf(program, language),
      input: turn.Input,
      limit: turn.Limit,
      noAsserts: turn.NoAsserts,
    };
    const results = [];
    for (const way of open) {
      const result = await sandbox.run({ ...task, ...way(turn) }, signal);
      if (!result.unread) open = [way];
      if (!result.unread || result.ending === "hung") return result;
      results.push(result);
    }
    return results[0];
  }

  const close = () => sandbox.close();
  signal.addEventListener("abort", close);
  try {
    progress(`Starting ${language.name}`);
    let [turn] = await Promise.all([
      tools.call("BeginTrial", { Bytes: input.bytes, Pasted: !input.name }, { signal }),
      sandbox.ready(signal),
    ]);
    while (!turn.Verdict) {
      progress(turn.Stage, turn.Done);
      const { ending, output, errors, took, unread } = await run(turn);
      const ran = { Trial: turn.Trial, Ending: ending, Output: output, Errors: errors, Took: took, Unread: unread };
      turn = await tools.call("ContinueTrial", ran, { signal });
    }
    return turn.Verdict;
  } catch (error) {
    if (!signal.aborted) close();
    throw error;
  } finally {
    signal.removeEventListener("abort", close);
  }
}
