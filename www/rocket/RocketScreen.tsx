import type { VNode } from "preact";
import type { Moment, Report } from "../core";
import { LabScreen } from "../lab/LabScreen";
import { PlotView } from "../lab/PlotView";
import type { SceneProps } from "../lab/Stage";
import { ChoiceField, METHODS, MoreFields, NumberField } from "../lab/settings";
import { fixed, tuple } from "../shared/format";
import type { Route } from "../shared/route";
import { Angles } from "./Angles";

function Results({ report }: { report?: Report }): VNode {
  const results = report?.results?.lab === "rocket" ? report.results : undefined;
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
    </>
  );
}

function Scene({ experiment, report, step, onSeek }: SceneProps): VNode {
  return (
    <>
      <PlotView experiment={experiment} figure="side" step={report.results && step} onSeek={onSeek} />
      <PlotView experiment={experiment} figure="above" step={report.results && step} onSeek={onSeek} />
    </>
  );
}

export function RocketScreen({ route }: { route: Route }): VNode {
  return (
    <LabScreen
      name="rocket"
      title="Model rocket"
      params={route.params}
      figures={["height", "speed"]}
      Scene={Scene}
      Results={Results}
    >
      <NumberField name="heading" />
      <NumberField name="pitch" />
      <NumberField name="thrust" />
      <NumberField name="burnTime" />
      <ChoiceField name="method" label="Method" options={METHODS} />
      <MoreFields title="More settings" names={["mass", "drag", "height", "gravity", "dt"]} />
    </LabScreen>
  );
}
