// As much of Node's own modules as a puzzle's solution uses. Every file holds the input.

/** @typedef {(...values: any[]) => any} Callback */

class Emitter {
  /** @type {Record<string, Callback[]>} */
  #listeners = {};

  /** @type {(name: string, listener: Callback) => this} */
  on = (name, listener) => {
    this.#listeners[name] = [...(this.#listeners[name] ?? []), listener];
    return this;
  };

  once = this.on;

  /** @type {(name: string, ...values: unknown[]) => void} */
  emit = (name, ...values) => {
    for (const listener of this.#listeners[name] ?? []) listener(...values);
  };
}

class Bytes extends Uint8Array {
  toString() {
    return new TextDecoder().decode(this);
  }
}

/**
 * Returns a stream that is read only once someone listens to it.
 * @param {() => string} text
 * @param {(text: string) => string[]} split into the pieces that it emits
 * @param {string} event that each piece is emitted as
 */
function streamOf(text, split = (all) => [all], event = "data") {
  const stream = new Emitter();
  const { on } = stream;
  let flowing = false;
  /** @type {(name: string, listener: Callback) => Emitter} */
  const listen = (name, listener) => {
    if (name === event && !flowing) {
      flowing = true;
      setTimeout(() => {
        for (const piece of split(text())) stream.emit(event, piece);
        for (const last of ["end", "close"]) stream.emit(last);
      });
    }
    return on(name, listener);
  };
  const same = () => stream;
  return Object.assign(stream, {
    ...{ text, fd: 0, on: listen, once: listen, setEncoding: same, resume: same, pause: same, close: same },
    async *[Symbol.asyncIterator]() {
      yield* split(text());
    },
  });
}

/** @param {() => string} text */
const linesOf = (text) => streamOf(text, (all) => all.replace(/\r?\n$/, "").split(/\r?\n/), "line");

/** @param {World} world */
function fsOf(world) {
  /** @type {(path: unknown, options?: any) => string | Bytes} */
  const readFileSync = (path, options) => {
    if (path === undefined) throw new TypeError('The "path" argument must be a string. Received undefined');
    const text = world.read(`${path}`);
    return typeof options === "string" || options?.encoding ? text : new Bytes(new TextEncoder().encode(text));
  };
  const nothing = () => {};
  return {
    ...{ readFileSync, writeFileSync: nothing, appendFileSync: nothing, writeFile: nothing, existsSync: () => true },
    /** @type {Callback} */
    readFile: (path, ...rest) => setTimeout(() => rest.at(-1)(null, readFileSync(path, rest[0]))),
    createReadStream: (/** @type {string} */ path) => streamOf(() => world.read(`${path}`)),
    promises: {
      /** @type {Callback} */
      readFile: async (path, options) => readFileSync(path, options),
      writeFile: async () => {},
      open: async (/** @type {string} */ path) => ({
        readLines: () => linesOf(() => world.read(path)),
        close: nothing,
      }),
    },
  };
}

/** @param {boolean} off */
function assertOf(off) {
  /** @type {(holds: unknown, message?: unknown) => void} */
  const ok = (holds, message = "it does not hold") => {
    if (!holds && !off) throw Object.assign(new Error(`${message}`), { name: "AssertionError" });
  };
  /** @type {Callback} */
  const equal = (a, b) => ok(inspect(a) === inspect(b), `${inspect(a)} is not ${inspect(b)}`);
  /** @type {Callback} */
  const notEqual = (a, b) => ok(a !== b);
  const checks = {
    ok,
    equal,
    strictEqual: equal,
    deepEqual: equal,
    deepStrictEqual: equal,
    notEqual,
    notStrictEqual: notEqual,
  };
  return Object.assign(ok, checks, { strict: ok });
}

/**
 * @param {World} world
 * @param {string} file the path of the program
 * @param {() => never} exit
 * @returns {Record<string, any>}
 */
// biome-ignore lint/correctness/noUnusedVariables: node.js calls it
function modulesOf(world, file, exit) {
  const fs = fsOf(world);
  const assert = assertOf(world.task.noAsserts);
  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  const dirname = (/** @type {string} */ path) => path.replace(/\/[^/]*$/, "");
  /** @type {Callback} */
  const basename = (path, ending = "") => path.replace(/.*\//, "").replace(ending, "");
  /** @type {Callback} */
  const promisify =
    (call) =>
    (/** @type {unknown[]} */ ...values) =>
      new Promise((resolve) =>
        call(...values, (/** @type {unknown} */ _, /** @type {unknown} */ value) => resolve(value)),
      );
  /** @type {Callback} */
  const once = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));
  const readline = { createInterface: (/** @type {any} */ options) => linesOf((options.input ?? options).text) };
  const process = {
    ...{ argv: ["node", file, ...world.task.args], env: {}, platform: "linux", exit, cwd: () => dirname(file) },
    ...{ stdin: streamOf(() => world.read("stdin")), stdout: world.output, stderr: world.errors, on() {} },
    hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
  };
  return {
    ...{ fs, "fs/promises": fs.promises, readline, "readline/promises": readline, assert, "assert/strict": assert },
    ...{ process, console, perf_hooks: { performance }, os: { EOL: /\r\n/.test(world.task.input) ? "\r\n" : "\n" } },
    path: { join, resolve: join, normalize: join, dirname, basename, sep: "/" },
    url: { URL, fileURLToPath: (/** @type {unknown} */ url) => `${url}`.replace("file://", "") },
    util: { inspect, format, promisify },
    events: Object.assign(Emitter, { EventEmitter: Emitter, once }),
  };
}
