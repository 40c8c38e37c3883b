import "./steps.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Experiment } from "../core";
import { clamp, fixed } from "../shared/format";
import { useSize } from "../shared/useSize";

const ROW = 24;
/** Browsers cannot scroll much further than this many pixels, so a longer table scrolls faster. */
const LONGEST = 2_000_000;

interface Props {
  experiment: Experiment;
  columns: string[];
  steps: number;
  dt: number;
  step: number;
  onSeek: (step: number) => void;
}

/** Every step of a run. Only the rows in view exist. */
export function StepTable({ experiment, columns, steps, dt, step, onSeek }: Props): VNode {
  const [box, { height }] = useSize<HTMLElement>();
  const [top, setTop] = useState(0);
  const fit = Math.max(1, Math.floor(height / ROW) - 1);
  const hidden = Math.max(0, steps + 1 - fit);
  const pitch = Math.min(ROW, LONGEST / (hidden || 1));
  const first = clamp(top, 0, hidden);
  useLayoutEffect(() => {
    const wanted = clamp(first, step - fit + 1, step);
    setTop(wanted);
    box.current?.scrollTo({ top: wanted * pitch });
  }, [step, fit]);
  const onScroll = ({ currentTarget: { scrollTop } }: { currentTarget: HTMLElement }): void => {
    if (Math.abs(scrollTop - first * pitch) >= 1) setTop(Math.round(scrollTop / pitch));
  };
  const cells = experiment.rows(first, fit);
  const timeDecimals = clamp(1 - Math.floor(Math.log10(dt)), 2, 9);
  const rows = Array.from({ length: cells.length / columns.length }, (_, row) => (
    <tr
      key={row}
      aria-current={first + row === step}
      aria-rowindex={first + row + 2}
      onClick={() => onSeek(first + row)}
    >
      <td>{first + row}</td>
      {columns.map((column, index) => (
        <td key={column}>{fixed(cells[row * columns.length + index] ?? 0, index ? 6 : timeDecimals)}</td>
      ))}
    </tr>
  ));
  return (
    <section class="card steps scrolls" ref={box} aria-label="Table of every step" tabindex={0} onScroll={onScroll}>
      <div style={{ height: `${height + hidden * pitch}px` }}>
        <table aria-rowcount={steps + 2}>
          <thead>
            <tr>
              <th>step</th>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </div>
    </section>
  );
}
