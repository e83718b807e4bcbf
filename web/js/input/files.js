// Opening and dropping files, anywhere on the page.
import { byId, embedded } from "../dom.js";
import { chooseMode } from "../page/modes.js";
import { update } from "../state.js";
import { editor } from "./editor.js";
import { editorLimit, fromText, maxBytes, refuse, setInput } from "./load.js";
import { isOtherField, paste } from "./paste.js";

const isProgram = (/** @type {File} */ file) => /\.(py|[cm]?js)$/i.test(file.name) && file.size <= editorLimit;

let lastOpened = 0;

/** @param {File} file */
async function openInput(file) {
  if (file.size > maxBytes) return refuse(`${file.name} is over the limit of 64 MiB.`);
  const opening = ++lastOpened;
  const content = await file.arrayBuffer().catch(() => null);
  if (opening !== lastOpened) return;
  if (content) setInput({ bytes: new Uint8Array(content), name: file.name, origin: "file" });
  else refuse(`${file.name} could not be read. If it is a folder, give the input file inside it.`);
}

/** @param {File[]} files an input, a program, or one of each */
async function open(files) {
  const [programs, inputs] = [files.filter(isProgram), files.filter((file) => !isProgram(file))];
  if (programs.length > 1 || inputs.length > 1) return refuse(`That is ${files.length} files; give one at a time.`);
  if (inputs[0]) await openInput(inputs[0]);
  if (!programs[0]) return;
  update({ program: { ...fromText(await programs[0].text(), "file"), name: programs[0].name } });
  chooseMode("debug");
}

/** Whether what is being dragged comes from this page, as when text is moved within the editor. */
let fromHere = false;

/** @param {DragEvent} event */
const hasFiles = (event) => event.dataTransfer?.types.includes("Files") ?? false;

/** @param {DragEvent} event */
const isOurs = (event) => !fromHere && (hasFiles(event) || !isOtherField(event.target));

/** @param {DragEvent} event */
function onDrag(event) {
  if (isOurs(event)) event.preventDefault();
  byId("drop").hidden = fromHere || !hasFiles(event);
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
  else paste(event.dataTransfer.getData("text/plain"), event.target === editor);
}

if (!embedded) {
  document.addEventListener("drop", onDrop);
  // A drop is delivered only if the last of these two events was accepted.
  document.addEventListener("dragenter", onDrag);
  document.addEventListener("dragover", onDrag);
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) byId("drop").hidden = true;
  });
  for (const type of ["dragstart", "dragend"]) {
    document.addEventListener(type, () => {
      fromHere = type === "dragstart";
    });
  }
  document.addEventListener("paste", ({ clipboardData }) => {
    if (clipboardData?.files.length && !clipboardData.getData("text/plain")) open([...clipboardData.files]);
  });
}

const picker = byId("file", HTMLInputElement);
picker.addEventListener("change", () => {
  if (picker.files?.length) open([...picker.files]);
  picker.value = "";
});
