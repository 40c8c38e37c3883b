// The lesson's three follow-up questions, each with the experiment that answers it.

import type { Drawing, Figure, LabName } from "../../core";
import { short, tuple } from "../../shared/format";
import type { Params } from "../../shared/route";
import { figureOf } from "../PlotView";
import { type Finished, runAtOnce } from "../useExperiment";

export interface Question {
  title: string;
  prompt: string;
  predictions: string[];
  /** Which prediction comes true in the experiment as it is first shown. */
  right: number;
  lab: LabName;
  figures: Figure[];
  /** The setting that can be varied afterwards: its label, and its first, least and greatest value. */
  dial: [label: string, usual: number, least: number, greatest: number];
  /** The runs for a value of the dial, each with its name. The true motion is drawn for the first. */
  runs: (dial: string) => [label: string, params: Params][];
  explain: (runs: Finished[]) => string;
}

/** A student's work on one question. */
export interface Answer {
  /** Which prediction was chosen, or −1. */
  prediction: number;
  text: string;
  /** Whether the experiment has been run. The prediction stands from then on. */
  ran: boolean;
}

export const BLANK_ANSWER: Answer = { prediction: -1, text: "", ran: false };

function velocities({ experiment, report }: Finished, count: number): string[] {
  return Array.from({ length: count }, (_, back) =>
    short(experiment.point("velocity", report.steps - count + 1 + back)[1] ?? 0, 3),
  );
}

export const QUESTIONS: Question[] = [
  {
    title: "No stop check",
    prompt: "Your box program never checks whether the box has stopped. What does the box do?",
    predictions: ["It stops anyway", "It speeds off backwards", "It shakes on the spot", "It shakes and creeps away"],
    right: 3,
    lab: "box",
    figures: ["position"],
    dial: ["Starting speed (m/s)", 5, 1, 9],
    runs: (speed) => [["No check", { speed, stopCheck: "false", duration: "100" }]],
    explain([run]) {
      if (run?.report.results?.lab !== "box") return "";
      const [rest, end] = [run.report.exact?.position[0] ?? 0, run.report.results.answer.distance];
      return `The velocity steps over zero, so friction flips and pushes it back over zero, again and again. It falls into a cycle: ${velocities(run, 4).join(", ")} m/s. Those need not average to zero, so the box creeps ${end < rest ? "backwards" : "forwards"} for ever: from ${short(rest, 5)} m, where it should stop, to ${short(end, 5)} m at t = 100 s. Other speeds creep at other rates, or the other way.`;
    },
  },
  {
    title: "Friction against drag",
    prompt:
      "Friction and wind resistance both oppose motion. One box has only friction, another only drag. How do they differ?",
    predictions: ["Both stop", "Only friction stops it", "Only drag stops it", "Neither stops"],
    right: 1,
    lab: "box",
    figures: ["velocity", "acceleration"],
    dial: ["Drag (N·s/m)", 0.6, 0.2, 2],
    runs: (drag) => [
      ["Drag", { friction: "0", drag, duration: "5" }],
      ["Friction", {}],
    ],
    explain: ([drag, friction]) =>
      drag && friction
        ? `Friction is the same size at any speed, so it takes away the same speed every second and stops the box, here in ${short(friction.report.exact?.time ?? 0, 3)} s. Drag shrinks with the speed, so it takes away the same share every second and never quite finishes: after 5 s that box still moves at ${velocities(drag, 1)} m/s.`
        : "",
  },
  {
    title: "Wind",
    prompt: "A steady wind blows along +y. How should your rocket program take account of it?",
    predictions: [
      "Change nothing: drag covers it",
      "Add the wind to the velocity once",
      "Find drag from velocity − wind",
    ],
    right: 2,
    lab: "rocket",
    figures: ["above"],
    dial: ["Wind speed (m/s)", 5, 0, 15],
    runs: (windSpeed) => [
      ["Wind", { windSpeed, windHeading: "90" }],
      ["Still air", {}],
    ],
    explain(runs) {
      const [windy, still] = runs.map(({ report }) => tuple(report.exact?.position.slice(0, 2) ?? []));
      return `Drag depends on how fast the air goes past the rocket, so use the velocity relative to the air: drag = −c (v − wind). The push fades as the rocket comes to drift with the wind. It lands at ${windy} m instead of ${still} m.`;
    },
  },
];

/** What an experiment showed. */
interface Finding {
  drawings: Drawing[];
  explanation: string;
  free: () => void;
}

/** Runs a question's experiment. Each of its runs is short, whatever the dial says. */
export function carryOut(question: Question, dial: number): Finding {
  const runs = question.runs(String(dial)).map(([label, params]) => ({ label, ...runAtOnce(question.lab, params) }));
  const [first, ...rivals] = runs;
  const drawings = question.figures.flatMap((figure) => (first ? figureOf(first.experiment, figure, rivals) : []));
  for (const drawing of drawings) drawing.rename(first?.label ?? "");
  const explanation = question.explain(runs);
  for (const { experiment } of runs) experiment.free();
  const free = (): void => {
    for (const drawing of drawings) drawing.free();
  };
  return { drawings, explanation, free };
}
