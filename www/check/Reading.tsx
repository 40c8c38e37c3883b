import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Experiment, Figure, Judgement, LabName, Role } from "../core";
import { exact } from "../lab/Equations";
import { Button } from "../shared/Button";
import { type Option, Select } from "../shared/controls";
import { count } from "../shared/format";
import { PlotSvg } from "../shared/PlotSvg";
import { useSize } from "../shared/useSize";
import { ROLES } from "./words";

const OPTIONS = Object.entries(ROLES) as Option<Role>[];
const FIGURES: Record<LabName, [Figure, Role, Role][]> = {
  box: [["position", "time", "x"]],
  rocket: [
    ["height", "time", "z"],
    ["above", "x", "y"],
  ],
};

interface PlotProps {
  experiment: Experiment;
  records: Judgement["records"];
  figure: [Figure, Role, Role];
}

function Overlay({ experiment, records, figure: [figure, ...roles] }: PlotProps): VNode {
  const [box, { width, height }] = useSize();
  const plot = useMemo(() => {
    const points = records.map(([, cells]) => roles.map((role) => new Map(cells).get(role) ?? Number.NaN));
    const drawing = experiment.figure(figure);
    drawing.rename("Right");
    drawing.dots(
      "Yours",
      Float64Array.from(points.filter((point) => point.every((value) => Math.abs(value) < 1e12)).flat()),
    );
    return drawing.draw(width, height);
  }, [experiment, records, width, height]);
  return (
    <div class="card drawing plot" ref={box}>
      <PlotSvg plot={plot} />
    </div>
  );
}

interface Props {
  lab: LabName;
  judgement: Judgement;
  experiment?: Experiment;
  onColumns: (columns: Role[]) => void;
}

/** How the text was read: its columns, its numbers over the right run, and its first and last records. */
export function Reading({
  lab,
  judgement: { columns, example, records, count: total, need },
  experiment,
  onColumns,
}: Props): VNode {
  const roles = OPTIONS.map(([role]) => role).filter(
    (role) => role !== "other" && records.some(([, cells]) => new Map(cells).has(role)),
  );
  return (
    <>
      <h3>How your text was read: {count(total, "record")}</h3>
      <div class="row ends columns">
        {columns.map((role, index) => (
          <Select
            key={index}
            label={`Column ${index + 1} (${exact(example[index] ?? 0)})`}
            options={OPTIONS}
            value={role}
            onChange={(chosen) =>
              onColumns(columns.map((old, at) => (at === index ? chosen : old === chosen ? "other" : old)))
            }
          />
        ))}
        {need === "columns" && <Button onClick={() => onColumns(columns)}>These are right</Button>}
      </div>
      <div class="overlays">
        {experiment &&
          FIGURES[lab].map((figure) => (
            <Overlay key={figure[0]} experiment={experiment} records={records} figure={figure} />
          ))}
      </div>
      <table>
        <thead>
          <tr>
            <th>line</th>
            {roles.map((role) => (
              <th key={role}>{ROLES[role]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {records
            .filter((_, index) => index < 3 || index === records.length - 1)
            .map(([line, cells]) => (
              <tr key={line}>
                <td>{line}</td>
                {roles.map((role) => (
                  <td key={role}>{new Map(cells).has(role) && exact(new Map(cells).get(role) ?? 0)}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}
