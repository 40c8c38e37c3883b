import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { viewCourse, viewRace } from "../core";
import { Fold } from "../shared/controls";
import { count } from "../shared/format";
import { type Item, useShelf } from "../shared/storage";
import { nameOf } from "./cars";
import { raceDesk, races, type SavedRace } from "./saved";

function EarlierRace({ item: { id, value }, onOpen }: { item: Item<SavedRace>; onOpen: () => void }): VNode {
  const { code } = value;
  const [{ cars, current, turns }, { track }] = useMemo(() => [viewRace(code), viewCourse(code)] as const, [code]);
  const open = (): void => {
    raceDesk().open(value, id);
    onOpen();
  };
  return (
    <li>
      <button type="button" onClick={open}>
        <span class="grow clip">
          {track.name}: {cars.map(({ player }) => nameOf(player)).join(", ")}
        </span>
        <span class="faint">{current === undefined ? "over" : count(turns, "turn")}</span>
      </button>
    </li>
  );
}

/** The races that starting another has set aside. */
export function EarlierRaces({ onOpen }: { onOpen: () => void }): VNode | null {
  const earlier = useShelf(races).filter(({ id }) => id !== raceDesk().id);
  if (earlier.length === 0) return null;
  return (
    <Fold title="Earlier races">
      <ol class="standings">
        {earlier.map((item) => (
          <EarlierRace key={item.id} item={item} onOpen={onOpen} />
        ))}
      </ol>
    </Fold>
  );
}
