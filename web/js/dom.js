// Small helpers over the DOM.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] what the element is
 * @returns {T}
 */
export function byId(id, _type) {
  return /** @type {T} */ (/** @type {unknown} */ (document.getElementById(id)));
}

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name of a symbol in web/html/icons.html */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#i-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => action());
}

/** @param {string} text a message from Go, which starts small and has no full stop */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @param {unknown} error */
export function messageOf(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/**
 * Sets text that may change on every frame. Replacing its node would have the whole page
 * restyled, and the same text read out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  const { firstChild: node } = element;
  if (!(node instanceof Text) || node.nextSibling) element.textContent = text;
  else if (node.data !== text) node.data = text;
}

/** @param {number} bytes */
export function sizeOf(bytes) {
  if (bytes < 1000) return `${bytes} bytes`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

let toastTimer = 0;

/** @param {string} text shown for a while, and read out */
export function toast(text) {
  const home = document.querySelector("dialog[open]") ?? document.body; // all else lies under a dialog
  if (byId("toast").parentNode !== home) home.append(byId("toast"));
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2000 + 50 * text.length);
}

/** @param {string} text only read out */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * Copies text. WebKit allows that only while a click is alive, so text that takes
 * work is given as a promise, within the click.
 * @param {string | Promise<string>} text
 * @param {string | Promise<string>} what
 */
export async function copy(text, what) {
  const blob = Promise.resolve(text).then((made) => new Blob([made], { type: "text/plain" }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const [, outcome] = await Promise.all([Promise.all([blob, what]), Promise.allSettled([write()])]);
  toast(outcome[0].status === "fulfilled" ? `Copied ${await what}.` : "This browser did not allow copying.");
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} name
 * @param {string} type
 */
export function download(bytes, name, type) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const embedded = "embed" in document.documentElement.dataset;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
