// What the results of Debug are made of.
import { byId, copy, download, make } from "../dom.js";
import { state, update } from "../state.js";
import { showTest } from "./detour.js";

/**
 * @param {boolean} right
 * @param {string} text
 */
export const verdict = (right, text) => make("p", { className: right ? "verdict right" : "verdict" }, text);

/** @param {(Node | string)[]} content */
export const aside = (...content) => make("p", { className: "quiet" }, ...content);

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export const link = (label, action) =>
  make("button", { type: "button", className: "link", onclick: () => action() }, label);

/**
 * An input to run a program on, and the ways to take it away.
 * @param {string} text
 * @param {{ caption?: string, part?: number, id?: string }} about
 */
export function specimen(text, { caption = "", part, id }) {
  const shown = make("pre", { tabIndex: 0, ...(id && { id }) }, text);
  shown.dataset.scrolls = "";
  const actions = make(
    "div",
    { className: "row" },
    make("span", { className: "quiet" }, caption),
    link("Copy", () => copy(text, "the test input")),
    link("Save", () => download(new TextEncoder().encode(text), "small-input.txt", "text/plain")),
    link("Draw", () => showTest(text, part ?? state.part)),
  );
  return make("div", { className: "specimen" }, shown, actions);
}

/** Brings a result into view, from its top if it is taller than the panel. @param {Element} element */
export const reveal = (element) => element.scrollIntoView({ block: "nearest" });

/** Opens the ways that need no Python or JavaScript. */
export function openElsewhere() {
  byId("elsewhere", HTMLDetailsElement).open = true;
  byId("elsewhere").scrollIntoView({ block: "start" });
}

/** The way on from a number or an output that has not shown the bug. */
export function leadOn() {
  return aside(
    "A small input that breaks it will show the bug: ",
    link("run your program here", () => byId("my-program").focus()),
    ", or ",
    link("try eight tiny tests", openElsewhere),
    ".",
  );
}

/** Takes a mistake off the picture. */
export function unmark() {
  if (state.marked?.Marks.Kind === "wrong") update({ marked: null });
}

/** The two answers as the solver has them, so that the tools need not count again. */
export const rightAnswers = () => [0, 1].map((i) => state.results[i]?.value ?? "");

/** Whether the solver has done what it can for the chosen part. */
export const isAnswered = () => Boolean(state.results[state.part - 1]?.value ?? state.results[state.part - 1]?.note);
