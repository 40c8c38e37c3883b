import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CarView, MoveView } from "../core";
import { Button } from "../shared/Button";
import { count, signed, tuple } from "../shared/format";
import { nameOf } from "./cars";

/** A longer record shows only this many of its latest moves until the rest are asked for, or every turn would be slow. */
const LATEST = 24;

function row({ number, change, velocity, to, fate, missed }: MoveView): VNode {
  const crash = missed ? `miss ${missed}` : "crash";
  return (
    <tr key={number}>
      <td>{number}</td>
      <td>{tuple(change, signed)}</td>
      <td>{tuple(velocity)}</td>
      <td>{fate === "lands" ? tuple(to) : fate === "finishes" ? "finish" : crash}</td>
    </tr>
  );
}

/** A car's moves as a student would write them down. */
export function RecordTable({ car }: { car: CarView }): VNode {
  const start = car.record[0]?.from ?? car.position;
  const [whole, showWhole] = useState(false);
  const earlier = whole ? 0 : Math.max(car.record.length - LATEST, 0);
  const rows = useMemo(() => car.record.slice(earlier).map(row), [car, earlier]);
  return (
    <section class="record scrolls" tabindex={0} aria-label={`${nameOf(car.player)}’s record`}>
      <table>
        <thead>
          <tr>
            <th>Move</th>
            <th>Change</th>
            <th>Velocity</th>
            <th>Position</th>
          </tr>
        </thead>
        <tbody>
          {car.status !== "waiting" && (
            <tr>
              <td>start</td>
              <td />
              <td>(0, 0)</td>
              <td>{tuple(start)}</td>
            </tr>
          )}
          {earlier > 0 && (
            <tr>
              <td colSpan={4}>
                <Button onClick={() => showWhole(true)}>Show {count(earlier, "earlier move")}</Button>
              </td>
            </tr>
          )}
          {rows}
        </tbody>
      </table>
    </section>
  );
}
