// The fewest moves in which a person has finished each course in this browser.
import { checkShape } from "../shared/shape";
import { Shelf } from "../shared/storage";

/** Each item's id is a course's code, which holds the track and the rules. */
const bests = new Shelf<{ moves: number }>("best", (best) => checkShape({ moves: 0 }, best));

export function personalBest(course: string): number | undefined {
  return bests.get(course)?.value.moves;
}

export function noteFinish(course: string, moves: number): void {
  if (moves < (personalBest(course) ?? Number.POSITIVE_INFINITY)) bests.put(course, { moves });
}
