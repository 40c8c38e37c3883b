import type { VNode } from "preact";
import type { Reach } from "../core";
import { Label, polyline } from "./Paper";

/** How far a car can get on a track that cannot be finished. */
export function ReachMark({ reach: { rows, furthest } }: { reach: Reach }): VNode {
  return (
    <g class="stranded">
      <path d={rows.map(polyline).join("")} />
      <Label at={furthest} size={0.9}>
        no further
      </Label>
    </g>
  );
}
