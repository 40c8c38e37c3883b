import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Moment, Report } from "../core";
import type { LabDefinition } from "../lab/definition";
import { ChoiceField, FormContext, METHODS, MoreFields, NumberField, WorldField } from "../lab/settings";
import { Button } from "../shared/Button";
import { Fault } from "../shared/controls";
import { fixed, radians, tuple } from "../shared/format";
import { Angles } from "./Angles";
import { Sky } from "./Sky";

function Results({ report }: { report?: Report }): VNode {
  const results = report?.results?.lab === "rocket" ? report.results : undefined;
  const shot = results?.shot;
  const row = (name: string, moment: Moment | undefined, minor?: boolean): VNode => (
    <tr class={minor ? "minor" : undefined}>
      <th scope="row">{name}</th>
      <td>{moment ? fixed(moment.time, 3) : "–"}</td>
      <td>{moment ? tuple(moment.position, (value) => fixed(value, 3)) : "–"}</td>
    </tr>
  );
  return (
    <>
      <table class="small">
        <thead>
          <tr>
            <td />
            <th>Time (s)</th>
            <th>Position x, y, z (m)</th>
          </tr>
        </thead>
        <tbody>
          {row("Last step", results?.answer.lastStep)}
          {row("Landing", results?.answer.landing)}
          {row(report?.converged ? "Converged" : "Exact", report?.exact)}
          {row("Apex", results?.apex, true)}
          {row("Burnout", results?.burnout, true)}
        </tbody>
      </table>
      <Angles aim={results?.aim} />
      {shot && (
        <p class={shot.hit ? "praise" : "note"} role="status">
          {shot.hit ? "A hit! " : `Land within ${shot.radius} m of ${tuple(shot.at.slice(0, 2))} m. `}
          You are {fixed(shot.off, 1)} m from the target.
        </p>
      )}
    </>
  );
}

/** A place that the lesson's rocket can reach. */
function randomTarget(): Record<string, string> {
  const [distance, bearing] = [80 + 200 * Math.random(), 2 * Math.PI * Math.random()];
  return { targetX: (distance * Math.cos(bearing)).toFixed(), targetY: (distance * Math.sin(bearing)).toFixed() };
}

function Fields(): VNode {
  const { params, problems, set } = useContext(FormContext);
  return (
    <>
      <Fault>{problems.find(({ field }) => field.startsWith("target"))?.message}</Fault>
      <div class="row actions">
        <Button onClick={() => set(randomTarget())}>
          {params.targetX ? "New target" : "Challenge: land on a target"}
        </Button>
        {params.targetX && <Button onClick={() => set({ targetX: undefined, targetY: undefined })}>No target</Button>}
      </div>
      <NumberField name="heading" />
      <NumberField name="pitch" />
      <NumberField name="thrust" />
      <ChoiceField name="method" label="Method" options={METHODS} />
      <MoreFields title="Air and wind" names={["drag", "windSpeed", "windHeading", "dragPower"]}>
        <ChoiceField
          name="dragPower"
          label="Drag grows as"
          options={[
            ["1", "v"],
            ["2", "v²"],
            ["3", "v³"],
          ]}
        />
      </MoreFields>
      <MoreFields title="Burn, mass, gravity and time" names={["burnTime", "mass", "height", "gravity", "dt"]}>
        <WorldField />
      </MoreFields>
    </>
  );
}

export const ROCKET: LabDefinition = {
  name: "rocket",
  title: "Model rocket",
  figures: ["side", "above", "height", "speed"],
  axis: 2,
  question: 2,
  viewpoint(results) {
    const heading = results?.lab === "rocket" ? radians(results.aim[0]) : 0;
    return {
      right: [Math.cos(heading), Math.sin(heading), 0],
      up: [0, 0, 1],
      axes: [0, 1, 2],
      applied: ["thrust", "exhaust"],
    };
  },
  Scene: Sky,
  Results,
  Fields,
};
