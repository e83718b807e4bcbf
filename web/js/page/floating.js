// Closing dialogs and menus as people expect, and the overlay of keys.
import { byId, embedded, onClick } from "../dom.js";

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}

/** @param {EventTarget | null} within an element whose menu stays open */
function closeMenus(within) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!(within instanceof Node && menu.contains(within))) menu.removeAttribute("open");
  }
}

const help = () => byId("helping", HTMLDialogElement).showModal();

onClick("help", help);
document.addEventListener("pointerdown", ({ target }) => closeMenus(target));
document.addEventListener("focusin", ({ target }) => closeMenus(target));
document.addEventListener("keydown", ({ key, target }) => {
  const typing = target instanceof Element && target.matches("textarea, input[type=text]");
  if (key === "?" && !typing && !embedded && !document.querySelector("dialog[open]")) help();
  if (key !== "Escape") return;
  document.querySelector(".menu[open]")?.querySelector("summary")?.focus();
  closeMenus(null);
});
