// Runs Python with Pyodide, from files that the page has fetched. See web/python/run.py.

/** @param {Record<string, ArrayBuffer>} files */
async function startPyodide(files) {
  const load = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  Object.assign(self, {
    fetch: async (/** @type {unknown} */ address) => {
      const name = `${address}`.replace(/.*\//, "");
      if (!files[name]) throw new TypeError("there is no network here");
      return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
    },
    // Pyodide refuses a classic worker, which it knows by this function's working.
    importScripts: () => {
      throw new TypeError("there is no network here");
    },
  });
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(load),
  );
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  return loadPyodide({ indexURL: "https://python.invalid/", createPyodideModule, lockFileContents });
}

const [SIGINT, SIGUSR1] = [2, 10];

// A bare `except:` would catch the interrupt for ever, and Python would have to be
// started again. So from then on every line that the program was in raises it too.
const insist = `
import signal, sys

def interrupt(*_):
    raise KeyboardInterrupt from None

def on_deadline(_, frame):
    while frame:
        if frame.f_globals.get("__name__") == "__main__" and frame.f_code.co_filename.endswith(".py"):
            sys.monitoring.set_local_events(sys.monitoring.DEBUGGER_ID, frame.f_code, sys.monitoring.events.LINE)
        frame = frame.f_back
    interrupt()

sys.monitoring.use_tool_id(sys.monitoring.DEBUGGER_ID, "deadline")
sys.monitoring.register_callback(sys.monitoring.DEBUGGER_ID, sys.monitoring.events.LINE, interrupt)
signal.signal(signal.SIGINT, on_deadline)
`;

const headroom = new Array(12_000);

/** The browser's stack is smaller than Python thinks, and to overflow it ends Python for good. */
function stackIsLow() {
  try {
    Reflect.apply(() => {}, null, headroom);
    return false;
  } catch {
    return true;
  }
}

/** @param {World} world */
function readerOf(world) {
  /** @type {Uint8Array | undefined} */
  let left;
  return {
    read(/** @type {Uint8Array} */ buffer) {
      left ??= new TextEncoder().encode(world.read("stdin"));
      const piece = left.subarray(0, buffer.length);
      buffer.set(piece);
      left = left.subarray(piece.length);
      return piece.length;
    },
  };
}

/** @param {Ends} ends */
const writerTo = (ends, decoder = new TextDecoder()) => ({
  write(/** @type {Uint8Array} */ bytes) {
    ends.write(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  },
});

serve(async (files) => {
  const pyodide = await startPyodide(files);
  pyodide.runPython(insist, { filename: "<sandbox>" });
  const run = pyodide.runPython(new TextDecoder().decode(files["run.py"]), { filename: "<sandbox>" });

  // Python polls this for signals. Real shared memory needs headers that static hosts cannot
  // send, but a getter can watch the clock and the stack just as well, and saves a restart.
  let deadline = Number.POSITIVE_INFINITY;
  let polls = 0;
  let deepest = Number.POSITIVE_INFINITY;
  pyodide.setInterruptBuffer({
    get 0() {
      const depth = pyodide._module._emscripten_stack_get_current(); // it grows downward
      if (depth < deepest && stackIsLow()) return SIGUSR1;
      deepest = Math.min(deepest, depth);
      if (++polls % 16 > 0 || performance.now() < deadline) return 0;
      deadline = performance.now() + 20; // again, in case it is caught
      return SIGINT;
    },
    set 0(_) {},
  });
  const allow = (/** @type {number} */ time) => {
    deadline = performance.now() + time;
    deepest = Number.POSITIVE_INFINITY;
  };

  return async (world) => {
    pyodide.setStdin(readerOf(world));
    pyodide.setStdout(writerTo(world.output));
    pyodide.setStderr(writerTo(world.errors));
    try {
      // WebAssembly never hands memory back, so a run that took much is the last.
      return { ...JSON.parse(run(world, allow)), spent: pyodide._module.HEAP8.length > 2 ** 29 };
    } catch (error) {
      return { ending: performance.now() > deadline - 20 ? "hung" : "crashed", errors: `${error}`, spent: true };
    }
  };
});
