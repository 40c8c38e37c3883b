// A person's turn: where the pencil is, and what mouse, touch and keys do with it.
import { useState } from "preact/hooks";
import type { BoardHandlers } from "../board/Board";
import {
  type CarView,
  checkPoint,
  checkVelocity,
  type MoveView,
  moveCar,
  placeCar,
  type RaceView,
  type XY,
} from "../core";
import { attempt } from "../shared/attempt";
import type { SavedRace } from "./saved";

/** The letters that sit on the keyboard as the nine changes sit on the paper. */
const LETTERS = ["q", "w", "e", "a", "s", "d", "z", "x", "c"];

export interface Turn {
  /** Picking a start place, choosing among the points shown, or the two halves of the paper lesson. */
  phase: "place" | "choose" | "record" | "plot";
  car: CarView;
  choices: MoveView[];
  pencil: XY;
  /** The choice under the pencil, where choices are shown. */
  aimed?: MoveView;
  /** Whether the pencil has been moved since the turn began. */
  stirred: boolean;
  /** Why the last try was refused. */
  slip?: string;
  aim: (point: XY) => void;
  /** A click goes at once. A touch aims first, and goes when it is repeated. */
  pick: (point: XY, touch: boolean) => void;
  go: () => void;
  /** Writes down a new velocity. Returns whether it was allowed. */
  record: (x: string, y: string) => boolean;
  rewrite: () => void;
  board: BoardHandlers;
}

function same(a: XY, b: XY): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

function gap(a: XY, b: XY): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function useTurn(
  saved: SavedRace,
  view: RaceView,
  save: (race: SavedRace) => void,
  onFinish: (moves: number) => void,
): Turn | undefined {
  // What was aimed at belongs to one moment of one race, and lapses with it.
  const [held, hold] = useState<{ saved?: SavedRace; pencil?: XY; slip?: string }>({});
  const own = held.saved === saved ? held : {};
  const car = view.cars[view.current ?? -1];
  if (car?.player.driver !== "person") return undefined;

  const { choices } = view;
  const { code, recorded } = saved;
  const phase = car.status === "waiting" ? "place" : saved.mode === "guided" ? "choose" : recorded ? "plot" : "record";
  const shown = phase === "place" || phase === "choose" ? choices : [];
  const free = shown.filter(({ fate }) => fate !== "blocked");
  const resting = phase === "place" ? free[free.length >> 1] : shown.find(({ change }) => same(change, [0, 0]));
  const pencil = own.pencil ?? resting?.to ?? car.position;
  const choiceAt = (point: XY): MoveView | undefined => shown.find(({ to }) => same(to, point));

  const aim = (point: XY): void => {
    if (!own.pencil || !same(point, pencil)) hold({ saved, pencil: point, slip: own.slip });
  };
  const submit = (next: () => SavedRace, point?: XY): boolean => {
    const { value, error } = attempt(next);
    if (value) save(value);
    else hold({ saved, pencil: point, slip: error });
    return !error;
  };
  const goTo = (point: XY): void => {
    const velocity = phase === "plot" ? recorded : choiceAt(point)?.velocity;
    if (!velocity) return;
    const allowed = submit(() => {
      if (phase === "plot") checkPoint(code, ...velocity, ...point);
      return {
        ...saved,
        recorded: undefined,
        code: phase === "place" ? placeCar(code, ...point) : moveCar(code, ...velocity),
      };
    }, point);
    if (allowed && choices.some(({ to, fate }) => fate === "finishes" && same(to, point))) onFinish(car.moves + 1);
  };
  const pick = (point: XY, touch: boolean): void =>
    touch && !(own.pencil && same(point, pencil)) ? aim(point) : goTo(point);
  /** The point that a pointer means. A finger is allowed to be further off than a mouse. */
  const pointNear = (place: XY, reach: number): XY | undefined => {
    if (phase === "plot") return [Math.round(place[0]), Math.round(place[1])];
    const [nearest] = shown.map(({ to }) => to).sort((a, b) => gap(a, place) - gap(b, place));
    return nearest && gap(nearest, place) <= reach ? nearest : undefined;
  };

  const board: BoardHandlers = {
    onHover(place) {
      const point = pointNear(place, 0.9);
      if (point) aim(point);
    },
    onTap(place, touch) {
      const point = pointNear(place, touch ? 2.5 : 0.9);
      if (point) pick(point, touch);
      else if (phase === "record") hold({ saved, slip: "Write down the new velocity first. Then plot the point." });
    },
    onArrow([dx, dy]) {
      const next: XY = [pencil[0] + dx, pencil[1] + dy];
      if (phase === "plot" || choiceAt(next)?.fate === "lands" || (phase === "choose" && choiceAt(next))) aim(next);
      else if (phase === "place") {
        const ahead = free.map(({ to }) => to).filter(([x, y]) => (x - pencil[0]) * dx + (y - pencil[1]) * dy > 0);
        aim(ahead.sort((a, b) => gap(a, pencil) - gap(b, pencil))[0] ?? pencil);
      }
    },
    onKey(key) {
      const letter = LETTERS.indexOf(key);
      const change: XY = [(letter % 3) - 1, 1 - Math.floor(letter / 3)];
      const lettered = letter >= 0 && phase === "choose" && shown.find((choice) => same(choice.change, change));
      const point = lettered ? lettered.to : (key === "enter" || key === " ") && pencil;
      if (point) goTo(point);
      return Boolean(point);
    },
  };

  return {
    phase,
    car,
    choices: shown,
    pencil,
    aimed: choiceAt(pencil),
    stirred: Boolean(own.pencil),
    slip: own.slip,
    aim,
    pick,
    go: () => goTo(pencil),
    record: (x, y) => submit(() => ({ ...saved, recorded: checkVelocity(code, x, y) })),
    rewrite: () => save({ ...saved, recorded: undefined }),
    board,
  };
}
