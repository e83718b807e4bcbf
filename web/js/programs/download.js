// Fetches a Go program for whatever runs it. See ../start/boot.js for the other end.

/** The download that ../start/early.js began. @type {{ solver?: Promise<Response> }} */
const begun = Reflect.get(window, "begun") ?? {};

/**
 * Posts a program to a port, in chunks and then null.
 * @param {string} name
 * @param {Worker | MessagePort} port
 * @param {(bytes: number) => boolean} progress says whether the program is still wanted
 */
export async function download(name, port, progress) {
  const early = name === "solver" && begun.solver;
  if (early) delete begun.solver;
  const response = await (early || fetch(new URL(`../../${name}.wasmz`, import.meta.url)));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  for (let bytes = 0; progress(bytes); ) {
    const { value = null } = await reader.read();
    port.postMessage(value);
    if (!value) return;
    bytes += value.length;
  }
  await reader.cancel();
}
