// The menu of lessons, and the point of the one that is open.
/** @import * as wire from "../wire.js" */
import { byId, make } from "../dom.js";
import { openExample } from "../input/examples.js";
import { latest } from "../jobs.js";
import { pause } from "../picture/player.js";
import { tools } from "../programs/workers.js";
import { state, watch } from "../state.js";
import { onOutline } from "./settings.js";

const menu = byId("lesson", HTMLSelectElement);
const listing = latest();

/** @type {wire.Lesson[]} */
let lessons = [];

/** The lesson whose text the input is. */
let open = "";

watch(["mode"], () => {
  if (state.mode !== "learn" || lessons.length > 0) return;
  listing(async (job) => {
    lessons = (await tools.call("Lessons", {}, job)).Lessons;
    for (const label of new Set(lessons.map((lesson) => lesson.Puzzle))) {
      const own = lessons.filter((lesson) => lesson.Puzzle === label);
      menu.append(make("optgroup", { label }, ...own.map(({ ID, Name }) => make("option", { value: ID }, Name))));
    }
    menu.value = open;
  });
});

/** @param {{ Lesson: string, Point: string }} outline */
function showLesson({ Lesson, Point }) {
  open = Lesson;
  menu.value = Lesson;
  Object.assign(byId("point"), { textContent: Point, hidden: !Point });
}

onOutline(showLesson);
watch(["trouble"], () => state.trouble && showLesson({ Lesson: "", Point: "" }));

menu.addEventListener("change", () => {
  const lesson = lessons.find(({ ID }) => ID === menu.value);
  if (!lesson) return;
  pause();
  openExample(lesson.ID, { part: lesson.Search.Part, settings: lesson.Search.Settings, threeD: false });
});
