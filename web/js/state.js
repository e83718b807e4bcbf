// Everything that the page knows. Modules change it with update, and follow it with watch.
/** @import * as wire from "./wire.js" */
/** @import { Entry } from "./input/recent.js" */

/**
 * @typedef {object} Input
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {"typed" | "pasted" | "file" | "edited" | "recent" | "example" | "link"} origin
 * @property {string} [text] if it is known already, and small enough for the editor
 * @property {string} [name] of the file
 * @property {Partial<State>} [view] to open it with
 * @property {boolean} [patient] its counts may take any time
 * @property {Entry} [entry] under which it is kept
 */

/**
 * @typedef {object} Trouble
 * @property {string} message
 * @property {wire.Problem} [problem] if a line is to blame
 * @property {string} [retry] the label of a button that loads the input again
 * @property {boolean} [slow] and lets its counts take any time
 */

/** @typedef {{ value?: string, note?: string, slow?: boolean, status: string }} Result of one part */

/**
 * @typedef {object} State
 * @property {Input | null} input
 * @property {Input | null} program the source that Debug runs
 * @property {wire.Loaded | null} loaded null from the moment the input changes until it is found valid
 * @property {Trouble | null} trouble
 * @property {Result[]} results
 * @property {number} part
 * @property {string} mode "solve", "debug" or "learn"
 * @property {boolean} exploring whether Solve has its panel open
 * @property {boolean} full screen
 * @property {string} layer over the picture: "route", "search", "heat" or "all"
 * @property {wire.Settings} settings of the search
 * @property {number} position in the search
 * @property {string} path the number of the selected path, from 1, or empty
 * @property {boolean} threeD
 * @property {boolean} dark
 * @property {boolean} hide
 * @property {wire.Picture | null} picture of the current input
 * @property {wire.Overlay | null} overlay
 * @property {wire.Marked | null} marked what is pointed out on the picture
 * @property {wire.Overlay | null} beside a second search, shown beside the first
 * @property {wire.Marks | null} besideMarks
 * @property {wire.Target | null} cursor
 * @property {wire.Moved[]} moved
 * @property {wire.Camera} camera
 */

export const fitted = { X: 0, Y: 0, Z: 0, Zoom: 0, Yaw: 0, Pitch: 0 };

/** @type {State} */
export const state = {
  input: null,
  program: null,
  loaded: null,
  trouble: null,
  results: [],
  part: 1,
  mode: "solve",
  exploring: false,
  full: false,
  layer: "route",
  settings: /** @type {wire.Settings} */ ({}),
  position: 0,
  path: "",
  threeD: false,
  dark: false,
  hide: false,
  picture: null,
  overlay: null,
  marked: null,
  beside: null,
  besideMarks: null,
  cursor: null,
  moved: [],
  camera: fitted,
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
export const plain = { layer: "route", position: 0, path: "", marked: null, beside: null, besideMarks: null };
