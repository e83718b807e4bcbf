// What the picture is to show, as the viewer, the still and the exports are told it.
/** @import * as wire from "../wire.js" */
import { byId } from "../dom.js";
import { state, watch } from "../state.js";

export const view = byId("view");

/** The search that a flight shows in place of the state's overlay, and how far it has got, from 0 to 1. */
export const flight = { search: /** @type {wire.Overlay | null} */ (null), time: 0 };

/** Fields that are left out are zero in Go. */
const noOverlay = /** @type {wire.Overlay} */ ({});
const noMarks = /** @type {wire.Marks} */ ({});

const fullScreenLettering = 1.5;

/** The CSS pixels that the zoom buttons take from the end of the legend. */
let corner = 0;
const buttons = /** @type {HTMLElement} */ (byId("fit").parentElement);

/** @returns {wire.Update} */
export function currentUpdate() {
  const marks = state.marked?.Marks ?? { ...noMarks, Position: state.position };
  return {
    Picture: state.picture,
    Overlay: flight.search ?? state.overlay ?? noOverlay,
    Beside: flight.search ? null : state.beside,
    View: {
      Dark: state.dark,
      ThreeD: state.threeD,
      Marks: flight.search ? noMarks : marks,
      Beside: state.besideMarks ?? noMarks,
      Flight: flight.time,
      Cursor: state.cursor ?? { Kind: "", Index: 0 },
      Moved: state.moved,
      Lettering: state.full && view.clientWidth > 800 && innerHeight > 500 ? fullScreenLettering : 1,
      Corner: corner,
    },
  };
}

/** @type {(() => unknown)[]} */
const followers = [];

/** @param {() => unknown} react is called when any of that changes, or the size of the view */
export function followShown(react) {
  followers.push(react);
  watch(["picture", "overlay", "beside", "marked", "besideMarks", "cursor", "moved", "dark", "threeD", "full"], react);
}

new ResizeObserver(() => {
  corner = buttons.offsetWidth;
  for (const react of followers) react();
}).observe(view);
