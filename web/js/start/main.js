// Starts the page. Each module wires up its own part of it.
import "../page/settings.js";
import "../page/modes.js";
import "../page/floating.js";
import "../input/files.js";
import "../input/examples.js";
import "../answers.js";
import "../picture/content.js";
import "../picture/keyboard.js";
import "../explore/explore.js";
import "../explore/path-list.js";
import "../debug/debug.js";
import "../learn/learn.js";
import "../share/export.js";
import { embedded, messageOf } from "../dom.js";
import { editor } from "../input/editor.js";
import { inputs } from "../input/keeper.js";
import { fromText, refuse, setInput } from "../input/load.js";
import { migrate } from "../input/recent.js";
import { openEntry } from "../input/recent-menu.js";
import { startViewer } from "../picture/viewer.js";
import { solver, tools } from "../programs/workers.js";
import { hasLink, openLink } from "../share/link.js";
import { state } from "../state.js";
import { showOpening } from "./opening.js";

/** The viewer's frame takes a few round trips to ask for its download, so it starts this many bytes before the solver's ends. */
const headStart = 150_000;

// Downloads go in the order in which they are needed: the solver, the viewer,
// and when those are done, the tools and a copy of everything for use offline.
const showLoading = solver.onloading;
solver.onloading = (bytes) => {
  showLoading(bytes);
  if (bytes < Number(document.documentElement.dataset.solverSize) - headStart) return;
  solver.onloading = showLoading;
  startViewer(() => {
    if (embedded) return;
    setTimeout(() => tools.start(), 500);
    navigator.serviceWorker?.register("sw.js").catch(() => {}); // the page works without it
  });
};
solver.start();

/** Opens this tab's own input, and reports whether it has one. */
async function openOwn() {
  const entry = inputs.own();
  return entry ? openEntry(entry) : false;
}

if (!embedded) await migrate();
if (state.input) {
  // It was given while this script waited.
} else if (editor.value) {
  setInput(fromText(editor.value, "typed")); // typed before this script ran
} else if (hasLink()) {
  await openLink().catch(async (error) => {
    if (state.trouble) return; // the solver itself failed
    await openOwn();
    refuse(messageOf(error));
  });
} else if (!(await openOwn())) {
  showOpening();
}
