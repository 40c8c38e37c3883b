// The races that this browser keeps, and the one that this tab has open.
import { builtinCourse, newRace, type Player, type Vector, viewRace } from "../core";
import { attempt } from "../shared/attempt";
import { Desk, once } from "../shared/desk";
import { Shelf } from "../shared/storage";

export type Mode = "guided" | "paper";

export interface SavedRace {
  code: string;
  mode: Mode;
  /** In the paper lesson: the velocity that has been written down and not yet plotted. */
  recorded?: Vector;
}

export const races = new Shelf<SavedRace>("race", ({ code }) => !attempt(() => viewRace(code, 0)).error);

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 16);
}

const NEWCOMER: Player[] = [{ name: "", car: 0, driver: "person" }];

export const raceDesk: () => Desk<SavedRace> = once(
  () => new Desk(races, () => ({ code: newRace(builtinCourse(0) ?? "", NEWCOMER, randomSeed()), mode: "guided" })),
);

/** How many races are kept. Starting one more lets the oldest go. */
const MOST_RACES = 30;

/** Sets the open race aside, and opens another in the same way of playing. */
export function startRace(code: string): void {
  const desk = raceDesk();
  for (const { id, value } of races.list()) if (viewRace(value.code, 0).turns === 0) races.remove(id);
  for (const { id } of races.list().slice(MOST_RACES - 1)) races.remove(id);
  desk.open({ code, mode: desk.value.mode });
  desk.save(desk.value);
}
