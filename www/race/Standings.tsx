import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { CarView, Rules } from "../core";
import { signed, tuple } from "../shared/format";
import { CarBadge, nameOf } from "./cars";
import { describeCar, missedAfter } from "./words";

interface Props {
  cars: CarView[];
  rules: Rules;
  shown?: CarView;
  onShow: (car: number) => void;
}

/** Every car, with the finishers first. Choosing one shows its record. */
export function Standings({ cars, rules, shown, onShow }: Props): VNode {
  const rank = ({ place, status }: CarView): number => place ?? (status === "crashed" ? 99 : 50);
  return (
    <ol class="standings" aria-label="Standings">
      {[...cars]
        .sort((a, b) => rank(a) - rank(b))
        .map((car) => (
          <li key={car.player.car}>
            <button type="button" aria-pressed={car === shown} onClick={() => onShow(car.player.car)}>
              <CarBadge car={car.player.car} />
              <span class="grow clip">{nameOf(car.player)}</span>
              <span class="faint">{describeCar(car, rules)}</span>
            </button>
          </li>
        ))}
    </ol>
  );
}

/** A car's moves as a student would write them down. */
export function RecordTable({ car }: { car: CarView }): VNode {
  const start = car.record[0]?.from ?? car.position;
  const rows = useMemo(
    () =>
      car.record.map((move) => {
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
    [car],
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
          {rows}
        </tbody>
      </table>
    </section>
  );
}
