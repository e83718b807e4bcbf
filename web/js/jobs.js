// Two ways to keep up with a user who is quicker than the work.
import { byId, messageOf, toast } from "./dom.js";

/** @typedef {{ signal: AbortSignal, progress: (done: number) => void }} Job */

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
function report(error) {
  if (!isAbort(error)) toast(messageOf(error));
}

/**
 * Returns a function that runs a task, and aborts the one that it ran before.
 * With no task it only aborts. Progress shows over the picture.
 * @param {(error: unknown) => void} [fail] is given the error of a task that was not aborted
 */
export function latest(fail = report) {
  const bar = byId("busy", HTMLProgressElement);
  let running = new AbortController();
  return /** @param {(job: Job) => Promise<unknown>} [task] */ async (task) => {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    let shown = false;
    const progress = (/** @type {number} */ done) => {
      shown = true;
      Object.assign(bar, { hidden: false, value: done });
    };
    try {
      await task?.({ signal, progress });
    } catch (error) {
      if (!signal.aborted) fail(error);
    } finally {
      if (shown) bar.hidden = true;
    }
  };
}

/**
 * Returns a function that runs task, never twice at once: calls made meanwhile
 * become one more run. Its promise settles when there is none left to make.
 * @param {() => Promise<unknown>} task
 */
export function coalesced(task) {
  /** @type {Promise<void> | null} */
  let running = null;
  let again = false;
  async function loop() {
    do {
      again = false;
      await task().catch(report);
    } while (again);
    running = null;
  }
  return () => {
    again = true;
    running ??= Promise.resolve().then(loop);
    return running;
  };
}
