// Explore, the panel of Solve: colourings of a hill, and the route or the paths as text.
import { byId, copy, download, onClick, toast } from "../dom.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";

const writing = latest();

watch(["loaded", "part", "hide"], () => {
  byId("explore-hidden").hidden = !state.hide;
  for (const kind of ["hill", "caves"]) byId(`explore-${kind}`).hidden = state.hide || !state.loaded;
  writing();
});

for (const layer of ["heat", "all"]) {
  onClick(`show-${layer}`, () => update({ ...plain, layer: state.layer === layer ? "route" : layer }));
  watch(["layer"], () => {
    byId(`show-${layer}`).ariaPressed = String(state.layer === layer);
  });
}

watch(["overlay", "layer"], () => {
  byId("explore-note").textContent = state.layer === "search" ? "" : (state.overlay?.Note ?? "");
});

for (const Format of ["coordinates", "arrows", "paths"]) {
  onClick(`copy-${Format}`, () =>
    writing((job) => {
      const written = ask("Write", { Part: state.part, Format }, job);
      return copy(
        written.then(({ Bytes }) => new TextDecoder().decode(Bytes)),
        written.then(({ Note }) => Note),
      );
    }),
  );
}

onClick("download-paths", () =>
  writing(async (job) => {
    const { Bytes, Note } = await ask("Write", { Part: state.part, Format: "paths" }, job);
    download(Bytes, `paths-part-${state.part}.txt`, "text/plain");
    toast(`Saved ${Note}.`);
  }),
);
