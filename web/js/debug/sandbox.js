// Runs someone's program in a worker of a sandboxed frame, which has no origin, no
// storage and no network. See web/sandbox.html, and js/sandbox for the other end.
/** @import { Language } from "./languages.js" */
import { make } from "../dom.js";

/** @typedef {{ ending: string, output: string, errors: string, took: number, unread: boolean }} Result */

/** Thrown if the site was built without a language's files. */
export class Missing extends Error {}

/** @param {string} path */
async function fetchOurs(path) {
  const response = await fetch(new URL(`../../${path}`, import.meta.url)).catch(() => {
    throw new Error("what runs your program could not be downloaded; check the connection and try again");
  });
  // Some hosts answer every unknown address with the front page.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) throw new Missing();
  return response;
}

/**
 * Resolves to the next message of a port, or to null after a time.
 * @param {MessagePort} port
 * @param {number} time
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
function replyOf(port, time, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    const settle = (/** @type {unknown} */ reply) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      resolve(reply);
    };
    const timer = setTimeout(settle, time, null);
    signal.addEventListener("abort", abort);
    port.onmessage = ({ data }) => settle(data);
  });
}

export class Sandbox {
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  /** @type {MessagePort | null} */
  #port = null;
  /** @type {{ source: string, files: Record<string, ArrayBuffer> } | null} */
  #parts = null;

  /** @param {Language} language */
  constructor(language) {
    this.language = language;
  }

  /** Ends whatever is running. */
  close() {
    this.#frame?.remove();
    this.#frame = null;
    this.#port = null;
  }

  async #download() {
    const { scripts, files } = this.language;
    const [texts, contents] = await Promise.all([
      Promise.all(scripts.map(async (name) => (await fetchOurs(`js/sandbox/${name}`)).text())),
      Promise.all(files.map(async (name) => [name, await (await fetchOurs(`python/${name}`)).arrayBuffer()])),
    ]);
    // In a function, so that none of their names is in the program's way.
    return { source: `(() => {${texts.join("\n")}})()`, files: Object.fromEntries(contents) };
  }

  /**
   * Returns the port of a worker that is ready to run, after starting one if need be.
   * @param {AbortSignal} signal
   */
  async ready(signal) {
    if (this.#port) return this.#port;
    this.#parts ??= await this.#download();
    signal.throwIfAborted();
    let frame = this.#frame;
    if (!frame) {
      frame = make("iframe", {
        hidden: true,
        title: "Sandbox",
        src: new URL("../../sandbox.html", import.meta.url).href,
      });
      frame.setAttribute("sandbox", "allow-scripts");
      this.#frame = document.body.appendChild(frame);
      await new Promise((resolve) => frame?.addEventListener("load", resolve));
    }
    const { port1: port, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(this.#parts.source, "*", [port2]);
    port.postMessage(this.#parts.files);
    const reply = await replyOf(port, this.language.files.length > 0 ? 60_000 : 10_000, signal);
    if (!reply || reply.failed)
      throw new Error(`${this.language.name} could not be started here (${reply?.failed ?? "no answer"})`);
    this.#port = port;
    return port;
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} signal
   * @returns {Promise<Result>}
   */
  async run(task, signal) {
    const asked = performance.now();
    const port = await this.ready(signal);
    // A new worker for each run counts against the trial's budget; a rare restart of Python is not the program's time.
    const began = Math.max(asked, performance.now() - 100);
    port.postMessage(task);
    const reply = await replyOf(port, task.limit + this.language.grace, signal);
    const took = performance.now() - began;
    if (!reply) {
      this.close(); // the frame too, which a program that ran out of memory takes with it
      return { ending: "hung", output: "", errors: "", took, unread: false };
    }
    if (reply.spent) this.#port = null;
    // The program could have sent this itself.
    const text = (/** @type {unknown} */ value) => `${value}`.slice(0, 200_000);
    const { ending, output, errors, unread } = reply;
    return { ending: text(ending), output: text(output), errors: text(errors), took, unread: Boolean(unread) };
  }
}
