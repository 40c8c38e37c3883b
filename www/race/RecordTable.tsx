import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CarView } from "../core";
import { Button } from "../shared/Button";
import { count, signed, tuple } from "../shared/format";
import { nameOf } from "./cars";
import { missedAfter } from "./words";

/** A longer record shows only this many of its latest moves until the rest are asked for, or every turn would be slow. */
const LATEST = 24;

/** A car's moves as a student would write them down. */
export function RecordTable({ car }: { car: CarView }): VNode {
  const start = car.record[0]?.from ?? car.position;
  const [whole, showWhole] = useState(false);
  const earlier = whole ? 0 : Math.max(car.record.length - LATEST, 0);
  const rows = useMemo(
    () =>
      car.record.slice(earlier).map((move) => {
        const missed = missedAfter(car, move);
        return (
          <tr key={move.number}>
            <td>{move.number}</td>
            <td>{tuple(move.change, signed)}</td>
            <td>{tuple(move.velocity)}</td>
            <td>
              {move.fate === "lands"
                ? tuple(move.to)
                : move.fate === "finishes"
                  ? "finish"
                  : missed
                    ? `miss ${missed}`
                    : "crash"}
            </td>
          </tr>
        );
      }),
    [car, earlier],
  );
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
