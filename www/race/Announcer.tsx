import type { VNode } from "preact";
import { tuple } from "../shared/format";
import { nameOf } from "./cars";
import { personIsRacing } from "./useComputers";
import type { RaceState } from "./useRace";
import { describeChoice, describeResult, describeTurn } from "./words";

/** What a screen reader says as the race goes on. */
export function Announcer({ race: { live, turn, past } }: { race: RaceState }): VNode {
  const { cars, lastPerson, previous } = live;
  // Computers that race on alone move too fast to follow, so only their result is told.
  const told = turn ? [lastPerson, previous] : [lastPerson];
  const movers = [...new Set(told)].flatMap((index) => cars[index ?? -1] ?? []);
  const state =
    turn?.car.status === "racing" && `Position ${tuple(turn.car.position)}, velocity ${tuple(turn.car.velocity)}.`;
  // The computers answer at once, so their moves are told together with the next person's turn.
  const settled = !past && (turn || !personIsRacing(live));
  const pencil = turn?.aimed ? describeChoice(turn.aimed) : turn?.phase === "plot" && `Pencil on ${tuple(turn.pencil)}`;
  return (
    <div class="unseen">
      <p role="status">
        {settled &&
          [...movers.map(describeTurn), describeResult(live), turn && `${nameOf(turn.car.player)}’s turn.`, state]
            .filter(Boolean)
            .join(" ")}
      </p>
      <p role="status">{(turn?.stirred || turn?.phase === "place") && pencil}</p>
    </div>
  );
}
