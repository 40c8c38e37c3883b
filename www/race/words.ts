// What the race screen says.

import type { CarView, MoveView, RaceView, Rules, Solution } from "../core";
import type { Job } from "../core/jobs";
import { count, fixed, short, tuple } from "../shared/format";
import { nameOf } from "./cars";

function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

/** A car's line in the standings. */
export function describeCar(car: CarView, rules: Rules): string {
  if (car.status === "waiting") return "not started";
  if (car.status === "crashed") return `crashed on move ${car.moves}`;
  const last = car.record.at(-1);
  if (last?.fate === "crashes") return `crashed, misses ${count(last.missed, "turn")}`;
  if (car.status === "racing")
    return `${rules.laps > 1 ? `lap ${car.lap} of ${rules.laps}, ` : ""}${count(car.moves, "move")}`;
  const moves = rules.fairFinish ? `${fixed(car.time ?? 0, 2)} moves` : count(car.moves, "move");
  return car.place ? `${ordinal(car.place)}, ${moves}` : moves;
}

/** What a choice would do. */
export function describeChoice({ number, velocity, to, fate }: MoveView): string {
  if (number === 0) return `Start at ${tuple(to)}${fate === "blocked" ? ": taken" : ""}`;
  const result = {
    lands: `lands on ${tuple(to)}`,
    crashes: "hits the wall",
    finishes: "finishes",
    blocked: "is blocked by a car",
  };
  return `Velocity ${tuple(velocity)} ${result[fate]}`;
}

/** What came of a car's last turn. */
export function describeTurn(car: CarView): string {
  const name = nameOf(car.player);
  const move = car.record.at(-1);
  if (!move) return `${name} starts at ${tuple(car.position)}.`;
  if (move.fate === "finishes") return `${name} finished in ${count(car.moves, "move")}.`;
  if (move.fate === "lands") return `${name} moved by ${tuple(move.velocity)} to ${tuple(move.to)}.`;
  const where = `the move from ${tuple(move.from)} to ${tuple(move.to)} touches the wall at ${tuple(move.contact ?? [], (value) => short(value, 3))}`;
  const cost = car.status === "crashed" ? "" : ` It restarts after missing ${count(move.missed, "turn")}.`;
  return `${name} crashed: ${where}.${cost}`;
}

/** Who has won, once that is settled. */
export function describeResult({ cars, current }: RaceView): string | undefined {
  const winners = cars.filter(({ place }) => place === 1);
  const [winner] = winners;
  if (!winner) return current === undefined ? (cars.length > 1 ? "Nobody finished." : "Out of the race.") : undefined;
  const verb = winners.length > 1 ? "tie" : cars.length > 1 ? "wins" : "finished";
  return `${winners.map(({ player }) => nameOf(player)).join(" and ")} ${verb} in ${count(winner.moves, "move")}!`;
}

export function describeProgress({ progress }: Job<unknown>): string {
  return progress ? `Thinking ${count(progress, "move")} ahead…` : "Thinking…";
}

export function describePar(solution: Job<Solution>): string {
  const { value, error, progress } = solution;
  if (value) return value.par ? `Par ${value.par.moves}` : "No par: there is no way to the finish";
  return error ?? (progress ? describeProgress(solution) : "");
}
