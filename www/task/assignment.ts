// An assignment and a student's work on it, and how both are kept. docs/formats.md describes them.

import { NO_PRINTOUT } from "../check/Checking";
import { fingerprint, ownNumbers, seal, unseal, viewCourse } from "../core";
import { labNamed } from "../lab/labs";
import { BLANK_ANSWER } from "../lab/questions/experiments";
import type { Params } from "../shared/route";
import { DAMAGED, listOf, recordOf, shaped } from "../shared/shape";

export const USUAL_ASSIGNMENT = {
  title: "",
  instructions: "",
  activity: "race" as "race" | "lab" | "check",
  /** For a race: its course's code. */
  course: "",
  /** For a race: `guided`, `paper`, or nothing for the student to choose. */
  mode: "",
  hints: true,
  undo: true,
  lab: "box",
  params: recordOf(""),
  /** Whether each student gets numbers of their own. */
  vary: false,
  byHand: true,
  questions: false,
  /** Whether results, tables and explanations are shown. */
  answers: true,
  /** Whether the lab's settings can be changed. They never can where the work depends on them. */
  free: false,
};
export type Assignment = typeof USUAL_ASSIGNMENT;

export const NO_WORK = {
  name: "",
  /** The attempt under way: a start place and then velocities, as x, y, x, y and so on. */
  turns: listOf(0),
  /** The best attempt that finished. */
  best: listOf(0),
  paper: false,
  /** In the paper lesson: the velocity that has been written down and not yet plotted. */
  recorded: listOf(0),
  params: recordOf(""),
  calculations: listOf(""),
  questions: listOf(BLANK_ANSWER),
  printout: NO_PRINTOUT,
};
export type Work = typeof NO_WORK;

/** Only what differs from the model, which keeps links short. */
export function brief<T extends object>(model: T, value: T): Partial<T> {
  const differs = ([key, part]: [string, unknown]): boolean =>
    JSON.stringify(part) !== JSON.stringify(model[key as keyof T]);
  return Object.fromEntries(Object.entries(value).filter(differs)) as Partial<T>;
}

/** The JSON in the code of an assignment, or of work. */
export function unsealed(isWork: boolean, code: string): unknown {
  const text = unseal(isWork, code);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(DAMAGED);
  }
}

export function checkedAssignment(value: unknown): Assignment {
  const assignment = shaped(USUAL_ASSIGNMENT, value);
  if (!["race", "lab", "check"].includes(assignment.activity)) throw new Error(DAMAGED);
  if (assignment.activity === "race") viewCourse(assignment.course);
  return assignment;
}

export function assignmentCode(assignment: Assignment): string {
  return seal(false, JSON.stringify(brief(USUAL_ASSIGNMENT, assignment)));
}

export function openAssignment(code: string): Assignment {
  return checkedAssignment(unsealed(false, code));
}

/** The same for the same task, however its instructions are worded. */
export function idOf(assignment: Assignment): string {
  return String(fingerprint(JSON.stringify(brief(USUAL_ASSIGNMENT, { ...assignment, instructions: "" }))));
}

export function isLocked({ activity, free, byHand, vary }: Assignment): boolean {
  return activity !== "lab" || !free || byHand || vary;
}

/** The lab's settings for one student, who is known by an LMS id or a typed name. */
export function paramsFor({ lab, params, vary }: Assignment, student: string): Params {
  const own = vary
    ? ownNumbers(labNamed(lab).name, params, student.normalize().trim().replace(/\s+/g, " ").toLowerCase())
    : [];
  return {
    ...params,
    ...Object.fromEntries(own.flatMap((name, index) => (index % 2 ? [] : [[name, own[index + 1] ?? ""]]))),
  };
}

export interface HandIn {
  assignment: Assignment;
  work: Work;
}

/** A hand-in holds its assignment, so that it can be marked without one. It holds no score. */
export function handInCode({ assignment, work }: HandIn): string {
  const handed = { ...work, turns: work.best.length ? [] : work.turns, recorded: [] };
  return seal(
    true,
    JSON.stringify({
      assignment: brief(USUAL_ASSIGNMENT, { ...assignment, instructions: "" }),
      work: brief(NO_WORK, handed),
    }),
  );
}

export function openHandIn(code: string): HandIn {
  const { assignment, work } = shaped({ assignment: USUAL_ASSIGNMENT, work: NO_WORK }, unsealed(true, code));
  return { assignment: checkedAssignment(assignment), work };
}
