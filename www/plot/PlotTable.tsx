import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Drawing, Plot } from "../core";
import { Choice } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { useLagging } from "../shared/frame";

/** Enough rows to fill a small window. The rest follow a frame later. */
const FIRST_ROWS = 25;

interface Props {
  plot: Plot;
  drawing: Drawing;
  onClose: () => void;
}

/** The numbers behind a plot, one line at a time. */
export function PlotTable({ plot: { headings }, drawing, onClose }: Props): VNode {
  const readouts = useMemo(() => drawing.readouts(), [drawing]);
  const lines = [...new Set(readouts.map(({ line }) => line))];
  const [shown, show] = useState(lines[0]);
  const whole = useLagging(shown, undefined) === shown;
  return (
    <Dialog title={`${headings[1]} against ${headings[0]}`} onClose={onClose}>
      <Choice unlabelled label="Line" options={lines.map((line) => [line, line])} value={shown} onChange={show} />
      <section class="readouts scrolls" tabindex={0} aria-label="Values">
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {readouts
              .filter(({ line }) => line === shown)
              .slice(0, whole ? undefined : FIRST_ROWS)
              .map(({ values: [across, up] }, index) => (
                <tr key={index}>
                  <td>{across}</td>
                  <td>{up}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </section>
    </Dialog>
  );
}
