import type { FunctionComponent, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Figure, LabName } from "../core";
import { Button } from "../shared/Button";
import { Choice, type Option, Select } from "../shared/controls";
import { short } from "../shared/format";
import { Playback } from "../shared/Playback";
import type { Params } from "../shared/route";
import { downloadCsv } from "./csv";
import { PlotView } from "./PlotView";
import { StepTable } from "./StepTable";
import type { Finished } from "./useExperiment";

export interface SceneProps extends Finished {
  step: number;
  onSeek: (step: number) => void;
}

interface Props {
  name: LabName;
  params: Params;
  finished: Finished;
  columns: string[];
  figures: Figure[];
  Scene: FunctionComponent<SceneProps>;
}

/** Slow motion scales the clock, never dt. */
const SPEEDS: Option<number>[] = [
  [0.1, "0.1×"],
  [0.25, "0.25×"],
  [1, "1×"],
  [4, "4×"],
];

/** The scene, the plots and the table, all showing one step of one run. */
export function Stage({ name, params, finished, columns, figures, Scene }: Props): VNode {
  const { experiment, report } = finished;
  const { steps, dt, results } = report;
  const [sought, onSeek] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [view, setView] = useState("plots");
  const [saved, setSaved] = useState(1);
  const step = Math.min(sought, steps);
  return (
    <div class="stage">
      <div class="scene">
        <Scene {...finished} step={step} onSeek={onSeek} />
      </div>
      <Playback unit="step" position={step} last={steps} rate={speed / dt} onSeek={onSeek}>
        <span class="clock">
          step {step}, t = <b>{short(step * dt, 7)} s</b>
        </span>
        <Select unlabelled label="Playing speed" options={SPEEDS} value={speed} onChange={setSpeed} />
      </Playback>
      <div class="row">
        <Choice
          unlabelled
          label="View"
          options={[
            ["plots", "Plots"],
            ["table", "Table"],
          ]}
          value={view}
          onChange={setView}
        />
        <span class="grow" />
        <Button icon="download" disabled={!results || saved < 1} onClick={() => downloadCsv(name, params, setSaved)}>
          {saved < 1 ? `${Math.floor(saved * 100)}%` : "CSV"}
        </Button>
      </div>
      <div class="views">
        {view === "table" && results ? (
          <StepTable experiment={experiment} columns={columns} steps={steps} dt={dt} step={step} onSeek={onSeek} />
        ) : (
          figures.map((figure) => (
            <PlotView key={figure} experiment={experiment} figure={figure} step={results && step} onSeek={onSeek} />
          ))
        )}
      </div>
    </div>
  );
}
