// What the pens draw on the race's board.
import "./marks.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Label, polyline } from "../board/Paper";
import type { CarView, MoveView, Par, XY } from "../core";
import { arrow } from "../shared/arrow";
import { signed } from "../shared/format";
import { carColour, carShape } from "./cars";

/** How many of a car's latest moves are drawn at full strength. */
const FRESH = 4;
/** How many dots are numbered, shared among all the cars. Older ones are plain, or a long race would be slow to draw. */
const NUMBERED = 96;
const DOT = 0.36;

function cross([x, y]: XY, size: number): string {
  return `M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`;
}

function arrows(moves: MoveView[]): string {
  const one = ({ from, to, fate, contact }: MoveView): string =>
    fate === "crashes" && contact ? polyline([from, contact]) : arrow(from, to, 0.36, DOT);
  return moves.map(one).join("");
}

function Dots({ moves }: { moves: MoveView[] }): VNode {
  return (
    <>
      {moves.map(
        ({ number, to: [x, y], fate }) =>
          fate !== "crashes" && (
            <g key={number} class="dot" transform={`translate(${x} ${y}) scale(.04 -.04)`}>
              <circle r={DOT / 0.04} />
              <text y={4}>{number}</text>
            </g>
          ),
      )}
    </>
  );
}

/** A car's moves as arrows with numbered dots. Older moves fade, and so do the cars that are not in focus. */
export function Trail({ car, cars, focused }: { car: CarView; cars: number; focused: boolean }): VNode {
  const { record, player } = car;
  const drawn = useMemo(() => {
    const [old, fresh] = [record.slice(0, -FRESH), record.slice(-FRESH)];
    const numbered = FRESH - Math.floor(NUMBERED / cars);
    const plain = old.slice(0, numbered).map(({ to, fate }) => (fate === "crashes" ? "" : `M${to}h0`));
    return (
      <>
        <path class="stroke arrows" d={arrows(fresh)} />
        <g class="old">
          <path class="stroke arrows" d={arrows(old)} />
          <path class="stroke points" d={plain.join("")} />
          <Dots moves={old.slice(numbered)} />
        </g>
        <Dots moves={fresh} />
        {record.map((move) => move.fate === "crashes" && <Crash key={move.number} move={move} />)}
      </>
    );
  }, [cars, record.map(({ to, fate }) => to + fate).join(), String(record[0]?.from)]);
  return (
    <g class={focused ? "trail" : "trail dim"} style={carColour(player.car)}>
      {drawn}
    </g>
  );
}

/** The exact point of contact, and the rest of the move that was never made. */
export function Crash({ move: { contact, to } }: { move: MoveView }): VNode | null {
  if (!contact) return null;
  return (
    <g class="crash">
      <path class="stroke dashed" d={polyline([contact, to])} />
      <circle cx={contact[0]} cy={contact[1]} r={0.45} />
      <path class="stroke" d={cross(contact, 0.2)} />
    </g>
  );
}

export function Car({ car, current }: { car: CarView; current: boolean }): VNode | null {
  if (car.status !== "racing") return null;
  const [x, y] = car.position;
  return (
    <g class="car" style={carColour(car.player.car)} transform={`translate(${x} ${y}) scale(.42 -.42)`}>
      {current && <circle r={1.9} />}
      <path d={carShape(car.player.car)} />
    </g>
  );
}

/** A velocity as an arrow with its x and y legs. Their labels keep clear of the points within reach. */
export function Legs({ move: { from, to, velocity }, reach }: { move: MoveView; reach: MoveView[] }): VNode {
  const [vx, vy] = velocity;
  const beyond = (axis: 0 | 1, side: number, start: number): number =>
    side * Math.max(side * start, ...reach.map(({ to }) => side * to[axis]));
  const [across, up] = [vx < 0 ? -1 : 1, vy < 0 ? 1 : -1];
  return (
    <g class="legs">
      <path class="stroke dashed" d={polyline([from, [to[0], from[1]], to])} />
      <path class="stroke bold" d={arrow(from, to, 0.45, 0.3)} />
      {vx !== 0 && (
        <Label at={[(from[0] + to[0]) / 2, beyond(1, up, from[1]) + 0.75 * up]} size={0.68}>
          x {signed(vx)}
        </Label>
      )}
      {vy !== 0 && (
        <Label at={[beyond(0, across, to[0]) + 1.15 * across, (from[1] + to[1]) / 2]} size={0.68}>
          y {signed(vy)}
        </Label>
      )}
    </g>
  );
}

/** The points within reach. Those that mean a crash are crosses. */
export function Reach({ choices }: { choices: MoveView[] }): VNode {
  return (
    <g class="reach">
      {choices.map(({ to, fate }, index) =>
        fate === "crashes" ? (
          <path key={index} class="stroke" d={cross(to, 0.17)} />
        ) : (
          fate !== "blocked" && <circle key={index} class={fate} cx={to[0]} cy={to[1]} r={0.24} />
        ),
      )}
    </g>
  );
}

/** The point that the next click or key would choose. */
export function Pencil({ at: [x, y] }: { at: XY }): VNode {
  return <circle class="pencil" cx={x} cy={y} r={0.44} />;
}

/** The best line, as a ghost. */
export function Ghost({ par: { start, velocities } }: { par: Par }): VNode {
  return (
    <g class="ghost">
      <path class="stroke" d={`M${start}l${velocities.join(" ")}`} />
      <path class="stroke points" d={`M${start}${velocities.map((velocity) => `m${velocity}h0`).join("")}`} />
      <Label at={[start[0] - 1.6, start[1]]} size={0.6}>
        best line
      </Label>
    </g>
  );
}

/** What a review would have done instead. */
export function Better({ move: { from, to } }: { move: MoveView }): VNode {
  return (
    <g class="better">
      <path class="stroke bold" d={arrow(from, to, 0.45, 0.3)} />
      <circle class="pencil" cx={to[0]} cy={to[1]} r={0.3} />
      <Label at={[to[0], to[1] + 0.8]} size={0.68}>
        better
      </Label>
    </g>
  );
}

/** Where the car would stand after each move of the hardest braking. */
export function Braking({ moves }: { moves: MoveView[] }): VNode {
  const last = moves.at(-1);
  return (
    <g class="braking">
      <path class="stroke dashed" d={moves.map(({ from, to, contact }) => polyline([from, contact ?? to])).join("")} />
      <path class="stroke points" d={moves.map(({ to, contact }) => (contact ? "" : `M${to}h0`)).join("")} />
      {last?.fate === "crashes" && <Crash move={last} />}
    </g>
  );
}
