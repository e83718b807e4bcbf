// Pasting, dropping and opening, anywhere on the page.
import { byId, embedded } from "../dom.js";
import { showingDraft } from "./draft.js";
import { editor } from "./editor.js";
import { editorLimit, fromText, maxBytes, refuse, setInput } from "./load.js";

let lastOpened = 0;

/** @param {File[]} files */
async function open(files) {
  const [file] = files;
  if (files.length > 1) return refuse(`That is ${files.length} files; give one at a time.`);
  if (file.size > maxBytes) return refuse(`${file.name} is over the limit of 64 MiB.`);
  const opening = ++lastOpened;
  const content = await file.arrayBuffer().catch(() => null);
  if (opening !== lastOpened) return;
  if (content) setInput({ bytes: new Uint8Array(content), name: file.name, origin: "file" });
  else refuse(`${file.name} could not be read. If it is a folder, give the input file inside it.`);
}

/** @param {string} text */
function paste(text) {
  if (text.length > maxBytes) refuse("That text is over the limit of 64 MiB.");
  else if (text.trim()) setInput(fromText(text, "pasted"));
}

/** @param {EventTarget | null} target */
const isOtherField = (target) =>
  target !== editor && target instanceof Element && target.matches("textarea, input[type=text]");

/** @param {ClipboardEvent} event */
function onPaste(event) {
  if (!event.clipboardData || isOtherField(event.target)) return;
  const text = event.clipboardData.getData("text/plain");
  const { value, selectionStart, selectionEnd } = editor;
  // Within the user's own text a paste is an edit. It replaces anything else.
  const edits = event.target === editor && showingDraft && selectionEnd - selectionStart < value.length;
  if (text && edits && value.length + text.length <= editorLimit) return;
  event.preventDefault();
  if (text) paste(edits ? value.slice(0, selectionStart) + text + value.slice(selectionEnd) : text);
  else if (event.clipboardData.files.length > 0) open([...event.clipboardData.files]);
}

/** @param {DragEvent} event */
const hasFiles = (event) => event.dataTransfer?.types.includes("Files") ?? false;

/** @param {DragEvent} event */
const isOurs = (event) => hasFiles(event) || (event.target !== editor && !isOtherField(event.target));

/** @param {DragEvent} event */
function onDrag(event) {
  if (isOurs(event)) event.preventDefault();
  byId("drop").hidden = !hasFiles(event);
}

/** @param {DragEvent} event */
function onDrop(event) {
  byId("drop").hidden = true;
  if (!event.dataTransfer || !isOurs(event)) return;
  event.preventDefault();
  const { files, items } = event.dataTransfer;
  if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory))
    refuse("That is a folder; drop the input file inside it.");
  else if (files.length > 0) open([...files]);
  else paste(event.dataTransfer.getData("text/plain"));
}

if (!embedded) {
  document.addEventListener("paste", onPaste);
  document.addEventListener("drop", onDrop);
  // A drop is delivered only if the last of these two events was accepted.
  document.addEventListener("dragenter", onDrag);
  document.addEventListener("dragover", onDrag);
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) byId("drop").hidden = true;
  });
}

const picker = byId("file", HTMLInputElement);
picker.addEventListener("change", () => {
  if (picker.files?.length) open([...picker.files]);
  picker.value = "";
});
