// Explore, for caves: every path in order. Only the rows in view exist, and the
// scroll bar is a fraction of the list, so the list may be of any length.
import { byId, download, make, messageOf, onClick, toast } from "../dom.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";
import { exploring, write } from "./explore.js";

const list = byId("paths");
const rows = byId("paths-rows");
const field = byId("path-number", HTMLInputElement);
const note = byId("paths-note");

const rowHeight = 24;
const mostScrolledRows = 100_000n;

const listing = latest((error) => note.replaceChildren(messageOf(error)));
const selecting = latest();

let length = 0n;
/** The number of the first row in view, from 0. */
let first = 0n;
/** Where the scroll bar was last put to match that. */
let scrolledTo = 0;

const inView = () => BigInt(Math.max(1, Math.floor(list.clientHeight / rowHeight)));
const scrollRange = () => BigInt(Math.max(1, list.scrollHeight - list.clientHeight));

/**
 * @param {bigint} n
 * @param {bigint} low
 * @param {bigint} high
 */
function clamp(n, low, high) {
  if (n < low || high < low) return low;
  if (n > high) return high;
  return n;
}

function fill() {
  if (!exploring("caves")) return listing();
  return listing(async (job) => {
    const from = first;
    const reply = await ask("Paths", { Part: state.part, From: String(from), Count: Number(inView()) + 1 }, job);
    const sized = length > 0n;
    length = BigInt(reply.Length);
    byId("paths-extent").style.height = `${Number(clamp(length, 0n, mostScrolledRows)) * rowHeight}px`;
    byId("path-count").textContent = `of ${length.toLocaleString("en")}`;
    note.textContent = reply.Note;
    const width = (from + inView()).toLocaleString("en").length;
    rows.replaceChildren(
      ...reply.Paths.map(({ Text }, i) => {
        const number = from + BigInt(i + 1);
        const ariaSelected = String(String(number) === state.path);
        const properties = {
          id: `path-${number}`,
          role: "option",
          ariaSelected,
          title: Text,
          onclick: () => select(number),
        };
        return make("div", properties, `${number.toLocaleString("en").padStart(width)}  ${Text}`);
      }),
    );
    const active = rows.querySelector("[aria-selected=true]");
    if (active) list.setAttribute("aria-activedescendant", active.id);
    else list.removeAttribute("aria-activedescendant");
    if (sized || length === 0n || !state.path) return;
    if (BigInt(state.path) > length) select(length);
    else reveal(BigInt(state.path));
  });
}

/** @param {bigint} row */
function scrollToRow(row) {
  const last = clamp(length - inView(), 0n, length);
  first = clamp(row, 0n, last);
  list.scrollTop = last > 0n ? Number((first * scrollRange()) / last) : 0;
  scrolledTo = list.scrollTop;
  fill();
}

/** @param {bigint} number of a path, from 1 */
const reveal = (number) => scrollToRow(clamp(first, number - inView(), number - 1n));

/** @param {bigint} number of a path, from 1 */
function select(number) {
  // Until the list has been measured, any number is taken.
  const last = length || number;
  update({ ...plain, scene: state.scene, path: String(clamp(number, 1n, last)) });
}

list.addEventListener("scroll", () => {
  if (list.scrollTop === scrolledTo) return;
  scrolledTo = list.scrollTop;
  const last = clamp(length - inView(), 0n, length);
  first = clamp((BigInt(Math.ceil(list.scrollTop)) * last + scrollRange() / 2n) / scrollRange(), 0n, last);
  fill();
});

list.addEventListener(
  "wheel",
  (event) => {
    if (length <= mostScrolledRows) return;
    event.preventDefault(); // one pixel of the bar is many rows
    scrollToRow(first + BigInt(Math.sign(event.deltaY) * Math.ceil(Math.abs(event.deltaY) / (2 * rowHeight))));
  },
  { passive: false },
);

list.addEventListener("keydown", (event) => {
  const by = { ArrowDown: 1n, ArrowUp: -1n, PageDown: inView(), PageUp: -inView(), Home: -length, End: length }[
    event.key
  ];
  if (by === undefined) return;
  event.preventDefault();
  select(BigInt(state.path || first) + by);
});

field.addEventListener("input", () => {
  const digits = field.value.replace(/\D/g, "");
  if (digits) select(BigInt(digits));
});

watch(["loaded", "part", "hide", "tab"], () => {
  length = 0n;
  rows.replaceChildren();
  byId("path-count").replaceChildren();
  scrollToRow(0n);
});

watch(["path", "loaded"], () => {
  const { path, part } = state;
  if (document.activeElement !== field) field.value = path;
  if (!path || state.loaded?.Kind !== "caves" || state.hide) {
    fill();
    return selecting();
  }
  if (length > 0n) reveal(BigInt(path));
  return selecting(async (job) => {
    const [scene] = (await ask("Paths", { Part: part, From: String(BigInt(path) - 1n), Count: 1 }, job)).Paths;
    if (scene) update({ scene: { ...scene, Text: `Path ${BigInt(path).toLocaleString("en")}: ${scene.Text}` } });
  });
});

new ResizeObserver(() => length > 0n && scrollToRow(first)).observe(list);

onClick("copy-paths", () => write("paths"));
onClick("download-paths", () =>
  write("paths", ({ Bytes, Note }) => {
    download(Bytes, `paths-part-${state.part}.txt`, "text/plain");
    toast(`Saved ${Note}.`);
  }),
);
