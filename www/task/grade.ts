// Marks work from scratch. The student's page and the teacher's table both come here.
import { SLIPS, VERDICTS } from "../check/words";
import { handStep, raceScore, soloRace, viewRace } from "../core";
import { runJob } from "../core/jobs";
import { NO_ANSWERS } from "../lab/Exercise";
import { labNamed } from "../lab/labs";
import { QUESTIONS } from "../lab/questions/experiments";
import { withExperiment } from "../lab/useExperiment";
import { count } from "../shared/format";
import { type Assignment, paramsFor, type Work } from "./assignment";

export interface Grade {
  /** From 0 to 100, once there is something to score. */
  score?: number;
  /** Whether all that was asked for has been done, rightly or not. */
  complete: boolean;
  summary: string;
  /** The code of the race to replay. */
  race?: string;
}

/** Par for each course that has been marked, so that a class of hand-ins solves it once. */
const pars = new Map<string, number | undefined>();

async function gradeRace({ course }: Assignment, { name, best, turns }: Work): Promise<Grade> {
  const race = soloRace(course, name, Int32Array.from(best.length ? best : turns));
  const [car] = viewRace(race).cars;
  if (car?.status !== "finished")
    return { complete: false, summary: car?.status === "crashed" ? "Crashed" : "Not finished", race };
  if (!pars.has(course)) pars.set(course, (await runJob("solve", [course])).par?.moves);
  const par = pars.get(course) ?? car.moves;
  return { score: raceScore(par, car.moves), complete: true, summary: `${count(car.moves, "move")}, par ${par}`, race };
}

export async function grade(assignment: Assignment, work: Work, student: string): Promise<Grade> {
  if (assignment.activity === "race") return gradeRace(assignment, work);
  const lab = labNamed(assignment.lab);
  const params = paramsFor(assignment, student);
  if (assignment.activity === "check") {
    const { text, columns } = work.printout;
    if (!text.trim()) return { complete: false, summary: "Nothing pasted" };
    const { verdict, causes } = await runJob("checkPrintout", [lab.name, text, params, columns]);
    return {
      score: verdict === "correct" ? 100 : 0,
      complete: verdict === "correct",
      summary: [VERDICTS[verdict], ...causes.map((cause) => SLIPS[cause][0])].join(". "),
    };
  }
  const tried = work.calculations.filter((answer) => answer.trim()).length;
  const written = work.questions.filter(({ text }) => text.trim()).length;
  const { byHand, questions } = assignment;
  const score =
    byHand && tried > 0
      ? await withExperiment(lab.name, params, ({ experiment, report }) =>
          experiment.score(handStep(report.steps), lab.axis, work.calculations),
        )
      : undefined;
  const summary = [
    byHand && `${count(tried, "calculation")} tried`,
    questions && `${written} of ${QUESTIONS.length} questions answered`,
  ];
  return {
    score,
    complete: (!byHand || tried === NO_ANSWERS.length) && (!questions || written === QUESTIONS.length),
    summary: summary.filter(Boolean).join(", "),
  };
}
