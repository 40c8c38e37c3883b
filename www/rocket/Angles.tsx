import "./rocket.css";
import type { VNode } from "preact";
import type { XY } from "../core";
import { arrow } from "../shared/arrow";
import { radians, short } from "../shared/format";

interface DialProps {
  x: number;
  degrees?: number;
  name: string;
  from: string;
  axes: [string, string];
}

/** An angle, drawn anticlockwise from an axis that points right. */
function Dial({ x, degrees, name, from, axes }: DialProps): VNode {
  const turn = (degrees ?? 45) % 360;
  const towards = (radius: number): XY => [radius * Math.cos(radians(turn)), -radius * Math.sin(radians(turn))];
  return (
    <g transform={`translate(${x} 36)`}>
      <path class="stroke" d={`M-20 0H0V20${arrow([0, 0], [32, 0], 5)}${arrow([0, 0], [0, -31], 5)}`} />
      <text x={26} y={13}>
        {axes[0]}
      </text>
      <text x={-12} y={-24}>
        {axes[1]}
      </text>
      <g class="angle">
        <path d={`M0 0H16A16 16 0 ${Number(Math.abs(turn) > 180)} ${Number(turn < 0)} ${towards(16)}z`} />
        <path class="stroke" d={arrow([0, 0], towards(29), 6)} />
        <text x={40} y={-10}>
          {name} {degrees !== undefined && `${short(degrees)}°`}
        </text>
      </g>
      <text x={40} y={5}>
        {from}
      </text>
    </g>
  );
}

/** What heading and pitch mean, with their current values. */
export function Angles({ aim }: { aim?: XY }): VNode {
  return (
    <svg
      class="angles"
      viewBox="0 0 330 66"
      role="img"
      aria-label="Heading turns anticlockwise from the x axis, seen from above. Pitch is measured up from the ground."
    >
      <Dial x={31} degrees={aim?.[0]} name="heading" from="turns from +x" axes={["x", "y"]} />
      <Dial x={196} degrees={aim?.[1]} name="pitch" from="up from ground" axes={["", "z"]} />
    </svg>
  );
}
