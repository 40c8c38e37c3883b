import type { VNode } from "preact";
import type { Report } from "../core";
import { LabScreen } from "../lab/LabScreen";
import { ChoiceField, METHODS, MoreFields, NumberField } from "../lab/settings";
import { fixed } from "../shared/format";
import type { Route } from "../shared/route";
import { BoxScene } from "./BoxScene";

function Results({ report }: { report?: Report }): VNode {
  const results = report?.results?.lab === "box" ? report.results : undefined;
  const cell = (value: number | undefined, unit: string): VNode => (
    <td>{value === undefined ? "–" : `${fixed(value, 4)} ${unit}`}</td>
  );
  const ending = results?.stopped === false ? "" : " to stop";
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
          <th scope="row">Distance{ending}</th>
          {cell(results?.answer.distance, "m")}
          {cell(report?.exact?.position[0], "m")}
        </tr>
        <tr>
          <th scope="row">Time{ending}</th>
          {cell(results?.answer.time, "s")}
          {cell(report?.exact?.time, "s")}
        </tr>
      </tbody>
    </table>
  );
}

export function BoxScreen({ route }: { route: Route }): VNode {
  return (
    <LabScreen
      name="box"
      title="Sliding box"
      params={route.params}
      figures={["position", "velocity", "acceleration"]}
      Scene={BoxScene}
      Results={Results}
    >
      <NumberField name="speed" />
      <NumberField name="friction" />
      <ChoiceField name="method" label="Method" options={METHODS} />
      <MoreFields title="More settings" names={["mass", "gravity", "dt", "duration"]} />
    </LabScreen>
  );
}
