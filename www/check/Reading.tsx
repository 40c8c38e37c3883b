import type { VNode } from "preact";
import type { Experiment, Figure, Judgement, LabName, Role } from "../core";
import { useOwned } from "../core/useOwned";
import { PlotCard } from "../plot/PlotCard";
import { Button } from "../shared/Button";
import { type Option, Select } from "../shared/controls";
import { count, exact } from "../shared/format";
import { ROLES } from "./words";

const OPTIONS = Object.entries(ROLES) as Option<Role>[];
const FIGURES: Record<LabName, [Figure, Role, Role][]> = {
  box: [["position", "time", "x"]],
  rocket: [
    ["height", "time", "z"],
    ["above", "x", "y"],
  ],
};

/** One record's number for a role, if it has one. */
function cellOf([, cells]: Judgement["records"][number], role: Role): number | undefined {
  return cells.find(([own]) => own === role)?.[1];
}

interface PlotProps {
  experiment: Experiment;
  records: Judgement["records"];
  figure: [Figure, Role, Role];
}

function Overlay({ experiment, records, figure: [figure, ...roles] }: PlotProps): VNode {
  const drawing = useOwned(() => {
    const points = records.map((record) => roles.map((role) => cellOf(record, role) ?? Number.NaN));
    const drawing = experiment.figure(figure);
    drawing.rename("Right");
    drawing.dots(
      "Yours",
      Float64Array.from(points.filter((point) => point.every((value) => Math.abs(value) < 1e12)).flat()),
    );
    return drawing;
  }, [experiment, records]);
  return <PlotCard name={figure} drawing={drawing} />;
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
    (role) => role !== "other" && records.some((record) => cellOf(record, role) !== undefined),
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
      <div class="plots">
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
            .map((record) => (
              <tr key={record[0]}>
                <td>{record[0]}</td>
                {roles.map((role) => {
                  const value = cellOf(record, role);
                  return <td key={role}>{value !== undefined && exact(value)}</td>;
                })}
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}
