import "./teach.css";
import type { VNode } from "preact";
import { useJob } from "../core/jobs";
import { labNamed } from "../lab/labs";
import { useExperiment } from "../lab/useExperiment";
import { Choice } from "../shared/controls";
import { type Route, setParams } from "../shared/route";
import { useSignal } from "../shared/signal";
import { type Assignment, idOf } from "../task/assignment";
import { AssignmentForm } from "./AssignmentForm";
import { HandIns } from "./HandIns";
import { Outputs } from "./Outputs";
import { asSet, assignmentDesk } from "./saved";

export function TeachScreen({ route: { params } }: { route: Route }): VNode {
  const desk = assignmentDesk();
  const form = useSignal(desk);
  const assignment = asSet(form);
  const isRace = form.activity === "race";
  const problems = useExperiment(labNamed(form.lab).name, isRace ? undefined : form.params)?.report.problems ?? [];
  const solution = useJob("solve", isRace ? [form.course] : undefined);
  const marking = "h" in params || "hand-ins" in params;
  const tooLongByHand = form.activity === "lab" && form.byHand && form.params.method === "rk4";
  const fault =
    problems[0]?.message ??
    solution.error ??
    (solution.value?.reach && "This track has no way to the finish, so a race on it cannot be scored.") ??
    (tooLongByHand ? "An RK4 step is too long to do by hand. Choose Verlet or Euler." : undefined);
  return (
    <main class={marking ? "screen lab teach whole" : "screen lab teach"}>
      <div class="stage">
        <div class="row">
          <Choice
            unlabelled
            label="Task"
            options={[
              [false, "Set an assignment"],
              [true, "Read hand-ins"],
            ]}
            value={marking}
            onChange={(on) => setParams("teach", on ? { "hand-ins": "" } : {})}
          />
        </div>
        <div class="card text">
          {marking ? (
            <HandIns ownId={idOf(assignment)} linked={params.h} />
          ) : (
            <AssignmentForm
              form={form}
              problems={problems}
              set={(change: Partial<Assignment>) => desk.save({ ...form, ...change })}
            />
          )}
        </div>
      </div>
      {!marking && (
        <div class="panel">
          <h2>Give it out</h2>
          <Outputs assignment={assignment} fault={fault} />
        </div>
      )}
    </main>
  );
}
