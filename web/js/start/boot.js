import "./wasm_exec.js";

/**
 * Runs the Go program that the page posts to port, in chunks and then null. The
 * program then talks to the page through that port, and its failure goes the same way.
 * @param {string} name
 * @param {{ postMessage(message: object, transfer?: any): void, onmessage: ((event: MessageEvent) => void) | null }} port
 */
export async function boot(name, port) {
  const go = new Go();
  let instance;
  try {
    const packed = new ReadableStream({
      start(chunks) {
        port.onmessage = ({ data }) => (data ? chunks.enqueue(data) : chunks.close());
      },
    });
    const unpacked = packed.pipeThrough(new DecompressionStream("gzip"));
    // Not instantiateStreaming: in Firefox, a page that is left mid-download keeps
    // the compiler's thread waiting, and the next page then never starts.
    ({ instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), go.importObject));
  } catch (error) {
    port.postMessage({
      failed: `The ${name} could not be loaded (${error instanceof Error ? error.message : error}).`,
    });
    return;
  }
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  const post = port.postMessage.bind(port);
  port.postMessage = (message, transfer) => post({ ...message, memory: memory.buffer.byteLength }, transfer);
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
