import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type MoveView, undoTurn, withoutComputers } from "../core";
import { useJob } from "../core/jobs";
import { Button } from "../shared/Button";
import { Choice, Fault, type Option } from "../shared/controls";
import { tuple } from "../shared/format";
import { nameOf } from "./cars";
import type { Mode, SavedRace } from "./saved";
import { TurnCard } from "./TurnCard";
import { personIsRacing } from "./useComputers";
import { type RaceState, useUntilNextTurn } from "./useRace";
import type { Turn } from "./useTurn";
import { describeProgress, describeResult } from "./words";

export const MODES: Option<Mode>[] = [
  ["guided", "Guided"],
  ["paper", "Work it out"],
];

function describeHint(best: MoveView | undefined): string {
  if (!best) return "There is no way to the finish from here. The car needed to slow down sooner.";
  return best.number ? `A best move is velocity ${tuple(best.velocity)}.` : `A best start place is ${tuple(best.to)}.`;
}

/** What an assignment may take away. */
export interface Allowed {
  hints: boolean;
  undo: boolean;
  /** Whether the way to play can be changed. */
  modes: boolean;
}

interface Props {
  allowed: Allowed;
  race: RaceState;
  saved: SavedRace;
  save: (race: SavedRace) => void;
  onRematch: () => void;
}

/** The turn, or the result, and the buttons under it. */
export function PlayControls({ race, saved, save, onRematch, allowed }: Props): VNode {
  const { live, turn, computers, reviewable, lookBack } = race;
  const { code } = saved;
  const [asked, ask] = useUntilNextTurn<boolean>(code);
  const hint = useJob("hint", asked ? [code] : undefined);
  useEffect(() => {
    if (hint.value && turn?.choices.length) turn.aim(hint.value.to);
  }, [hint.value]);
  // A computer's turn is over in a blink. The card stays through it, so that it does not flicker or drop the focus.
  const card = useRef<Turn>(undefined);
  card.current = turn ?? (personIsRacing(live) ? card.current : undefined);
  const mover = live.cars[live.current ?? -1];
  const review = (): void => lookBack({ review: reviewable ?? 0 });
  return (
    <>
      {card.current && (
        <>
          {allowed.modes && (
            <Choice
              unlabelled
              label="Way to play"
              options={MODES}
              value={saved.mode}
              onChange={(mode) => save({ ...saved, mode, recorded: undefined })}
            />
          )}
          <TurnCard turn={card.current} recorded={saved.recorded} />
        </>
      )}
      {!personIsRacing(live) && (
        <section class="turn stack" aria-label="Result">
          <h3>{describeResult(live) ?? "The computers race on."}</h3>
          <div class="row actions">
            <Button primary icon="again" onClick={onRematch}>
              Rematch
            </Button>
            {allowed.hints && (
              <Button disabled={reviewable === undefined} onClick={review}>
                Review my moves
              </Button>
            )}
          </div>
        </section>
      )}
      <Fault>{computers.error ?? hint.error}</Fault>
      {computers.error && (
        <Button onClick={() => save({ ...saved, code: withoutComputers(code) })}>Race on without the computers</Button>
      )}
      {mover && computers.progress && (
        <p class="note">
          {nameOf(mover.player)}: {describeProgress(computers)}
        </p>
      )}
      {asked && !hint.error && (
        <p class="note" role="status">
          {hint.done ? describeHint(hint.value) : describeProgress(hint)}
        </p>
      )}
      <div class="row actions">
        {allowed.undo && (
          <Button
            icon="undo"
            disabled={live.lastPerson === undefined}
            onClick={() => save({ ...saved, code: undoTurn(code), recorded: undefined })}
          >
            Undo
          </Button>
        )}
        {card.current && allowed.hints && (
          <Button onClick={() => ask(!asked)}>{asked && hint.progress ? "Cancel" : "Hint"}</Button>
        )}
        {!allowed.undo && card.current && <Button onClick={onRematch}>Start again</Button>}
        <Button disabled={live.turns === 0} onClick={() => lookBack({ replay: 0 })}>
          Replay
        </Button>
        {card.current && allowed.hints && (
          <Button disabled={reviewable === undefined} onClick={review}>
            Review
          </Button>
        )}
      </div>
    </>
  );
}
