// Runs JavaScript as Node would, or as the console of the puzzle's input page would.
// A worker runs one program once, so nothing that it changes is seen by the next.

/** Returns a function that waits until no timer of the program's is left. Delays are skipped. */
function watchTimers() {
  const { setTimeout: later } = self;
  const pending = new Set();
  /** @type {(call: Callback, delay?: number, ...values: unknown[]) => unknown} */
  const soon = (call, _delay, ...values) => {
    const timer = later(() => pending.delete(timer) && call(...values));
    pending.add(timer);
    return timer;
  };
  Object.assign(self, {
    setTimeout: soon,
    setImmediate: soon,
    clearTimeout: (/** @type {unknown} */ timer) => pending.delete(timer),
  });
  return async () => {
    // The second turn lets a rejected promise be reported.
    for (let quiet = 0; quiet < 2; quiet = pending.size > 0 ? 0 : quiet + 1)
      await new Promise((resolve) => later(resolve));
  };
}

/** @param {World} world */
function documentOf(world) {
  const read = { get: () => world.read("page") };
  const node = Object.defineProperties({}, { textContent: read, innerText: read, innerHTML: read, data: read });
  const [one, all] = [() => node, () => [node]];
  return Object.assign(node, {
    body: node,
    firstChild: node,
    children: [node],
    querySelector: one,
    getElementsByTagName: all,
  });
}

/** @param {string} source */
const addressOf = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/**
 * Runs an ES module, whose imports become modules that hand on what require gives.
 * @param {string} source
 * @param {string} file
 * @param {(name: string) => object} require
 */
function runModule(source, file, require) {
  const linked = source.replace(/((?:^|;)\s*import\b[^"'`;()]*)["']([^"']+)["']/gm, (_, clause, name) => {
    const names = Object.keys(require(name));
    return `${clause}"${addressOf(`const all = require(${JSON.stringify(name)}); export default all; export const { ${names} } = all;`)}"`;
  });
  const meta = { url: `file://${file}`, filename: file, dirname: file.replace(/\/[^/]*$/, ""), main: true };
  return import(addressOf(linked.replaceAll("import.meta", `(${JSON.stringify(meta)})`)));
}

/**
 * @param {World} world
 * @param {(outcome: Outcome) => void} end
 */
async function runProgram(world, end) {
  const { name, source } = world.task;
  const [folder, file] = ["/aoc/day12", `/aoc/day12/${name}`];
  /** @type {(outcome: Outcome) => never} */
  const stop = (outcome) => {
    end(outcome);
    throw new Error("the program has ended");
  };
  Object.assign(self, { console: consoleOf(world) });
  const modules = modulesOf(world, file, () => stop({ ending: "finished" }));
  const module = { exports: {} };
  const lack = (/** @type {string} */ wanted) =>
    stop({
      ending: "blocked",
      errors: `It imports ${wanted}, but the page has only this one file and a part of Node's own modules.`,
    });
  const require = Object.assign(
    (/** @type {string} */ wanted) => modules[wanted.replace("node:", "")] ?? lack(wanted),
    {
      main: module,
      resolve: String,
    },
  );
  Object.assign(self, {
    require,
    module,
    exports: module.exports,
    global: self,
    window: self,
    document: documentOf(world),
  });
  Object.assign(self, { process: modules.process, __dirname: folder, __filename: file });

  Object.assign(self, { fetch: async () => new Response(world.read("page")) }); // what it asks for is its input

  const idle = watchTimers();
  const code = `${source.replace(/^#!/, "//")}\n//# sourceURL=${name}\n`;
  if (/^\s*(import\s*[\w{*"']|export\s)|\bimport\.meta\b/m.test(code)) await runModule(code, file, require);
  else await self.eval(`(async () => {${code}})()`);
  await idle();
}

serve(
  async () => (world) =>
    new Promise((resolve) => {
      const end = (/** @type {Outcome} */ outcome) => resolve({ ...outcome, spent: true });
      const fail = (/** @type {unknown} */ error, where = "") =>
        end({ ending: "crashed", errors: traceOf(error) + where });
      self.addEventListener("error", (event) => {
        event.preventDefault();
        fail(event.error, event.error instanceof SyntaxError ? `\n    at line ${event.lineno}` : "");
      });
      self.addEventListener("unhandledrejection", (event) => {
        event.preventDefault();
        fail(event.reason);
      });
      runProgram(world, end).then(() => end({ ending: "finished" }), reportError);
    }),
);
