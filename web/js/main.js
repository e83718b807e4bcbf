// Starts the page. Each module wires up its own part of it.
import "./settings.js";
import "./input/files.js";
import "./answers.js";
import "./picture/content.js";
import "./picture/keyboard.js";
import "./tools/tabs.js";
import "./tools/check.js";
import "./tools/path-list.js";
import "./tools/export.js";
import { embedded, messageOf } from "./dom.js";
import { openDraft } from "./input/draft.js";
import { editor, openExample } from "./input/editor.js";
import { fromText, refuse, setInput } from "./input/load.js";
import { startViewer } from "./picture/viewer.js";
import { solver, tools } from "./programs/workers.js";
import { state } from "./state.js";
import { hasLink, openLink } from "./tools/share.js";

/** The seed of the hill that a first visit opens with. */
const welcome = 14;

// Downloads go in the order in which they are needed: the solver, the viewer,
// and when those are done, the tools and a copy of everything for use offline.
solver.onready = () => {
  solver.onready = () => {};
  startViewer(() => {
    if (embedded) return;
    setTimeout(() => tools.start(), 500);
    navigator.serviceWorker?.register("sw.js").catch(() => {}); // the page works without it
  });
};
solver.start();

if (editor.value) {
  setInput(fromText(editor.value, "typed")); // typed before this script ran
} else if (hasLink()) {
  await openLink().catch(async (error) => {
    if (state.trouble) return; // the solver itself failed
    await openDraft();
    refuse(messageOf(error));
  });
} else if (!(await openDraft())) {
  openExample("random-hill", welcome);
}
