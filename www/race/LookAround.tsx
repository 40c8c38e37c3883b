import type { VNode } from "preact";
import type { Surroundings } from "../core";
import { useJob } from "../core/jobs";
import { count, short } from "../shared/format";
import { describeProgress } from "./words";

function describe({ room, road }: Surroundings): string {
  const walls = ["right", "up", "left", "down"].map((way, index) => `${way} ${short(room[index] ?? 0, 3)}`);
  const stretches = road.slice(0, 3).map(([[x, y], squares]) => {
    const way = [y && (y > 0 ? "up" : "down"), x && (x > 0 ? "right" : "left")].filter(Boolean).join(" and ");
    return `${way} for ${count(squares, "square")}`;
  });
  const ahead = stretches.length
    ? `The road runs ${stretches.join(", then ")}${road.length <= 3 ? ", to the finish" : ""}.`
    : "No road leads to the finish.";
  return `Squares to the wall: ${walls.join(", ")}. ${ahead}`;
}

/** The board in words, for a player who cannot see it. It says nothing until it has a race's code. */
export function LookAround({ code }: { code?: string }): VNode {
  const job = useJob("lookAround", code ? [code] : undefined);
  return (
    <p class={code ? "note" : "unseen"} role="status">
      {code && (job.value ? describe(job.value) : (job.error ?? (job.progress && describeProgress(job))))}
    </p>
  );
}
