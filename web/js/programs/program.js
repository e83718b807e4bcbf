// The page's end of a port to a Go program. See core/app/wire.
import { download } from "./download.js";

/** @typedef {{ signal?: AbortSignal, progress?: (done: number) => void, transfer?: Transferable[] }} Options */
/** @typedef {{ resolve(reply: any): void, reject(error: unknown): void, options: Options, deadline?: number }} Pending */

/** How long a program may ignore an abort before it is taken for stuck, in milliseconds. */
const patience = 8000;

/** The bytes of memory past which a program is swollen. */
const mostKept = 200 * 2 ** 20;

/** @template {Record<keyof API, [object, object]>} API */
export class Program {
  /** @type {Worker | MessagePort | null} */
  #port = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {(() => void)[]} */
  #waiting = [];
  #lastId = 0;

  ready = false;
  /** Whether large work has left it with much memory, which WebAssembly gives back only by ending. */
  swollen = false;
  onready = () => {};
  /** @type {(bytes: number) => void} */
  onloading = () => {};
  /** Is told why, and whether anything was being asked of it. @type {(message: string, busy: boolean) => void} */
  onfailure = () => {};

  /**
   * @param {string} name
   * @param {(name: string) => Worker} [start] is called when a request finds nothing running
   */
  constructor(name, start) {
    this.name = name;
    this.start = () => {
      if (this.#port || !start) return;
      const worker = start(name);
      worker.onerror = () =>
        this.fail(this.ready ? "The work stopped unexpectedly." : "Part of the app could not be loaded.");
      this.attach(worker);
    };
  }

  /** @param {Worker | MessagePort} port */
  attach(port) {
    this.stop();
    this.#port = port;
    port.onmessage = (/** @type {MessageEvent} */ event) => this.#receive(event.data);
    const wanted = () => this.#port === port;
    download(this.name, port, (bytes) => {
      if (wanted()) this.onloading(bytes);
      return wanted();
    }).catch((error) => wanted() && this.fail(`The ${this.name} could not be loaded (${error.message}).`));
  }

  /** Ends the program, and aborts what it was asked. */
  stop(/** @type {unknown} */ reason = new DOMException("stopped", "AbortError")) {
    if (!this.#port) return;
    this.#port.onmessage = null;
    if (this.#port instanceof Worker) {
      this.#port.onerror = null; // its last throes are no failure of the next one
      this.#port.terminate();
    }
    this.#port = null;
    this.ready = false;
    this.swollen = false;
    this.#waiting = [];
    for (const { reject, deadline } of this.#pending.values()) {
      clearTimeout(deadline);
      reject(reason);
    }
    this.#pending.clear();
  }

  get busy() {
    return this.#pending.size > 0;
  }

  /** @param {string} message */
  fail(message) {
    const { busy } = this;
    this.stop();
    this.onfailure(message, busy);
  }

  /**
   * @template {keyof API} Op
   * @param {Op} op
   * @param {Partial<API[Op][0]>} request
   * @param {Options} [options]
   * @returns {Promise<API[Op][1]>}
   */
  call(op, request, options = {}) {
    return new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      this.start();
      if (!this.#port) throw new DOMException("not running", "AbortError");
      const id = ++this.#lastId;
      /** @type {Pending} */
      const pending = { resolve, reject, options };
      this.#pending.set(id, pending);
      this.#send({ id, op, request }, options.transfer);
      options.signal?.addEventListener("abort", () => {
        reject(options.signal?.reason);
        if (!this.#pending.has(id)) return;
        this.#send({ id });
        if (this.ready && this.#port instanceof Worker) {
          pending.deadline = setTimeout(() => this.fail("The work could not be stopped."), patience);
        }
      });
    });
  }

  /**
   * @param {object} message
   * @param {Transferable[]} [transfer]
   */
  #send(message, transfer = []) {
    const post = () => this.#port?.postMessage(message, transfer);
    if (this.ready) post();
    else this.#waiting.push(post);
  }

  /** @param {{ id: number, reply?: object, error?: string, progress?: number, ready?: true, memory?: number, failed?: string }} message */
  #receive(message) {
    const pending = this.#pending.get(message.id);
    this.swollen = (message.memory ?? 0) > mostKept;
    if (message.failed) {
      this.fail(message.failed);
    } else if (message.ready) {
      this.ready = true;
      for (const post of this.#waiting.splice(0)) post();
      this.onready();
    } else if (message.progress !== undefined) {
      if (!pending?.options.signal?.aborted) pending?.options.progress?.(message.progress);
    } else if (pending) {
      this.#pending.delete(message.id);
      clearTimeout(pending.deadline);
      if (message.reply) pending.resolve(message.reply);
      else pending.reject(new Error(message.error));
    }
  }
}
