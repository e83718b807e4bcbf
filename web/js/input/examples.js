// The examples, and the inputs that are generated.
/** @import { State } from "../state.js" */
import { latest } from "../jobs.js";
import { solver } from "../programs/workers.js";
import { state } from "../state.js";
import { setInput } from "./load.js";

const fetching = latest();

/**
 * @param {string} name
 * @param {Partial<State>} [view] to open it with
 */
export function openExample(name, view = { part: 1 }) {
  const before = state.input;
  return fetching(async (job) => {
    const { Bytes: bytes } = await solver.call(
      "Example",
      { Name: name, Seed: Math.floor(Math.random() * 2 ** 31) },
      job,
    );
    if (state.input === before) setInput({ bytes, origin: "example", view });
  });
}

for (const button of document.querySelectorAll("[data-example]")) {
  button.addEventListener("click", () => {
    button.closest("details")?.removeAttribute("open");
    openExample(button.getAttribute("data-example") ?? "");
  });
}
