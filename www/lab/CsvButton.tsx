import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LabName } from "../core";
import { Button } from "../shared/Button";
import { download } from "../shared/download";
import type { Params } from "../shared/route";
import { pause, withExperiment } from "./useExperiment";

const ROWS_AT_A_TIME = 400;

/** Saves a run's table. It has a run of its own and pauses often, so the page can carry on meanwhile. */
function downloadCsv(name: LabName, params: Params, onProgress: (share: number) => void): Promise<void> {
  return withExperiment(name, params, async ({ experiment, report: { steps } }) => {
    const parts: Blob[] = [];
    for (let from = 0; from <= steps; await pause()) {
      const lines: string[] = [];
      for (const until = performance.now() + 25; from <= steps && performance.now() < until; from += ROWS_AT_A_TIME) {
        lines.push(experiment.csv(from, ROWS_AT_A_TIME));
      }
      parts.push(new Blob(lines));
      onProgress(from / (steps + 1));
    }
    await download(`${name}.csv`, new Blob(parts, { type: "text/csv" }));
  });
}

/** Saves a run's table, and shows how far it has got. */
export function CsvButton({ name, params, disabled }: { name: LabName; params: Params; disabled: boolean }): VNode {
  const [saved, setSaved] = useState(1);
  return (
    <Button icon="download" disabled={disabled || saved < 1} onClick={() => downloadCsv(name, params, setSaved)}>
      {saved < 1 ? `${Math.floor(saved * 100)}%` : "CSV"}
    </Button>
  );
}
