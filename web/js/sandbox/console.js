// Node's way of printing values, near enough that answers can be read from it.

/**
 * @param {unknown} value
 * @returns {string}
 */
function inspect(value, depth = 0) {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (value instanceof Error) return traceOf(value);
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (value === null || typeof value !== "object") return String(value);
  if (depth > 2) return "[Object]";
  const inner = (/** @type {unknown} */ item) => inspect(item, depth + 1);
  if (value instanceof Map) return `Map { ${[...value].map((pair) => pair.map(inner).join(" => ")).join(", ")} }`;
  if (Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value)) {
    const items = Array.from(/** @type {Iterable<unknown>} */ (value));
    return `[ ${items.slice(0, 100).map(inner).join(", ")}${items.length > 100 ? ", ..." : ""} ]`;
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `{ ${fields.join(", ")} }`;
}

/** @param {unknown[]} values the first may hold %d and the like */
function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => inspect(value)).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (mark) => (rest.length > 0 ? inspect(rest.shift()) : mark));
  return [filled, ...rest.map((value) => inspect(value))].join(" ");
}

/** @param {unknown} error is written with only the frames of the program, and not too many */
function traceOf(error) {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  const frames = (error.stack ?? "").split("\n").filter((line) => /\.[cm]?js:\d/.test(line) && !line.includes("blob:"));
  return [`${error.name}: ${error.message}`, ...frames.slice(0, 6)].join("\n");
}

/** @param {World} world */
// biome-ignore lint/correctness/noUnusedVariables: node.js calls it
function consoleOf({ output, errors }) {
  /** @type {(to: Ends) => (...values: unknown[]) => void} */
  const printer =
    (to) =>
    (...values) =>
      to.write(`${format(...values)}\n`);
  const [log, error] = [output, errors].map(printer);
  const quiet = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));
  return { ...quiet, log, info: log, debug: log, dir: log, table: log, error, warn: error };
}
