// The tree of calls. Go lays it out for the room that there is.
/** @import * as wire from "../wire.js" */
import { byId, make, onClick } from "../dom.js";
import { searchable, setShown } from "../picture/player.js";
import { state, watch } from "../state.js";
import { follow, refresh, room, shown } from "./recording.js";
import { onOutline } from "./settings.js";

const tree = byId("tree");
const knots = byId("tree-knots");
const button = byId("show-tree");

/** The paths of a Tree. Each has its name, in lower case, for a class. */
const layers = /** @type {const} */ (["Spared", "Crowns", "Branches", "Shares", "Trail"]);

function showOrHide() {
  const wanted = !state.settings.Shown?.NoTree;
  button.ariaPressed = String(wanted);
  const noSearch = state.results.length > 0 ? !searchable() : Boolean(state.trouble);
  byId("calls").hidden = !wanted || noSearch || Boolean(button.hidden) || state.mode !== "learn";
}

/** @param {wire.Knot} knot */
function knotOf({ X, Y, Name, Kind }) {
  const element = make("span", { className: Kind, title: Name }, Name);
  element.style.translate = `${X}px ${Y}px`;
  element.style.setProperty("--letters", String(Name.length));
  return element;
}

follow(() => {
  const drawn = shown.frame?.Tree;
  if (!shown.frame && state.layer === "search") return;
  for (const name of layers) tree.querySelector(`.${name.toLowerCase()}`)?.setAttribute("d", drawn?.[name] ?? "");
  knots.style.setProperty("--radius", `${drawn?.Radius ?? 0}px`);
  knots.replaceChildren(...(drawn?.Knots ?? []).map(knotOf));
  byId("tree-counts").replaceChildren(...(drawn?.Counts ?? []).map((count) => make("span", {}, count)));
});

onOutline(({ HasTree }) => {
  button.hidden = !HasTree;
  showOrHide();
});

watch(["mode", "settings", "results", "part", "trouble"], showOrHide);
onClick("show-tree", () => setShown({ NoTree: !state.settings.Shown?.NoTree }));

new ResizeObserver(() => {
  Object.assign(room, { TreeWidth: tree.clientWidth, TreeHeight: tree.clientHeight });
  refresh();
}).observe(tree);
