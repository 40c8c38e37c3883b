import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Drawing, Plot, XY } from "../core";
import { clamp } from "../shared/format";

/** One of a row of points that can be read off a plot. */
export interface Cursor {
  index: number;
  last: number;
  /** Where that point is, in the plot's values. */
  at: XY;
  text: string;
  seek: (index: number) => void;
  /** The point nearest to a place, on a plot with this many pixels to each unit. */
  nearest: (place: XY, scale: XY) => number;
}

/** A cursor over the points of every line in a drawing, if it has any. */
export function useOwnCursor(drawing: Drawing | undefined): Cursor | undefined {
  const readouts = useMemo(() => drawing?.readouts() ?? [], [drawing]);
  const [sought, seek] = useState(0);
  const last = readouts.length - 1;
  const index = Math.min(sought, last);
  const readout = readouts[index];
  const nearest: Cursor["nearest"] = ([x, y], [across, up]) => {
    const gaps = readouts.map(({ at }) => Math.hypot((at[0] - x) * across, (at[1] - y) * up));
    return gaps.indexOf(Math.min(...gaps));
  };
  return (
    readout && { index, last, at: readout.at, text: `${readout.line} (${readout.values.join(", ")})`, seek, nearest }
  );
}

/** The marker over a plot, moved by pointer or by key. */
export function PlotCursor({ plot: { origin, scale, rows, headings }, cursor }: { plot: Plot; cursor: Cursor }): VNode {
  const { index, last, at, text, seek, nearest } = cursor;
  const onPointer = ({ buttons, offsetX, offsetY }: PointerEvent): void => {
    if (buttons === 1) seek(nearest([(offsetX - origin[0]) / scale[0], (offsetY - origin[1]) / scale[1]], scale));
  };
  const onKey = (event: KeyboardEvent): void => {
    const leap = Math.ceil(last / 20);
    const by = { ArrowRight: 1, ArrowLeft: -1, ArrowUp: leap, ArrowDown: -leap, End: last, Home: -last }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    seek(clamp(index + by, 0, last));
  };
  const [left, top] = [origin[0] + at[0] * scale[0], origin[1] + at[1] * scale[1]];
  return (
    <div
      class="drawing reader"
      role="slider"
      tabIndex={0}
      aria-label={`${headings[1]} against ${headings[0]}`}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={index}
      aria-valuetext={text}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onKeyDown={onKey}
    >
      <svg class="cursor" aria-hidden="true">
        <path d={`M${left} ${rows[0]}V${rows[1]}`} />
        <circle cx={left} cy={top} r={4.5} />
        <text x={5} y={rows[1] + 30}>
          {text}
        </text>
      </svg>
    </div>
  );
}
