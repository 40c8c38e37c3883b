// The assignment that the teacher is setting, and the hand-ins that they have pasted.
import { builtinCourses, viewCourse, viewDraft } from "../core";
import { trackDesk } from "../draw/saved";
import { raceDesk } from "../race/saved";
import { Desk } from "../shared/desk";
import { once } from "../shared/once";
import { hashOf, type Route } from "../shared/route";
import { checkShape, listOf } from "../shared/shape";
import { Shelf } from "../shared/storage";
import { type Assignment, checkedAssignment, USUAL_ASSIGNMENT } from "../task/assignment";

const assignments = new Shelf<Assignment>("assignment", (value) => {
  checkShape(USUAL_ASSIGNMENT, value);
  viewCourse(checkedAssignment(value).course);
});
export const assignmentDesk: () => Desk<Assignment> = once(
  () => new Desk(assignments, () => ({ ...USUAL_ASSIGNMENT, course: builtinCourses()[0] ?? "" })),
);

const handIns = new Shelf<string[]>("hand-ins", (codes) => checkShape(listOf(""), codes));
export const handInDesk: () => Desk<string[]> = once(() => new Desk(handIns, (): string[] => []));

/** The form remembers the settings of every activity. The assignment holds only those of the chosen one. */
export function asSet(form: Assignment): Assignment {
  const { title, instructions, activity, course, mode, hints, undo, lab, params, vary } = form;
  if (activity === "lab") return { ...form, course: "", mode: "", hints: true, undo: true };
  return {
    ...USUAL_ASSIGNMENT,
    title,
    instructions,
    activity,
    ...(activity === "race" ? { course, mode, hints, undo } : { lab, params, vary }),
  };
}

function setUpOf({ screen, params: { lab = "rocket", ...params } }: Route): Partial<Assignment> {
  if (screen === "box" || screen === "rocket") return { activity: "lab", lab: screen, params };
  if (screen === "check") return { activity: "check", lab, params };
  const { code, mode } = raceDesk().value;
  const drawn = screen === "draw" && viewDraft(trackDesk().value.code).course;
  return { activity: "race", course: drawn || viewCourse(code).code, mode };
}

/** Goes to the teacher's page with a screen's current set-up. */
export function assign(route: Route): void {
  const desk = assignmentDesk();
  desk.save({ ...desk.value, ...setUpOf(route) });
  location.hash = hashOf("teach", {});
}
