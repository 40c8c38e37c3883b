import { useEffect } from "preact/hooks";
import type { RaceView } from "../core";
import { type Job, useJob } from "../core/jobs";

/** With only computers left, each move is shown for this many milliseconds. Nobody is kept waiting for one. */
const PACE = 280;

export function personIsRacing({ cars }: RaceView): boolean {
  return cars.some(({ player, status }) => player.driver === "person" && (status === "racing" || status === "waiting"));
}

/** Takes the computers' turns as they come, unless it is `paused`. */
export function useComputers(
  code: string,
  view: RaceView,
  paused: boolean,
  onTurn: (code: string) => void,
): Job<string> {
  const driver = view.cars[view.current ?? -1]?.player.driver ?? "person";
  const job = useJob("computerTurn", driver === "person" || paused ? undefined : [code]);
  const next = job.value;
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => onTurn(next), personIsRacing(view) ? 0 : PACE);
    return () => clearTimeout(timer);
  }, [next]);
  return job;
}
