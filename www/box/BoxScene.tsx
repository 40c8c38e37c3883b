import "./box.css";
import type { VNode } from "preact";
import type { SceneProps } from "../lab/definition";
import { arrow } from "../shared/arrow";
import { radians, short } from "../shared/format";
import { useSize } from "../shared/useSize";

const SIDE = 44;
/** How many dots mark the box's place at equal times. */
const DOTS = 20;

/** The box on its floor. The floor is tilted by the slope, and scaled to hold the whole run. */
export function BoxScene({ experiment, report, step, secret }: SceneProps): VNode {
  const [box, { width, height }] = useSize();
  const { results, steps } = report;
  if (results?.lab !== "box") return <div class="card drawing" ref={box} />;
  const [least, greatest] = results.reach;
  const tilt = radians(results.slope);
  const length = Math.max(
    40,
    Math.min((width - Math.min(170, width / 3)) / Math.cos(tilt), (height - 110) / Math.abs(Math.sin(tilt))),
  );
  const along = (x: number): number => ((x - (least + greatest) / 2) / (greatest - least || 1)) * length;
  const at = (step: number): number => experiment.point("position", step)[1] ?? 0;
  const [x, velocity] = [at(step), experiment.point("velocity", step)[1] ?? 0];
  const every = Math.ceil(steps / DOTS) || 1;
  const dots = Array.from({ length: step / every + 1 }, (_, index) => `M${along(at(index * every))} -5v0`);
  const tension = experiment.working(step).old.forces[4] ?? [0, 0, 0];
  const taut = Math.hypot(...tension);
  const reach = results.topSpeed ? (velocity / results.topSpeed) * 75 : 0;
  return (
    <div class="card drawing slope" ref={box}>
      <svg
        role="img"
        aria-label={secret ? "The box on its floor" : `The box is at ${short(x)} m, moving at ${short(velocity)} m/s.`}
      >
        <g transform={`translate(${width / 2} ${height / 2 + 40}) rotate(${-results.slope})`}>
          <rect class="floor" x={-2000} width={4000} height={2000} />
          <g class="metres">
            {results.marks
              .filter((_, index) => length > 50 * results.marks.length || index % 2 === 0)
              .map((mark) => (
                <g key={mark} transform={`translate(${along(mark)})`}>
                  <path class="stroke" d="M0 0v7" />
                  <text y={21}>{short(mark)} m</text>
                </g>
              ))}
          </g>
          <path class="stroke strobe" d={dots.join("")} />
          <g transform={`translate(${along(x)})`}>
            {taut > 0 && (
              <path
                class="stroke rope"
                d={`M0 ${-SIDE / 2}l${(tension[0] / taut) * 90} ${(-tension[2] / taut) * 90}`}
              />
            )}
            <rect class="crate" x={-SIDE / 2} y={-SIDE} width={SIDE} height={SIDE - 1} rx={3} />
            <g class="velocity">
              <path class="stroke" d={arrow([0, -SIDE - 12], [reach, -SIDE - 12], 9)} />
              <text class="halo" y={-SIDE - 24}>
                v{!secret && ` = ${short(velocity)} m/s`}
              </text>
            </g>
          </g>
        </g>
      </svg>
    </div>
  );
}
