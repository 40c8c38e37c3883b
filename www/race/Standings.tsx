import type { VNode } from "preact";
import type { CarView, Rules } from "../core";
import { CarBadge, nameOf } from "./cars";
import { describeCar } from "./words";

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
