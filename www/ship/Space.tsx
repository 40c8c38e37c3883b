import type { Ref, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Label } from "../board/Paper";
import type { Challenge, Flight, Fortune, XY } from "../core";
import { FreeBody, type Viewpoint } from "../lab/FreeBody";
import { arrow } from "../shared/arrow";
import { Button } from "../shared/Button";
import { fixed, tuple } from "../shared/format";
import { useSignal } from "../shared/signal";
import type { Control, Held } from "./useControls";

const VIEWPOINT: Viewpoint = { right: [1, 0, 0], up: [0, 1, 0], axes: [0, 1], applied: ["thrust", "exhaust"] };
const ENDINGS: Record<Fortune, string> = {
  flying: "",
  won: "You did it",
  wrecked: "You hit the rock",
  adrift: "You drifted away",
};
const BUTTONS: [Control, string][] = [
  ["left", "↺ Left"],
  ["engine", "Thrust"],
  ["right", "Right ↻"],
];

interface Props {
  flight: Flight;
  challenge: Challenge;
  held: Held;
  /** The Thrust button. */
  engine: Ref<HTMLButtonElement>;
  onRestart: () => void;
}

/** The ship in flight. The clock runs only while something is moving. */
export function Space({ flight, challenge, held, engine, onRestart }: Props): VNode {
  const holding = useSignal(held);
  const [paused, setPaused] = useState(false);
  const [{ view, from }, show] = useState(() => ({ view: flight.fly(0, 0, false), from: flight }));
  const { instant, heading, dots, circles, space, progress, fortune } =
    from === flight ? view : flight.fly(0, 0, false);
  const [[x, y], [vx, vy], [ax, ay]] = instant.motion;
  const running = fortune === "flying" && (holding.length > 0 || (!paused && Boolean(vx || vy || ax || ay)));
  useEffect(() => {
    if (!running) return;
    setPaused(false);
    let before = performance.now();
    let frame = requestAnimationFrame(function tick(time: number): void {
      const is = (control: Control): number => Number(held.value.includes(control));
      // After a long gap, as in a hidden tab, the ship waits and does not leap.
      const seconds = Math.min(Math.max(time - before, 0) / 1000, 0.1);
      before = time;
      show({ view: flight.fly(seconds, is("left") - is("right"), is("engine") > 0), from: flight });
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [flight, running]);

  // The two often point the same way, so each is named on its own `side`.
  const vector = (name: string, [dx, dy]: XY, side: 1 | -1): VNode | false => {
    const size = Math.hypot(dx, dy);
    return (
      size > 0.3 && (
        <g class={name}>
          <path class="stroke" d={arrow([0, 0], [dx, dy], 1.8)} />
          <Label at={[dx + (dx * 6 - dy * 5 * side) / size, dy + (dy * 2.5 + dx * 1.8 * side) / size]} size={2.4}>
            {name}
          </Label>
        </g>
      )
    );
  };
  const [width, height] = space;
  return (
    <div class="stage">
      <div class="card drawing space">
        <svg
          role="img"
          aria-label="The ship in space. Its numbers are below."
          viewBox={`${-width} ${-height} ${2 * width} ${2 * height}`}
        >
          <g transform="scale(1 -1)">
            <rect class="void" x={-width} y={-height} width={2 * width} height={2 * height} />
            {circles.map(([x, y, radius], index) => (
              <g
                key={`${x} ${y}`}
                class={challenge === "rock" ? "rock" : index < progress || fortune === "won" ? "ring good" : "ring"}
              >
                <circle cx={x} cy={y} r={radius} />
                <Label at={[x, y]} size={3.5}>
                  {challenge === "gates"
                    ? index < progress
                      ? "✓"
                      : index + 1
                    : challenge === "rock"
                      ? `${fixed(Math.abs(progress) * 100)}%`
                      : "stop"}
                </Label>
              </g>
            ))}
            <path class="stroke dots" d={dots.map((dot) => `M${dot}h0`).join("")} />
            <g transform={`translate(${x} ${y})`}>
              <g transform={`rotate(${heading})`}>
                <path class="stroke heading" d={arrow([0, 0], [9, 0], 1.4)} />
                <path class="hull" d="M3.2 0-2.2 2.2-1.2 0-2.2-2.2z" />
              </g>
              {vector("thrust", [ax * 1.3, ay * 1.3], 1)}
              {vector("velocity", [vx, vy], -1)}
            </g>
          </g>
        </svg>
        <div role="status">
          {fortune !== "flying" && (
            <div class="float top">
              <b>
                {ENDINGS[fortune]} after {fixed(instant.time, 1)} s.
              </b>
              <Button primary onClick={onRestart}>
                Fly again
              </Button>
            </div>
          )}
        </div>
      </div>
      <div class="cockpit">
        <div class="stack">
          <div class="row actions">
            {BUTTONS.map(([control, label]) => {
              const release = (): void => held.hold(control, false);
              return (
                <button
                  key={control}
                  ref={control === "engine" ? engine : undefined}
                  type="button"
                  class={holding.includes(control) ? "primary" : undefined}
                  onPointerDown={() => held.hold(control, true)}
                  onPointerUp={release}
                  onPointerLeave={release}
                  onKeyDown={({ key }) => (key === " " || key === "Enter") && held.hold(control, true)}
                  onKeyUp={release}
                  onBlur={release}
                  onContextMenu={(event) => event.preventDefault()}
                >
                  {label}
                </button>
              );
            })}
          </div>
          <p class="readout">
            <span>
              Heading <b>{fixed(heading)}°</b>
            </span>
            <span>
              Position <b>{tuple([x, y])} m</b>
            </span>
            <span>
              Velocity <b>{tuple([vx, vy], (value) => fixed(value, 1))} m/s</b>
            </span>
          </p>
          <div class="row">
            <Button icon={paused ? "play" : "pause"} disabled={!running && !paused} onClick={() => setPaused(!paused)}>
              {paused ? "Go on" : "Pause"}
            </Button>
            <Button icon="again" onClick={onRestart}>
              Start again
            </Button>
          </div>
        </div>
        <FreeBody instant={instant} viewpoint={VIEWPOINT} />
      </div>
    </div>
  );
}
