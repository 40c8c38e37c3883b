import type { VNode } from "preact";
import { viewCourse, viewRace } from "../core";
import { Fold } from "../shared/controls";
import { count } from "../shared/format";
import { useShelf } from "../shared/storage";
import { nameOf } from "./cars";
import { raceDesk, races } from "./saved";

/** The races that starting another has set aside. */
export function EarlierRaces({ onOpen }: { onOpen: () => void }): VNode | null {
  const desk = raceDesk();
  const earlier = useShelf(races).filter(({ id }) => id !== desk.id);
  if (earlier.length === 0) return null;
  return (
    <Fold title="Earlier races">
      <ol class="standings">
        {earlier.map(({ id, value }) => {
          const { cars, current, turns } = viewRace(value.code);
          const open = (): void => {
            desk.open(value, id);
            onOpen();
          };
          return (
            <li key={id}>
              <button type="button" onClick={open}>
                <span class="grow clip">
                  {viewCourse(value.code).track.name}: {cars.map(({ player }) => nameOf(player)).join(", ")}
                </span>
                <span class="faint">{current === undefined ? "over" : count(turns, "turn")}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </Fold>
  );
}
