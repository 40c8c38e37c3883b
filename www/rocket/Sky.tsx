import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { polyline } from "../board/Paper";
import type { Vec3, XY } from "../core";
import type { SceneProps } from "../lab/definition";
import { arrow } from "../shared/arrow";
import { Button } from "../shared/Button";
import { clamp, short } from "../shared/format";
import { useSize } from "../shared/useSize";

/** How many points draw the path. */
const POINTS = 48;
const MARGIN = 22;

/** The flight in three dimensions. Dragging or the buttons turn it. */
export function Sky({ experiment, report, step, secret }: SceneProps): VNode {
  const [box, { width, height }] = useSize();
  const [[turn, tilt], setAngles] = useState<XY>([-0.45, 0.4]);
  const { results, steps } = report;
  const at = (steps: number[]): Vec3[] => {
    const parts = experiment.positions(Uint32Array.from(steps));
    return steps.map((_, index) => [parts[3 * index], parts[3 * index + 1], parts[3 * index + 2]] as Vec3);
  };
  const scene = useMemo(() => {
    if (results?.lab !== "rocket" || width === 0) return undefined;
    const path = at(Array.from({ length: POINTS + 1 }, (_, index) => Math.round(steps * (index / POINTS) ** 1.3)));
    const { apex, burnout, answer, wind, shot, marks } = results;
    const [[left = 0, ...xs], [front = 0, ...ys]] = marks;
    const [right, back] = [xs.at(-1) ?? left, ys.at(-1) ?? front];
    const [sin, cos, rise, depth] = [Math.sin(turn), Math.cos(turn), Math.cos(tilt), Math.sin(tilt)];
    const seen = (at: Vec3): XY => [at[0] * cos - at[1] * sin, -at[2] * rise - (at[0] * sin + at[1] * cos) * depth];
    const corners: Vec3[] = [
      [left, front, 0],
      [right, front, 0],
      [right, back, 0],
      [left, back, 0],
    ];
    const all = [...path, ...corners].map(seen);
    const [[x0, x1], [y0, y1]] = [0, 1].map((axis) =>
      [Math.min, Math.max].map((end) => end(...all.map((point) => point[axis] ?? 0))),
    ) as [XY, XY];
    const scale = Math.min((width - 4 * MARGIN) / (x1 - x0 || 1), (height - 2 * MARGIN) / (y1 - y0 || 1));
    const pixel = (point: Vec3): XY => {
      const [x, y] = seen(point);
      return [
        Math.round(10 * (width / 2 + (x - (x0 + x1) / 2) * scale)) / 10,
        Math.round(10 * (height / 2 + (y - (y0 + y1) / 2) * scale)) / 10,
      ];
    };
    const line = (...points: Vec3[]): string => polyline(points.map(pixel));
    const label = (text: string, point: Vec3, dot: boolean = true): VNode => (
      <g transform={`translate(${pixel(point)})`}>
        {dot && <circle r={3} />}
        <text class="halo" x={6} y={dot ? -4 : 12}>
          {text}
        </text>
      </g>
    );
    const windSpeed = Math.hypot(...wind);
    const [windX, windY] = seen(wind).map((part) => (part / windSpeed) * 24) as XY;
    const grid = [
      ...marks[0].map((x) => line([x, front, 0], [x, back, 0])),
      ...marks[1].map((y) => line([left, y, 0], [right, y, 0])),
    ];
    const drawn = (
      <>
        <path class="ground" d={`${line(...corners)}z`} />
        <path class="grid strong" d={grid.join("")} />
        <g class="faint">
          <path
            class="stroke"
            d={arrow(pixel([0, 0, 0]), pixel([right, 0, 0]), 6) + arrow(pixel([0, 0, 0]), pixel([0, back, 0]), 6)}
          />
          {label(`x ${short(right)} m`, [right, 0, 0], false)}
          {label(`y ${short(back)} m`, [0, back, 0], false)}
          <path class="stroke shadow" d={line(...path.map(([x, y]): Vec3 => [x, y, 0]))} />
        </g>
        {shot && <g class="bad">{label("◎ target", shot.at)}</g>}
        <path class="stroke flight" d={line(...path)} />
        {burnout && label("burnout", burnout.position)}
        {apex.time > 0 && label(secret ? "apex" : `apex ${short(apex.position[2], 3)} m`, apex.position)}
        {label("landing", answer.landing.position)}
        {windSpeed > 0 && (
          <g class="good" transform={`translate(42 ${height - 40})`}>
            <path class="stroke flight" d={arrow([-windX, -windY], [windX, windY], 8)} />
            <text class="halo" x={-34} y={32}>
              wind {short(windSpeed, 3)} m/s
            </text>
          </g>
        )}
      </>
    );
    return { drawn, pixel };
  }, [report, secret, width, height, turn, tilt]);
  const [[x, y, z] = [0, 0, 0]] = at([step]);
  const [here = [0, 0], below = here] = scene ? [scene.pixel([x, y, z]), scene.pixel([x, y, 0])] : [];
  const drag = ({ buttons, movementX, movementY }: PointerEvent): void => {
    if (buttons === 1)
      setAngles(([turn, tilt]) => [turn + movementX / 120, clamp(tilt + movementY / 160, 0, Math.PI / 2)]);
  };
  return (
    <div class="card drawing sky" ref={box} onPointerMove={drag}>
      <svg role="img" aria-label="The flight in three dimensions. The results give its burnout, apex and landing.">
        {scene?.drawn}
      </svg>
      <svg class="cursor" aria-hidden="true">
        <path class="stroke shadow" d={polyline([here, below])} />
        <circle cx={here[0]} cy={here[1]} r={6} />
      </svg>
      <div class="row">
        <Button icon="back" label="Turn the view left" onClick={() => setAngles([turn - 0.3, tilt])} />
        <Button icon="forward" label="Turn the view right" onClick={() => setAngles([turn + 0.3, tilt])} />
        <Button icon="up" label="Tilt the view" onClick={() => setAngles([turn, tilt > 1.3 ? 0 : tilt + 0.39])} />
      </div>
    </div>
  );
}
