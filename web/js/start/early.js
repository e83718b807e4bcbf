// What must be settled or begun before the first paint. This is a classic script, because
// modules do not load from a file, and it must run in a browser too old for the rest.
{
  const flags = document.documentElement.dataset;
  const modern =
    "WebAssembly" in window &&
    "DecompressionStream" in window &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))");
  if (location.protocol === "file:") flags.fromFile = "";
  else if (!modern) flags.tooOld = "";
  else {
    // The line would otherwise idle for a fifth of a second, until the page has been laid out.
    const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
    const solver = fetch(new URL("../../solver.wasmz", here), { priority: "low" });
    solver.catch(() => {}); // whoever takes it over reports that
    Object.assign(window, { begun: { solver } });
  }
  if (new URLSearchParams(location.search).has("embed")) flags.embed = "";
  flags.mode = "solve";
  flags.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    flags.theme = localStorage.getItem("daytwelve.theme") || flags.theme;
  } catch {
    // Storage is off, so the system's theme holds.
  }
}
