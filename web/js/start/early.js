// What must be settled before the first paint. This is a classic script, because
// modules do not load from a file.
{
  const flags = document.documentElement.dataset;
  if (location.protocol === "file:") flags.fromFile = "";
  if (new URLSearchParams(location.search).has("embed")) flags.embed = "";
  try {
    flags.theme = localStorage.getItem("daytwelve.theme") ?? "";
  } catch {
    // Storage is off, so the system's theme holds.
  }
}
