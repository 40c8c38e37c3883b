// The assignment that the teacher is setting, and the hand-ins that they have pasted.
import { builtinCourses, viewCourse } from "../core";
import { Desk } from "../shared/desk";
import { once } from "../shared/once";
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
