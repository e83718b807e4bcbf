// For any language: the short tests, which the user runs and reports on.
/** @import * as wire from "../wire.js" */
import { byId, make } from "../dom.js";
import { latest } from "../jobs.js";
import { tools } from "../programs/workers.js";
import { state, watch } from "../state.js";
import { reveal, specimen } from "./pieces.js";

const fold = byId("elsewhere", HTMLDetailsElement);
const list = byId("tests");
const marking = latest();

/** The puzzle whose tests are listed. */
let listed = "";

/**
 * @param {wire.MarkedTest} test
 * @param {number} i
 */
function itemOf({ Input, Size }, i) {
  const typed = make("div", { className: "row" });
  for (const part of [1, 2]) {
    const field = typed.appendChild(document.createElement("input"));
    const ariaLabel = `Test ${i + 1}, part ${part}`;
    Object.assign(field, { type: "text", autocomplete: "off", placeholder: `Part ${part}`, ariaLabel });
  }
  const remark = make("p", { className: "remark" });
  return make("li", { className: "match" }, specimen(Input, { caption: `Test ${i + 1} · ${Size}` }), typed, remark);
}

function mark() {
  const kind = state.loaded?.Kind || listed || "hill";
  if (!fold.open) return;
  const typed = kind === listed ? [...list.querySelectorAll("input")].map(({ value }) => value) : [];
  marking(async (job) => {
    const { Tests, Summary, Passed } = await tools.call("MarkTests", { Kind: kind, Typed: typed }, job);
    if (kind !== listed) list.replaceChildren(...Tests.map(itemOf));
    listed = kind;
    list.querySelectorAll("li").forEach((item, i) => {
      item.dataset.mark = Tests[i].Mark;
      item.lastChild?.replaceWith(make("p", { className: "remark" }, Tests[i].Remark));
    });
    const remark = list.querySelector("li:focus-within .remark:not(:empty)");
    if (remark) reveal(remark);
    byId("tests-summary").textContent = Summary;
    byId("tests-summary").classList.toggle("right", Passed);
  });
}

// A number is marked once it is whole: the 3 of 31 is no mistake.
let pause = 0;
list.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(mark, 700);
});
list.addEventListener("change", mark);
fold.addEventListener("toggle", mark);
watch(["loaded"], mark);
