import type { VNode } from "preact";
import type { Report } from "../core";
import type { LabDefinition } from "../lab/definition";
import { ChoiceField, METHODS, MoreFields, NumberField, WorldField } from "../lab/settings";
import { fixed, radians } from "../shared/format";
import { BoxScene } from "./BoxScene";

function Results({ report }: { report?: Report }): VNode {
  const results = report?.results?.lab === "box" ? report.results : undefined;
  const cell = (value: number | undefined, unit: string): VNode => (
    <td>{value === undefined ? "–" : `${fixed(value, 4)} ${unit}`}</td>
  );
  // A box that turns back has gone further than where it ends up.
  const plain = !results || (results.stopped && results.reach[0] === 0);
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th>By steps</th>
          <th>Exact</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{plain ? "Distance to stop" : "Final position"}</th>
          {cell(results?.answer.distance, "m")}
          {cell(report?.exact?.position[0], "m")}
        </tr>
        <tr>
          <th scope="row">Time{results?.stopped !== false && " to stop"}</th>
          {cell(results?.answer.time, "s")}
          {cell(report?.exact?.time, "s")}
        </tr>
      </tbody>
    </table>
  );
}

function Fields(): VNode {
  return (
    <>
      <NumberField name="speed" />
      <NumberField name="friction" />
      <ChoiceField name="method" label="Method" options={METHODS} />
      <MoreFields
        title="More forces"
        names={["mass", "push", "pushAngle", "ropeTension", "ropeAngle", "slope", "drag"]}
      />
      <MoreFields title="Gravity and time" names={["gravity", "dt", "duration", "stopCheck"]}>
        <WorldField />
        <ChoiceField
          name="stopCheck"
          label="Stop check"
          options={[
            ["true", "On"],
            ["false", "Off"],
          ]}
        />
      </MoreFields>
    </>
  );
}

export const BOX: LabDefinition = {
  name: "box",
  title: "Sliding box",
  figures: ["position", "velocity", "acceleration"],
  axis: 0,
  question: 0,
  viewpoint(results) {
    const tilt = results?.lab === "box" ? radians(results.slope) : 0;
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    return { right: [cos, 0, -sin], up: [sin, 0, cos], axes: [0, 2], applied: ["push", "hand"] };
  },
  Scene: BoxScene,
  Results,
  Fields,
};
