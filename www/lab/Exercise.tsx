import "./steps.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Experiment, Marking, Vec3 } from "../core";
import { Button } from "../shared/Button";
import { exact } from "../shared/format";
import { forceName, type Viewpoint } from "./FreeBody";

const FEEDBACK: Record<Marking, string> = {
  right: "Right.",
  unreadable: "Type a number, without its unit.",
  tooRounded: "Close. Give more digits, so that it can be told from a slip.",
  sign: "The size is right, but check the sign: which way does it point?",
  addedSizes: "You added the sizes. Forces that point opposite ways have opposite signs.",
  forceLeftOut: "One force is missing from your sum.",
  timesMass: "You multiplied by the mass. a = F / m.",
  notDivided: "That is the force. Divide it by the mass.",
  changeOnly: "That is the change in this step. Add it to the old value.",
  missingHalf: "You left out the ½.",
  missingDt: "A dt is missing. Check each term against the formula.",
  otherMethod: "That is the other method’s answer. Use every term of this formula, and no more.",
  accelerationSign: "Check the sign of the acceleration.",
  wrong: "Not yet. Put each number in the formula again.",
};

export const NO_ANSWERS: string[] = ["", "", "", ""];

interface Props {
  experiment: Experiment;
  step: number;
  dt: number;
  axis: number;
  viewpoint: Pick<Viewpoint, "applied">;
  /** The answers that have been handed in for checking. */
  answers: string[];
  onAnswers: (answers: string[]) => void;
}

/** One step by hand: the net force, the acceleration, and the next position and velocity. */
export function Exercise({ experiment, step, dt, axis, viewpoint, answers, onAnswers }: Props): VNode {
  const [typed, setTyped] = useState(answers);
  const { method, old, new: next } = experiment.working(step);
  if (method === "rk4") return <p>An RK4 step is too long to do by hand. Choose Verlet or Euler.</p>;
  const of = (vector: Vec3): number => vector[axis] ?? 0;
  const name = "xyz"[axis];
  const forces = old.forces.flatMap((force, index) =>
    Math.abs(of(force)) > 1e-12 ? `${forceName(index, viewpoint)} ${exact(of(force))} N` : [],
  );
  const [a, newA] = [exact(of(old.motion[2])), exact(of(next.motion[2]))];
  const questions = [
    "Net force F (N)",
    "Acceleration a = F / m (m/s²)",
    `Next ${name} = ${name} + v dt${method === "verlet" ? " + ½ a dt²" : ""} (m)`,
    `Next v = v + ${method === "verlet" ? "½ (a + a new)" : "a"} dt (m/s)`,
  ];
  return (
    <>
      <p>
        At step {step}, along {name}: {name} = <b>{exact(of(old.motion[0]))} m</b>, v ={" "}
        <b>{exact(of(old.motion[1]))} m/s</b>, m = <b>{exact(old.mass)} kg</b> and dt = <b>{dt} s</b>. The forces are{" "}
        <b>{forces.join(", ") || "none"}</b>.
        {method === "verlet" && ` One step later, a new ${a === newA ? "is the same as a" : `= ${newA} m/s²`}.`}
        {method === "verlet" &&
          step > 0 &&
          old.forces[5]?.some(Boolean) &&
          " Verlet finds the drag from the velocity one step before."}
      </p>
      <div class="exercise">
        {questions.map((question, index) => {
          const marking =
            answers[index] && answers[index] === typed[index]
              ? experiment.mark(step, axis, index, answers[index])
              : undefined;
          return (
            <div key={question}>
              <label>
                {question}
                <input
                  type="text"
                  autocomplete="off"
                  maxLength={24}
                  value={typed[index]}
                  onInput={({ currentTarget }) =>
                    setTyped(typed.map((old, at) => (at === index ? currentTarget.value : old)))
                  }
                  onChange={() => onAnswers(typed)}
                />
              </label>
              <p class={marking === "right" ? "good" : "bad"} role="status">
                {marking && FEEDBACK[marking]}
              </p>
            </div>
          );
        })}
      </div>
      <div class="row">
        <Button primary onClick={() => onAnswers(typed)}>
          Check
        </Button>
      </div>
    </>
  );
}
