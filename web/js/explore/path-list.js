// Explore, for caves: every path in order. Only the rows in view exist, and the
// scroll bar is a fraction of the list, so the list may be of any length.
import { byId, make, messageOf } from "../dom.js";
import { latest } from "../jobs.js";
import { ask } from "../programs/workers.js";
import { plain, state, update, watch } from "../state.js";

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

/** @param {boolean} wrong whether the field holds something that is not the number of a path */
function complain(wrong) {
  field.ariaInvalid = String(wrong);
  byId("path-trouble").textContent = wrong ? `Give a whole number from 1 to ${length.toLocaleString("en")}.` : "";
}

function fill() {
  if (state.mode !== "solve" || !state.exploring || state.loaded?.Kind !== "caves" || state.hide) return listing();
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
          onclick: () => select(number),
        };
        return make("div", properties, `${number.toLocaleString("en").padStart(width)}  ${Text}`);
      }),
    );
    const active = rows.querySelector("[aria-selected=true]");
    if (active) list.setAttribute("aria-activedescendant", active.id);
    else list.removeAttribute("aria-activedescendant");
    if (sized || length === 0n || !state.path) return;
    if (BigInt(state.path) > length) complain(true);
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
  update({ ...plain, marked: state.marked, path: String(clamp(number, 1n, last)) });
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
  const typed = field.value.trim();
  const whole = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed);
  const number = whole ? BigInt(typed.replace(/\D/g, "")) : 0n;
  const listed = number > 0n && (length === 0n || number <= length);
  if (listed) select(number);
  complain(typed !== "" && !listed);
});

watch(["loaded", "part", "hide", "mode", "exploring"], () => {
  length = 0n;
  rows.replaceChildren();
  byId("path-count").replaceChildren();
  if (state.exploring) scrollToRow(0n);
  else listing(); // measuring the list would lay out the whole page
});

watch(["path", "loaded"], () => {
  const { path, part } = state;
  if (document.activeElement !== field) field.value = path;
  complain(false);
  if (!path || state.loaded?.Kind !== "caves" || state.hide) {
    fill();
    return selecting();
  }
  if (length > 0n) reveal(BigInt(path));
  return selecting(async (job) => {
    const [found] = (await ask("Paths", { Part: part, From: String(BigInt(path) - 1n), Count: 1 }, job)).Paths;
    if (found) update({ marked: { ...found, Text: `Path ${BigInt(path).toLocaleString("en")}: ${found.Text}` } });
  });
});

new ResizeObserver(() => length > 0n && scrollToRow(first)).observe(list);
