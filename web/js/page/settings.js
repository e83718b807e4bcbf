// The two settings that are kept across visits and shared by all tabs: the theme, and hiding the answers.
import { byId, onClick } from "../dom.js";
import { shared } from "../input/storage.js";
import { plain, state, update, watch } from "../state.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

function followTheme() {
  const chosen = shared.get("theme");
  update({ dark: chosen ? chosen === "dark" : systemDark.matches });
}

/** @param {boolean} hide */
function setHide(hide) {
  if (hide !== state.hide) update({ ...plain, hide });
}

watch(["dark"], () => {
  document.documentElement.dataset.theme = state.dark ? "dark" : "light";
});
watch(["hide"], () => {
  byId("hide").ariaPressed = String(state.hide);
  byId("hide").title = state.hide ? "Show answers" : "Hide answers";
});

onClick("theme", () => {
  const dark = !state.dark;
  // Switching back to the system's theme goes back to following it.
  shared.set("theme", dark === systemDark.matches ? null : dark ? "dark" : "light");
  update({ dark });
});
onClick("hide", () => {
  setHide(!state.hide);
  shared.set("hide", state.hide ? "1" : null);
});

systemDark.addEventListener("change", followTheme);
window.addEventListener("storage", ({ key }) => {
  if (key?.endsWith(".theme")) followTheme();
  if (key?.endsWith(".hide")) setHide(shared.get("hide") === "1");
});
followTheme();
setHide(shared.get("hide") === "1");
