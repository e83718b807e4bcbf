// What the sandbox's worker does for any language. The worker can fetch nothing, so
// the page joins this script to a language's own, and they share one scope.

/**
 * @typedef {object} Task one run of a program
 * @property {string} source
 * @property {string} name of its file
 * @property {string} input
 * @property {string} example for a file that is named like one, unless it is empty
 * @property {string[]} args
 * @property {number} limit in milliseconds
 * @property {boolean} noAsserts
 */

/** @typedef {{ ending: string, errors?: string, spent?: boolean }} Outcome spent says that the worker can run no more */

/** Keeps the two ends of a stream, and so a fixed amount of an endless one. */
class Ends {
  static kept = 32_000;
  head = "";
  tail = "";
  gap = "";

  /** @param {string} text */
  write(text) {
    const room = Ends.kept - this.head.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    if (this.tail.length < 2 * Ends.kept) return;
    this.tail = this.tail.slice(-Ends.kept);
    this.gap = "\n…\n"; // as core/debug/trial/output knows it
  }

  toString() {
    return this.head + this.gap + this.tail;
  }
}

/** All that a program can reach. */
class World {
  output = new Ends();
  errors = new Ends();
  unread = true;

  /** @param {Task} task */
  constructor(task) {
    this.task = task;
  }

  /** @param {string} path every file holds the input, but for those named like an example */
  read(path) {
    const last = path.split(/[\\/]/).slice(-2).join("/");
    if (this.task.example && /exa?mp|sample|test|demo|(\b|_|\d)ex(\b|_|\d)/i.test(last)) return this.task.example;
    this.unread = false;
    return this.task.input;
  }
}

/** @param {(files: Record<string, ArrayBuffer>) => Promise<(world: World) => Promise<Outcome>>} prepare */
// biome-ignore lint/correctness/noUnusedVariables: each language's script calls it
function serve(prepare) {
  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = null;
    self.postMessage("started");
    port.onmessage = async ({ data: files }) => {
      const run = await prepare(files).catch((error) => port.postMessage({ failed: String(error) }));
      if (!run) return;
      port.onmessage = async ({ data: task }) => {
        const world = new World(task);
        const { ending, errors = "", spent } = await run(world);
        const { output, unread } = world;
        port.postMessage({ ending, spent, unread, output: `${output}`, errors: world.errors + errors });
      };
      port.postMessage({});
    };
  };
}
