import "./free-body.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Instant, Vec3, XY } from "../core";
import { arrow } from "../shared/arrow";
import { Toggle } from "../shared/controls";
import { clamp, short, tuple } from "../shared/format";
import { useSize } from "../shared/useSize";

/** How a scene's forces are to be drawn. */
export interface Viewpoint {
  /** The directions that point right and up on the screen. */
  right: Vec3;
  up: Vec3;
  /** Which of x, y and z there are in this scene. */
  axes: number[];
  /** What the applied force is called, and the body that its third-law partner acts on. */
  applied: [name: string, partner: string];
}

/** The other five forces in the core's order, each with the body that its partner acts on. */
const FORCES: [name: string, partner: string][] = [
  ["weight", "planet"],
  ["normal", "floor"],
  ["friction", "floor"],
  ["tension", "rope"],
  ["drag", "air"],
];

export function forceName(index: number, { applied }: Pick<Viewpoint, "applied">): string {
  return (FORCES[index - 1] ?? applied)[0];
}

interface Arrow {
  index: number;
  label: string;
  /** On the screen, in newtons. */
  force: XY;
}

/** Where a label lies. */
type Span = [left: number, right: number, row: number];

interface StarProps {
  arrows: Arrow[];
  /** The body, in pixels. */
  at: XY;
  /** Pixels to a newton. */
  scale: number;
  width: number;
  /** The labels so far, which later ones keep clear of. */
  labelled: Span[];
}

/** Arrows from one body. Those that point the same way are set side by side. */
function Star({ arrows, at, scale, width, labelled }: StarProps): VNode {
  return (
    <>
      {arrows.map(({ index, label, force: [x, y] }, order) => {
        const size = Math.hypot(x, y) || 1;
        const [dx, dy] = [x / size, y / size];
        const alike = arrows
          .slice(0, order)
          .filter(({ force }) => force[0] * dx + force[1] * dy > 0.96 * Math.hypot(...force)).length;
        const aside = 14 * (alike % 2 ? -1 : 1) * Math.ceil(alike / 2);
        const [left, top] = [at[0] - dy * aside, at[1] + dx * aside];
        const reach = Math.max(size * scale, 12) + 5;
        const span = label.length * 6.5;
        // An upright arrow's label goes on the side away from any arrow that leans beside it.
        const beside = arrows.find(({ force }) => force[1] * y > 0 && Math.abs(force[0]) > 0.3 * Math.hypot(...force));
        const lean = Math.abs(dx) < 0.35 && !alike ? -(beside?.force[0] ?? 0) : dx * 40 + left - at[0];
        const before = 0.5 - Math.sign(lean) / 2;
        const wanted = left + dx * reach - span * before;
        const start = clamp(wanted, 2, width - span - 2);
        // A label with no room beyond a level arrow goes above it.
        const raised = Math.abs(start - wanted) > 5 && Math.abs(dy) < 0.35;
        let row = top + dy * (reach + 5) + (raised ? -10 : 4);
        while (labelled.some(([from, to, other]) => from < start + span && start < to && Math.abs(other - row) < 13))
          row += dy < 0 ? -4 : 4;
        labelled.push([start - 10, start + span + 10, row]);
        return (
          <g key={index} style={{ color: `var(--pen-${(index * 3 + 3) % 7})` }}>
            <path class="stroke" d={arrow([left, top], [left + x * scale, top + y * scale], 7)} />
            <text class="halo" x={start + span / 2} y={row} text-anchor="middle">
              {label}
            </text>
          </g>
        );
      })}
    </>
  );
}

interface Props {
  instant: Instant;
  viewpoint: Viewpoint;
  /** Leaves out the net force and the acceleration, for the student to work out. */
  secret?: boolean;
  /** Whether the third-law partners are shown at first. */
  partners?: boolean;
}

/** A free-body diagram, to scale. */
export function FreeBody({ instant: { forces, motion, mass }, viewpoint, secret, partners }: Props): VNode {
  const [box, { width, height }] = useSize();
  const [showsComponents, showComponents] = useState(false);
  const [showsPartners, showPartners] = useState(Boolean(partners));
  const { right, up, axes, applied } = viewpoint;
  const along = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const seen = (vector: Vec3): XY => [along(vector, right), -along(vector, up)];
  const parts = (vector: Vec3): string =>
    tuple(
      axes.map((axis) => vector[axis] ?? 0),
      (value) => short(value, 3),
    );
  const [, , acceleration, net] = motion;
  const acting = forces
    .map((force, index) => ({ force, index, size: Math.hypot(...force) }))
    .filter(({ size }) => size > 1e-9);
  const largest = Math.max(...acting.map(({ size }) => size), Math.hypot(...net), 1e-9);
  const columns = showsPartners ? 2 : 1;
  // The scale moves in steps, so that a force is seen to grow and shrink.
  const scale =
    Math.max(10, Math.min(height / 2 - 18, width / columns / 2 - 40)) /
    1.4 ** Math.ceil(Math.log(largest) / Math.log(1.4));
  const centre = (column: number): XY => [(width * (column + 0.5)) / columns, height / 2];
  const frame = { scale, width, labelled: [] };
  const own = acting.map(({ force, index, size }) => ({
    index,
    force: seen(force),
    label: `${forceName(index, viewpoint)} ${showsComponents ? parts(force) : short(size, 3)} N`,
  }));
  const legs = ({ force }: { force: Vec3 }): string => {
    const corner = seen([force[0], axes.length > 2 ? force[1] : 0, 0]);
    return `M0 0L${corner.map((part) => part * scale)}L${seen(force).map((part) => part * scale)}`;
  };
  const [netX, netY] = seen(net);
  return (
    <section class={showsPartners ? "card free-body paired" : "card free-body"} aria-label="Free-body diagram">
      <div class="row small">
        <Toggle checked={showsComponents} onChange={showComponents}>
          Components
        </Toggle>
        <Toggle checked={showsPartners} onChange={showPartners}>
          Third-law partners
        </Toggle>
      </div>
      <div class="drawing" ref={box}>
        <svg role="img" aria-label={own.map(({ label }) => label).join(", ") || "No forces"}>
          <g transform={`translate(${centre(0)})`}>
            {!secret && <path class="stroke net" d={arrow([0, 0], [netX * scale, netY * scale], 9)} />}
            {showsComponents && <path class="stroke legs" d={acting.map(legs).join("")} />}
            <circle r={4} />
          </g>
          <g>
            <Star arrows={own} at={centre(0)} {...frame} />
          </g>
          {showsPartners && (
            <g class="partners">
              <Star
                at={centre(1)}
                {...frame}
                arrows={own.map(({ index, force: [x, y] }) => ({
                  index,
                  force: [-x, -y],
                  label: `on the ${(FORCES[index - 1] ?? applied)[1]}`,
                }))}
              />
            </g>
          )}
        </svg>
      </div>
      <p class="small">
        {secret ? (
          "Work out the net force and the acceleration."
        ) : (
          <>
            <span class="net-key">Net force F</span> = {parts(net)} N<br />a = F / {short(mass)} kg ={" "}
            <b>{parts(acceleration)} m/s²</b>
          </>
        )}
      </p>
    </section>
  );
}
