// The tabs over the tools.
import { byId } from "../dom.js";
import { state, update, watch } from "../state.js";

const tabs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[role=tab]")]);

function show() {
  for (const tab of tabs) {
    const open = tab.id === state.tab;
    tab.ariaSelected = String(open);
    tab.tabIndex = open ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = !open;
  }
}

for (const [i, tab] of tabs.entries()) {
  tab.addEventListener("click", () => update({ tab: tab.id }));
  tab.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: i - 1, ArrowRight: (i + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to)?.focus();
    tabs.at(to)?.click();
  });
}

watch(["tab"], show);
show();
