import "./lab.css";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Figure, type LabName, labLayout, type Report } from "../core";
import { Button } from "../shared/Button";
import { type Params, setParams } from "../shared/route";
import { type SceneProps, Stage } from "./Stage";
import { type Form, FormContext } from "./settings";
import { useExperiment } from "./useExperiment";

interface Props {
  name: LabName;
  title: string;
  params: Params;
  figures: Figure[];
  Scene: FunctionComponent<SceneProps>;
  Results: FunctionComponent<{ report?: Report }>;
  /** The form. */
  children: ComponentChildren;
}

/** What the box and the rocket share: settings in the address, a run, a stage and a panel. */
export function LabScreen({ name, title, params, figures, Scene, Results, children }: Props): VNode {
  const { fields, columns } = useMemo(() => labLayout(name), [name]);
  const finished = useExperiment(name, params);
  const set = (setting: string, value?: string): void => {
    const { [setting]: _, ...others } = params;
    setParams(name, value === undefined ? others : { ...params, [setting]: value });
  };
  const form: Form = { fields, params, problems: finished?.report.problems ?? [], set };
  return (
    <main class="screen lab">
      {finished ? (
        <Stage name={name} params={params} finished={finished} columns={columns} figures={figures} Scene={Scene} />
      ) : (
        <div class="stage">
          <p class="message" role="status">
            Working through the steps…
          </p>
        </div>
      )}
      <div class="panel">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <Button icon="again" disabled={Object.keys(params).length === 0} onClick={() => setParams(name, {})}>
            Reset
          </Button>
        </div>
        <section class="results stack" aria-label="Results">
          <Results report={finished?.report} />
        </section>
        <FormContext.Provider value={form}>
          <div class="fields stack ruled">{children}</div>
        </FormContext.Provider>
        {finished?.report.explanation && <p class="note small">{finished.report.explanation}</p>}
      </div>
    </main>
  );
}
