// The three activities as an assignment sets them up.
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Checking } from "../check/Checking";
import { handStep, soloRace, type Vector, viewRace } from "../core";
import { Exercise, NO_ANSWERS } from "../lab/Exercise";
import { LabScreen } from "../lab/LabScreen";
import { labNamed } from "../lab/labs";
import { Questions } from "../lab/questions/Questions";
import type { Staging, View } from "../lab/Stage";
import { Racing } from "../race/Racing";
import type { Mode, SavedRace } from "../race/saved";
import { attempt } from "../shared/attempt";
import { type Assignment, idOf, isLocked, paramsFor, type Work } from "./assignment";

interface Props {
  assignment: Assignment;
  work: Work;
  student: string;
  score?: number;
  change: (change: Partial<Work>) => void;
  /** Shown at the top of the panel. */
  children: ComponentChildren;
}

function RaceActivity({ assignment: { course, mode, hints, undo }, work, change, children }: Props): VNode {
  const raceOf = (turns: number[]): string =>
    attempt(() => soloRace(course, "", Int32Array.from(turns))).value ?? soloRace(course, "", new Int32Array());
  const saved = useMemo(
    (): SavedRace => ({
      code: raceOf(work.turns),
      mode: (mode || (work.paper ? "paper" : "guided")) as Mode,
      recorded: work.recorded.length === 2 ? (work.recorded as Vector) : undefined,
    }),
    [work.turns, work.paper, work.recorded],
  );
  const save = ({ code, mode, recorded }: SavedRace): void => {
    const [[car], [best]] = [viewRace(code).cars, viewRace(raceOf(work.best)).cars];
    if (!car) return;
    const turns =
      car.status === "waiting"
        ? []
        : [car.record[0]?.from ?? car.position, ...car.record.map(({ velocity }) => velocity)].flat();
    const improves = car.status === "finished" && (best?.status !== "finished" || car.moves < best.moves);
    change({ turns, paper: mode === "paper", recorded: recorded ?? [], best: improves ? turns : work.best });
  };
  return (
    <Racing
      saved={saved}
      save={save}
      onRematch={() => change({ turns: [], recorded: [] })}
      allowed={{ hints, undo, modes: !mode }}
    >
      {children}
    </Racing>
  );
}

function LabActivity({ assignment, work, student, score, change, children }: Props): VNode {
  const lab = labNamed(assignment.lab);
  const { byHand, questions } = assignment;
  // Tables and plots would give the hand calculations away, so they open once those are right.
  const answers = assignment.answers && (!byHand || score === 100);
  const locked = isLocked(assignment);
  const params = locked || Object.keys(work.params).length === 0 ? paramsFor(assignment, student) : work.params;
  const offered: [View, boolean][] = [
    ["Work it out", byHand],
    ["Questions", questions],
    ["Plots", answers || !(byHand || questions)],
    ["Table", answers],
    ["Working", answers],
    ["Compare", answers],
  ];
  const staging: Staging = {
    id: useMemo(() => idOf(assignment), [assignment]),
    views: offered.filter(([, on]) => on).map(([view]) => view),
    secret: !answers,
    own: {
      "Work it out": ({ experiment, report }) => (
        <Exercise
          experiment={experiment}
          step={handStep(report.steps)}
          dt={report.dt}
          axis={lab.axis}
          viewpoint={lab.viewpoint()}
          answers={NO_ANSWERS.map((_, index) => work.calculations[index] ?? "")}
          onAnswers={(calculations) => change({ calculations })}
        />
      ),
      Questions: () => (
        <Questions
          first={0}
          name={work.name}
          answers={work.questions}
          onAnswers={(questions) => change({ questions })}
          withheld={!assignment.answers}
        />
      ),
    },
  };
  return (
    <LabScreen
      lab={lab}
      params={params}
      onParams={locked ? undefined : (params) => change({ params })}
      staging={staging}
    >
      {children}
    </LabScreen>
  );
}

function CheckActivity({ assignment, work, student, change, children }: Props): VNode {
  return (
    <Checking
      lab={labNamed(assignment.lab)}
      params={paramsFor(assignment, student)}
      printout={work.printout}
      onPrintout={(printout) => change({ printout })}
    >
      {children}
    </Checking>
  );
}

export const ACTIVITIES: Record<Assignment["activity"], (props: Props) => VNode> = {
  race: RaceActivity,
  lab: LabActivity,
  check: CheckActivity,
};
