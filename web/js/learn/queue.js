// The queue or the stack. Only the rows in view exist, and the scroll bar is a fraction of the list.
/** @import * as wire from "../wire.js" */
import { byId, setText } from "../dom.js";
import { state, update, watch } from "../state.js";
import { follow, refresh, room, shown } from "./recording.js";
import { onOutline } from "./settings.js";
import { fillTable } from "./table.js";

const list = byId("queue");
const table = byId("queue-rows", HTMLTableElement);

/** Browsers limit the height of an element. */
const mostScrolledRows = 100_000;

/** @type {string[]} */
let columns = [];

/** The place among the rows in view of the one that is pointed at, or -1. */
let pointed = -1;

const rowHeight = () => table.tHead?.offsetHeight || 24;
const hiddenRows = () => Math.max(0, (shown.frame?.Length ?? 0) - (room.Rows ?? 0));

/** Asks for the rows that are now in view. */
function measure() {
  const Rows = state.mode === "learn" ? Math.max(1, Math.floor(list.clientHeight / rowHeight()) - 1) : 0;
  const FirstRow = Math.round((hiddenRows() * list.scrollTop) / Math.max(1, list.scrollHeight - list.clientHeight));
  if (Rows === room.Rows && FirstRow === room.FirstRow) return;
  Object.assign(room, { Rows, FirstRow });
  refresh();
}

function fill() {
  const { frame } = shown;
  if (state.mode !== "learn" || (!frame && state.layer === "search")) return;
  const rows = fillTable(table, { Columns: columns, Rows: frame?.Rows ?? [] });
  for (const [i, row] of rows.entries()) row.ariaRowIndex = String((frame?.FirstRow ?? 0) + i + 2);
  table.ariaRowCount = String((frame?.Length ?? 0) + 1);
  setText(byId("queue-length"), frame?.Length.toLocaleString("en") ?? "");
  list.style.setProperty("--hidden-rows", String(Math.min(hiddenRows(), mostScrolledRows)));
  if (pointed >= 0) point(pointed);
}

/** @param {number} row */
function point(row) {
  pointed = row;
  const target = shown.frame?.Rows[row]?.Target ?? null;
  if (target?.Index !== state.cursor?.Index) update({ cursor: target });
}

onOutline(({ List, Columns }) => {
  columns = Columns;
  byId("queue-name").textContent = List;
  fill();
  measure();
});

follow(fill);
watch(["mode"], measure);
watch(["loaded", "settings"], () => list.scrollTo(0, 0));
new ResizeObserver(measure).observe(list);
list.addEventListener("scroll", measure);
list.addEventListener("pointerover", ({ target }) => {
  point((target instanceof Element ? (target.closest("tr")?.rowIndex ?? 0) : 0) - 1);
});
// A finger leaves as soon as it lifts, and then its mark is the more wanted.
list.addEventListener("pointerleave", ({ pointerType }) => {
  if (pointerType === "touch") pointed = -1;
  else point(-1);
});
