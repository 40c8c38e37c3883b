import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../shared/controls";
import type { Params } from "../shared/route";
import { listOf, recordOf } from "../shared/shape";
import type { LabDefinition, SceneProps } from "./definition";
import { Equations } from "./Equations";
import { Exercise, NO_ANSWERS } from "./Exercise";

/** The hand calculations so far, by step, component and settings. */
export const NO_CALCULATIONS = recordOf(listOf(""));
type Calculations = typeof NO_CALCULATIONS;

interface Props extends SceneProps {
  lab: LabDefinition;
  params: Params;
  byHand: boolean;
  answers: Calculations;
  onAnswers: (answers: Calculations) => void;
}

/** The step under the cursor, one component at a time: worked out, or left to work out `byHand`. */
export function StepWork({ lab, params, byHand, answers, onAnswers, experiment, report, step }: Props): VNode {
  const [axis, setAxis] = useState(lab.axis);
  const viewpoint = lab.viewpoint(report.results);
  const from = Math.min(step, Math.max(report.steps - 1, 0));
  const key = `${from} ${axis} ${new URLSearchParams(params)}`;
  const shared = { dt: report.dt, axis, viewpoint };
  return (
    <section class="card text scrolls" tabindex={0} aria-label="The working">
      <div class="row">
        <h3 class="grow">
          From step {from} to step {from + 1}
        </h3>
        {viewpoint.axes.length > 2 && (
          <Choice
            label="Component"
            options={viewpoint.axes.map((at) => [at, "xyz"[at] ?? ""])}
            value={axis}
            onChange={setAxis}
          />
        )}
      </div>
      {byHand ? (
        <Exercise
          key={key}
          experiment={experiment}
          step={from}
          {...shared}
          answers={answers[key] ?? NO_ANSWERS}
          onAnswers={(given) => onAnswers({ ...answers, [key]: given })}
        />
      ) : (
        <Equations working={experiment.working(from)} {...shared} />
      )}
    </section>
  );
}
