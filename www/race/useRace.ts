// Everything that the race screen shows, derived from the saved race and what the user is looking at.
import { useMemo, useState } from "preact/hooks";
import {
  type CarView,
  type CourseView,
  type Judged,
  type RaceView,
  type Solution,
  viewCourse,
  viewRace,
} from "../core";
import { type Job, useJob } from "../core/jobs";
import { noteFinish } from "./bests";
import { worstOf } from "./Review";
import type { SavedRace } from "./saved";
import { personIsRacing, useComputers } from "./useComputers";
import { type Turn, useTurn } from "./useTurn";

/** Looking back over the race: a replay at some turn, or one car's review with one of its turns chosen. */
export type Past = { replay: number; review?: undefined } | { review: number; turn?: number; replay?: undefined };

export interface RaceState {
  course: CourseView;
  /** The race as it stands. */
  live: RaceView;
  /** The moment on the board. */
  view: RaceView;
  solution: Job<Solution>;
  computers: Job<string>;
  turn?: Turn;
  past?: Past;
  lookBack: (past?: Past) => void;
  review: Job<Judged[]>;
  judged?: Judged;
  /** The car that a review opens on, once there is one with a move to judge. */
  reviewable?: number;
  /** The car whose trail and record stand out. */
  focused?: CarView;
  focus: (car: number) => void;
}

/** A state that belongs to one moment of one race, and lapses when the race moves on. */
export function useUntilNextTurn<T>(code: string): [T | undefined, (value?: T) => void] {
  const [held, hold] = useState<{ code?: string; value?: T }>({});
  return [held.code === code ? held.value : undefined, (value) => hold({ code, value })];
}

export function useRace(saved: SavedRace, save: (race: SavedRace) => void): RaceState {
  const { code } = saved;
  const [past, lookBack] = useUntilNextTurn<Past>(code);
  const [picked, focus] = useUntilNextTurn<number>(code);
  const live = useMemo(() => viewRace(code), [code]);
  const course = useMemo(() => viewCourse(live.course), [live.course]);
  const solution = useJob("solve", [course.code]);
  const review = useJob("reviewCar", past?.review === undefined ? undefined : [code, past.review]);
  const chosen = past?.review === undefined ? undefined : past.turn;
  const judged = review.value?.find(({ turn }) => turn === chosen) ?? worstOf(review.value ?? []);
  const view = useMemo(() => (past?.replay === undefined ? live : viewRace(code, past.replay)), [live, past?.replay]);

  // With no way to the finish, computers on their own would sit there for ever.
  const stranded = Boolean(solution.value?.reach) && !personIsRacing(live);
  const computers = useComputers(code, live, Boolean(past) || stranded, (next) => save({ ...saved, code: next }));
  const turn = useTurn(saved, live, save, (moves) => noteFinish(course.code, moves));

  const { cars, current, previous, lastPerson } = view;
  const mover = cars[current ?? -1];
  const usual = past
    ? (past.review ?? previous)
    : mover?.player.driver === "person"
      ? current
      : (lastPerson ?? previous);
  const focused = (past?.review === undefined && cars.find(({ player }) => player.car === picked)) || cars[usual ?? 0];
  // Someone who has just crashed or finished wants their own review, and not the next player's.
  const fate = cars[lastPerson ?? -1]?.record.at(-1)?.fate;
  const justEnded = picked === undefined && (fate === "crashes" || fate === "finishes");
  const reviewable = justEnded ? lastPerson : focused?.record.length ? cars.indexOf(focused) : undefined;
  return {
    reviewable,
    course,
    live,
    view,
    solution,
    computers,
    turn: past ? undefined : turn,
    past,
    lookBack,
    review,
    judged,
    focused,
    focus,
  };
}
