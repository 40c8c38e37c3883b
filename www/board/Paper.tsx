// A track on graph paper, in squares with y upwards.
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Segment, XY } from "../core";
import { arrow } from "../shared/arrow";

interface Layout {
  width: number;
  height: number;
  walls: XY[][];
  start?: Segment;
  finish?: Segment;
}

export function polyline(points: XY[]): string {
  return points.length ? `M${points.join(" ")}` : "";
}

function wallsPath({ walls }: Layout): string {
  return walls.map((ring) => `${polyline(ring)}z`).join("");
}

function gridPath({ width, height }: Layout, every: number): string {
  let path = "";
  for (let x = 0; x <= width; x += every) path += `M${x} 0V${height}`;
  for (let y = 0; y <= height; y += every) path += `M0 ${y}H${width}`;
  return path;
}

/** The walls drawn are the very corners that the core tests. */
export function Paper({ layout }: { layout: Layout }): VNode {
  const hatch = useId();
  const { width, height, start, finish } = layout;
  const walls = wallsPath(layout);
  const ground = walls && `M0 0H${width}V${height}H0z${walls}`;
  return (
    <g>
      <pattern id={hatch} width={1} height={1} patternUnits="userSpaceOnUse">
        <path class="hatch" d="M0 0l1 1M-.5 .5l1 1M.5-.5l1 1" />
      </pattern>
      <rect class="road" width={width} height={height} />
      <path class="ground" d={ground} />
      <path fill={`url(#${hatch})`} fill-rule="evenodd" d={ground} />
      <path class="grid" d={gridPath(layout, 1)} />
      <path class="grid strong" d={gridPath(layout, 5)} />
      {start && String([...start].sort()) !== String([...(finish ?? [])].sort()) && <Start line={start} />}
      {finish && <Finish line={finish} />}
      <path class="wall" d={walls} />
    </g>
  );
}

function Start({ line }: { line: Segment }): VNode {
  const [[x, y] = [0, 0]] = [...line].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const level = line[0][1] === line[1][1];
  return (
    <g class="start-line">
      <path d={polyline(line)} />
      <Label at={level ? [x - 1.6, y] : [x, y + 0.7]} size={0.7}>
        START
      </Label>
    </g>
  );
}

/** Chequers that begin exactly on the line, and an arrow for the way to cross it. */
function Finish({ line: [[x0, y0], [x1, y1]] }: { line: Segment }): VNode {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const angle = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  return (
    <g class="finish" transform={`translate(${x0} ${y0}) rotate(${angle})`}>
      <path class="chequers" d={`M0 .25H${length}M.5 .75H${length}`} />
      <path class="way stroke" d={arrow([length / 2, 1.4], [length / 2, 3], 0.6)} />
    </g>
  );
}

/** A small picture of a track. */
export function Thumbnail({ layout }: { layout: Layout }): VNode {
  const { width, height, finish } = layout;
  return (
    <svg class="thumbnail" viewBox={`0 ${-height} ${width} ${height}`} aria-hidden="true">
      <g transform="scale(1 -1)">
        <path class="outline" d={wallsPath(layout)} />
        {finish && <path class="flag" d={polyline(finish)} />}
      </g>
    </svg>
  );
}

/** Upright text on the sheet. `size` is in squares. */
export function Label({ at: [x, y], size, children }: { at: XY; size: number; children: ComponentChildren }): VNode {
  return (
    <text class="label halo" y={4} transform={`translate(${x} ${y}) scale(${size / 12} ${-size / 12})`}>
      {children}
    </text>
  );
}
