// An assignment and a student's work on it, and how both are kept. docs/formats.md describes them.
import type { Printout } from "../check/Checking";
import { fingerprint, ownNumbers, seal, unseal, viewCourse } from "../core";
import { labNamed } from "../lab/labs";
import { type Answer, BLANK_ANSWER } from "../lab/questions/Questions";
import type { Params } from "../shared/route";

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
  params: {} as Params,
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
  turns: [] as number[],
  /** The best attempt that finished. */
  best: [] as number[],
  paper: false,
  /** In the paper lesson: the velocity that has been written down and not yet plotted. */
  recorded: [] as number[],
  params: {} as Params,
  calculations: [] as string[],
  questions: [] as Answer[],
  printout: { text: "", columns: [] } as Printout,
};
export type Work = typeof NO_WORK;

const DAMAGED = "This link is damaged: it does not hold what it should. Ask for it again.";

/** What the items of each list, and of each set of parameters, look like. */
const ITEMS: Record<string, unknown> = {
  turns: 0,
  best: 0,
  recorded: 0,
  params: "",
  calculations: "",
  columns: "",
  questions: { ...BLANK_ANSWER, prediction: -1 },
};

/** A value in the shape of a model. What is left out takes the model's value, and any other type is refused. */
export function shaped<T>(model: T, value: unknown, name: string = ""): T {
  if (value === undefined) return model;
  if (typeof value !== typeof model || value === null || Array.isArray(value) !== Array.isArray(model))
    throw new Error(DAMAGED);
  if (typeof value !== "object") return value as T;
  if (Array.isArray(value)) return value.map((item) => shaped(ITEMS[name], item)) as T;
  const entry = (key: string, itsModel: unknown): [string, unknown] => [
    key,
    shaped(itsModel, (value as Record<string, unknown>)[key], key),
  ];
  const entries =
    name in ITEMS
      ? Object.keys(value).map((key) => entry(key, ITEMS[name]))
      : Object.entries(model as object).map((pair) => entry(...pair));
  return Object.fromEntries(entries) as T;
}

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
