import "./lab.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { labLayout } from "../core";
import type { Params } from "../shared/route";
import type { LabDefinition } from "./definition";
import { Laws } from "./Laws";
import { Stage, type Staging } from "./Stage";
import { Heading, Settings } from "./settings";
import { useExperiment } from "./useExperiment";

interface Props {
  lab: LabDefinition;
  params: Params;
  /** Without this, the settings are locked. */
  onParams?: (params: Params) => void;
  staging?: Staging;
  /** Shown at the top of the panel, in place of the lab's name. */
  children?: ComponentChildren;
}

/** What the box and the rocket share: settings, a run, a stage and a panel. */
export function LabScreen({ lab, params, onParams, staging, children }: Props): VNode {
  const layout = useMemo(() => labLayout(lab.name), [lab]);
  const finished = useExperiment(lab.name, params);
  const report = finished?.report;
  return (
    <main class="screen lab">
      <Stage lab={lab} params={params} finished={finished} layout={layout} staging={staging} />
      <section class="panel" aria-label="Results and settings" tabindex={onParams ? undefined : 0}>
        {children ?? <Heading title={lab.title} params={params} onParams={onParams} />}
        {!staging?.secret && (
          <section class="results stack" aria-label="Results">
            <lab.Results report={report} />
          </section>
        )}
        <Settings fields={layout.fields} params={params} problems={report?.problems ?? []} onParams={onParams}>
          <lab.Fields />
        </Settings>
        {!staging?.secret && report?.explanation && <p class="note small">{report.explanation}</p>}
        {!staging && <Laws />}
      </section>
    </main>
  );
}
