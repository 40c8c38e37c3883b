import type { VNode } from "preact";
import { tuple } from "../shared/format";
import { nameOf } from "./cars";
import type { RaceState } from "./useRace";
import { describeChoice, describeResult, describeTurn } from "./words";

/** What a screen reader says as the race goes on. */
export function Announcer({ race: { live, turn, past } }: { race: RaceState }): VNode {
  const { cars, lastPerson, previous } = live;
  const movers = [...new Set([lastPerson, previous])].flatMap((index) => cars[index ?? -1] ?? []);
  const state =
    turn?.car.status === "racing" && `Position ${tuple(turn.car.position)}, velocity ${tuple(turn.car.velocity)}.`;
  return (
    <div class="unseen">
      <p role="status">
        {!past &&
          [...movers.map(describeTurn), describeResult(live), turn && `${nameOf(turn.car.player)}’s turn.`, state]
            .filter(Boolean)
            .join(" ")}
      </p>
      <p role="status">
        {turn?.aimed ? describeChoice(turn.aimed) : turn?.phase === "plot" && `Pencil on ${tuple(turn.pencil)}`}
      </p>
    </div>
  );
}
