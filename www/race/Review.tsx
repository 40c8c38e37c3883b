import type { VNode } from "preact";
import { type CarView, Drawing, type Judged, type Par } from "../core";
import type { Job } from "../core/jobs";
import { useOwned } from "../core/useOwned";
import { PlotCard } from "../plot/PlotCard";
import { Fault } from "../shared/controls";
import { count, fixed, short, tuple } from "../shared/format";
import { describeProgress } from "./words";

function verdict({ cost, noReturn, made, better }: Judged): string {
  if (made.fate === "crashes") return "crash";
  if (noReturn) return "point of no return";
  if (cost === undefined) return better ? "no way to finish" : "too late";
  return cost ? `cost ${count(cost, "move")}` : "best";
}

function explain(judged: Judged): string {
  const { made, better, overrun, noReturn } = judged;
  const subject = made.number ? `Move ${made.number}` : "The start place";
  const instead = better ? ` ${made.number ? `Velocity ${tuple(better.velocity)}` : tuple(better.to)} was better.` : "";
  if (overrun) {
    const { axis, component, braking, needed, room } = overrun;
    const sum = braking.length > 1 ? `${braking.join(" + ")} = ` : "";
    return `${subject} was the point of no return. Braking from ${axis} velocity ${fixed(component)} takes ${sum}${count(needed, "square")}, and the wall was only ${short(room, 2)} away.${instead}`;
  }
  if (noReturn)
    return `${subject} was the point of no return: it hit the wall when there was still a safe move.${instead}`;
  if (judged.cost === undefined && !better) return `By ${subject.toLowerCase()} there was no way left to finish.`;
  if (judged.cost === undefined) return `${subject} left no way to finish.${instead}`;
  return judged.cost ? `${subject} cost ${count(judged.cost, "move")}.${instead}` : `${subject} was as good as any.`;
}

/** The turn that did the most harm. */
export function worstOf(review: Judged[]): Judged | undefined {
  const harm = ({ noReturn, cost }: Judged): number => (noReturn ? 1000 : (cost ?? 0));
  return [...review].sort((a, b) => harm(b) - harm(a))[0];
}

function SpeedPlot({ car, par }: { car: CarView; par?: Par }): VNode {
  const drawing = useOwned(() => {
    const driven = car.record.flatMap((move) => [...move.velocity, ...Array(2 * move.missed).fill(0)]);
    return Drawing.speeds(Float64Array.from(driven), Float64Array.from(par?.velocities.flat() ?? []));
  }, [car, par]);
  return <PlotCard name="speed" drawing={drawing} />;
}

interface Props {
  car: CarView;
  par?: Par;
  job: Job<Judged[]>;
  chosen?: Judged;
  onChoose: (turn: number) => void;
}

/** One car's race, judged move by move. */
export function Review({ car, par, job, chosen, onChoose }: Props): VNode {
  const faultless = job.value?.every(({ cost }) => cost === 0);
  return (
    <>
      <Fault>{job.error}</Fault>
      {!job.error && (
        <p class={faultless ? "praise" : "note"} role="status">
          {faultless ? "Every move was a best move." : chosen ? explain(chosen) : describeProgress(job)}
        </p>
      )}
      <SpeedPlot car={car} par={par} />
      <ol class="standings record" aria-label="Moves">
        {job.value?.map((judged) => (
          <li key={judged.turn}>
            <button type="button" aria-pressed={judged === chosen} onClick={() => onChoose(judged.turn)}>
              <span class="grow">
                {judged.made.number
                  ? `${judged.made.number}. ${tuple(judged.made.velocity)}`
                  : `Start at ${tuple(judged.made.to)}`}
              </span>
              <span class={judged.cost === 0 ? "good" : "bad"}>{verdict(judged)}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
