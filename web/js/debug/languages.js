// The languages that the page can run, and how to tell which one a program is in.
/** @import { Input } from "../state.js" */

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} file what a pasted program is called
 * @property {string} command that runs it on a command line
 * @property {RegExp} signs each match counts for the language
 * @property {string[]} scripts of js/sandbox that make its worker
 * @property {string[]} files of python/ that its worker needs
 * @property {number} grace the milliseconds past a limit in which it may stop itself
 */

/** @type {Language[]} */
const languages = [
  {
    name: "Python",
    file: "day12.py",
    command: "python3",
    signs:
      /^\s*(def |from \S+ import |import [\w., ]+$|elif |print\(|# )|^\s*(for|while|if|with) [^{]*:\s*$|\bopen\(.*\)\.read/gm,
    scripts: ["serve.js", "python.js"],
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip", "run.py"],
    grace: 1000,
  },
  {
    name: "JavaScript",
    file: "day12.js",
    command: "node",
    signs: /^\s*(const |let (?!mut)|function |\/\/ )|console\.log\(|require\(|=> /gm,
    scripts: ["serve.js", "console.js", "modules.js", "node.js"],
    files: [],
    grace: 0,
  },
];

const otherSigns =
  /^\s*(package [\w.]+;?$|#include\b|using [\w. ]+;|use \w+::|(pub )?fn \w+|func \w+|fun \w+|public (static|class) |defmodule |module \w+ )/m;

/**
 * Goes by the text, since other code may have been pasted over a file's.
 * @param {Input} program
 * @returns {Language | undefined}
 */
export function languageOf({ text = "" }) {
  if (otherSigns.test(text)) return undefined;
  const [python, javaScript] = languages.map(({ signs }) => text.match(signs)?.length ?? 0);
  return languages[javaScript > python ? 1 : 0];
}

/**
 * @param {Input} program
 * @param {Language} language
 */
export const fileOf = ({ name = "" }, language) =>
  /^[\w.-]+$/.test(name) && name.endsWith(language.file.slice(-2)) ? name : language.file;

/** @param {Input | null} program */
export function commandFor(program) {
  const language = program?.text && languageOf(program);
  const command = language ? `${language.command} ${fileOf(program, language)}` : "./day12";
  return `solve -try '${command}' input.txt`;
}
