// Everything that the page knows. Modules change it with update, and follow it with watch.
/** @import * as wire from "./wire.js" */

/**
 * @typedef {object} Input
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {"typed" | "pasted" | "file" | "edited" | "draft" | "example" | "link"} origin
 * @property {string} [text] if it is known already, and small enough for the editor
 * @property {string} [name] of the file
 * @property {Partial<State>} [view] to open it with
 */

/**
 * @typedef {object} Trouble
 * @property {string} message
 * @property {wire.Problem} [problem] if a line is to blame
 * @property {string} [retry] the label of a button that loads the input again
 */

/** @typedef {{ value?: string, note?: string, status: string }} Result of one part */

/**
 * @typedef {object} State
 * @property {Input | null} input
 * @property {wire.Loaded | null} loaded null from the moment the input changes until it is found valid
 * @property {Trouble | null} trouble
 * @property {Result[]} results
 * @property {number} part
 * @property {string} mode "route", "search", "heat" or "all"
 * @property {string} algorithm
 * @property {number} position in the search
 * @property {string} path the number of the selected path, from 1, or empty
 * @property {boolean} threeD
 * @property {boolean} dark
 * @property {boolean} hide
 * @property {wire.Picture | null} picture of the current input
 * @property {wire.Overlay | null} overlay
 * @property {wire.Scene | null} scene what is marked on the picture
 * @property {wire.Target | null} cursor
 * @property {wire.Moved[]} moved
 * @property {string} tab the id of the open tab
 */

/** @type {State} */
export const state = {
  input: null,
  loaded: null,
  trouble: null,
  results: [],
  part: 1,
  mode: "route",
  algorithm: "bfs",
  position: 0,
  path: "",
  threeD: false,
  dark: false,
  hide: false,
  picture: null,
  overlay: null,
  scene: null,
  cursor: null,
  moved: [],
  tab: "tab-bug",
};

/** @type {{ keys: (keyof State)[], react: () => unknown }[]} */
const watchers = [];

/**
 * Calls react after each update that changes any of keys.
 * @param {(keyof State)[]} keys
 * @param {() => unknown} react
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  const affected = watchers.filter(({ keys }) => keys.some((key) => key in changes && before[key] !== changes[key]));
  for (const { react } of affected) react();
}

/** Whether the picture is a hill in 3D. */
export const inThreeD = () => state.threeD && state.loaded?.Kind === "hill";

/** The changes that put the picture back to just the answer. */
export const plain = { mode: "route", position: 0, path: "", scene: null };
