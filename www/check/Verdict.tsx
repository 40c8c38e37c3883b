import type { VNode } from "preact";
import type { Difference, Judgement } from "../core";
import type { LabDefinition } from "../lab/definition";
import { Equations } from "../lab/Equations";
import { exact } from "../shared/format";
import { NEEDS, READINGS, ROLES, SLIPS, VERDICTS } from "./words";

function FirstDifference({ difference, lab, dt }: { difference: Difference; lab: LabDefinition; dt: number }): VNode {
  const { line, step, role, theirs, right, working } = difference;
  const axis = "xyz".indexOf(role.at(-1) ?? "");
  return (
    <>
      <p>
        {line ? `Line ${line} is the first that differs. ` : "It first goes wrong here. "}
        {Number.isNaN(right)
          ? "No run ends there."
          : `At step ${step} the ${ROLES[role]} should be ${exact(right)}, and your program has ${exact(theirs)}.`}
      </p>
      {step > 0 && axis >= 0 && <Equations working={working} dt={dt} axis={axis} viewpoint={lab.viewpoint()} />}
    </>
  );
}

export function Verdict({ judgement, lab, dt }: { judgement: Judgement; lab: LabDefinition; dt: number }): VNode {
  const { verdict, causes, readings, complete, need, difference } = judgement;
  const reading = readings.length
    ? `with ${readings.map((id) => READINGS[id]).join(", and ")}`
    : "as the lesson is written";
  return (
    <>
      <div class={`stack ${{ correct: "praise", unclear: "note" }[verdict as string] ?? "fault"}`} role="status">
        <h2>
          {VERDICTS[verdict]}
          {verdict === "correct" && !complete && ", as far as it goes"}
          {causes.length > 1 && ": one of these"}
        </h2>
        {verdict === "correct" && (
          <p>
            It matches to every digit printed, {reading}.
            {!complete && " Print the last step too, to check how it ends."}
          </p>
        )}
        {causes.map((cause) => (
          <p key={cause}>
            <b>{SLIPS[cause][0]}.</b> {SLIPS[cause][1]}
          </p>
        ))}
        {verdict === "unexplained" && <p>Check that your program uses the same numbers as the settings here.</p>}
        {need && <p>{NEEDS[need]}</p>}
      </div>
      {difference && <FirstDifference difference={difference} lab={lab} dt={dt} />}
    </>
  );
}
