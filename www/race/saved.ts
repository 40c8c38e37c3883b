// The races that this browser keeps, and the one that this tab has open.

import { builtinCourses, findRace, newRace, type Player, placeCar, type Vector, viewCourse, viewRace } from "../core";
import { Desk } from "../shared/desk";
import { once } from "../shared/once";
import { hashOf, setParams } from "../shared/route";
import { DAMAGED, listOf, shaped } from "../shared/shape";
import { Shelf } from "../shared/storage";

export type Mode = "guided" | "paper";

export interface SavedRace {
  code: string;
  mode: Mode;
  /** In the paper lesson: the velocity that has been written down and not yet plotted. */
  recorded?: Vector;
  /** The code in the address that this race was opened from. */
  link?: string;
}

export const races = new Shelf<SavedRace>("race", (race) => {
  const { code, recorded } = shaped({ code: "", mode: "", link: "", recorded: listOf(0) }, race);
  if (!findRace(code) || (race.recorded && recorded.length !== 2)) throw new Error(DAMAGED);
});

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 16);
}

const NEWCOMER: Player[] = [
  { name: "", car: 0, driver: "person" },
  { name: "", car: 1, driver: "learner" },
];

export const raceDesk: () => Desk<SavedRace> = once(
  () => new Desk(races, () => ({ code: newRace(builtinCourses()[0] ?? "", NEWCOMER, randomSeed()), mode: "guided" })),
);

/** How many finished races are kept, and how many unfinished ones. One more lets the oldest of its kind go. */
const MOST_RACES = 30;

/** Sets the open race aside, and opens another in the same way of playing. */
export function startRace(code: string, link?: string): void {
  const desk = raceDesk();
  // The new race is one of the unfinished.
  const kept = { over: 0, unfinished: 1 };
  for (const { id, value } of races.list()) {
    const { turns, current } = viewRace(value.code);
    if (turns === 0 || ++kept[current === undefined ? "over" : "unfinished"] > MOST_RACES) races.remove(id);
  }
  desk.open({ code, mode: desk.value.mode, link });
  desk.save(desk.value);
  if (!link) setParams("race", {});
}

/** A race on a course for as many of the last race's players as it has room for. */
function raceOn(course: string): string {
  const players = viewRace(raceDesk().value.code, 0).cars.map(({ player }) => player);
  const isPerson = ({ driver }: Player): number => Number(driver === "person");
  players.sort((a, b) => isPerson(b) - isPerson(a));
  return newRace(course, players.slice(0, viewCourse(course).room), randomSeed());
}

/** Opens the code of a race, or of a course. */
export function openCode(code: string, link?: string): void {
  startRace(findRace(code) ?? raceOn(code), link);
}

/** Goes to a race on a course. Someone who is alone is put on the line, ready to move. */
export function raceAtOnce(course: string): void {
  const race = raceOn(course);
  const { cars, choices } = viewRace(race);
  const middle = cars.filter(({ player }) => player.driver === "person").length === 1 && choices[choices.length >> 1];
  startRace(middle ? placeCar(race, ...middle.to) : race);
  location.hash = hashOf("race");
}
