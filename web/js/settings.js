// The two settings that are kept across visits: the theme, and hiding the answers.
import { byId, onClick } from "./dom.js";
import { recall, remember } from "./input/storage.js";
import { plain, state, update } from "./state.js";

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function followTheme() {
  update({ dark: root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches });
}

systemDark.addEventListener("change", followTheme);
onClick("theme", () => {
  // Switching back to the system's theme goes back to following it.
  root.dataset.theme = state.dark !== systemDark.matches ? "" : state.dark ? "light" : "dark";
  remember("theme", root.dataset.theme || null);
  followTheme();
});
followTheme();

const hide = byId("hide", HTMLInputElement);
hide.checked = recall("hide") === "1";
update({ hide: hide.checked });
hide.addEventListener("change", () => {
  remember("hide", hide.checked ? "1" : null);
  update({ ...plain, hide: hide.checked });
});
