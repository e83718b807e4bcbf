import "./wasm_exec.js";

/**
 * Downloads and runs a Go program, which then talks to the page through port.
 * Progress and failure go the same way.
 * @param {string} name
 * @param {{ postMessage(message: unknown): void }} port
 */
export async function boot(name, port) {
  const go = new Go();
  let instance;
  try {
    const response = await fetch(new URL(`../../${name}.wasmz`, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    let loaded = 0;
    const counter = new TransformStream({
      transform(chunk, out) {
        loaded += chunk.length;
        port.postMessage({ loaded });
        out.enqueue(chunk);
      },
    });
    const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    // Not instantiateStreaming: in Firefox, a page that is left mid-download keeps
    // the compiler's thread waiting, and the next page then never starts.
    ({ instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), go.importObject));
  } catch (error) {
    port.postMessage({
      failed: `The ${name} could not be loaded (${error instanceof Error ? error.message : error}).`,
    });
    return;
  }
  Object.assign(globalThis, { port });
  // The programs never exit, unless Go gives up. Its first words say why.
  let said = "";
  const { writeSync } = fs;
  fs.writeSync = (file, bytes) => {
    if (said.length < 300) said += new TextDecoder().decode(bytes);
    return writeSync.call(fs, file, bytes);
  };
  go.exit = () => {
    const why = said.includes("out of memory") ? "for lack of memory" : `on a fault of ours (${said.split("\n")[0]})`;
    port.postMessage({ failed: `The ${name} stopped ${why}.` });
  };
  await go.run(instance);
}
