import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readNumber, type Vector } from "../core";
import { Button } from "../shared/Button";
import { Fault } from "../shared/controls";
import { fixed, tuple } from "../shared/format";
import { CarBadge, carColour, nameOf } from "./cars";
import type { Turn } from "./useTurn";
import { describeChoice } from "./words";

/** Whose turn it is, and the controls for taking it. */
export function TurnCard({ turn, recorded }: { turn: Turn; recorded?: Vector }): VNode {
  const { car } = turn;
  const placed = car.status !== "waiting";
  return (
    <section class="turn stack" aria-label="This turn" style={{ borderColor: carColour(car.player.car).color }}>
      <div class="row">
        <CarBadge car={car.player.car} />
        <h3 class="grow clip">{nameOf(car.player)}’s turn</h3>
        {placed && <span class="faint">move {car.moves + 1}</span>}
      </div>
      {placed && (
        <p class="readout">
          <span>
            Position <b>{tuple(car.position)}</b>
          </span>
          <span>
            Velocity <b>{tuple(car.velocity)}</b>
          </span>
        </p>
      )}
      {turn.phase === "place" && <Place turn={turn} />}
      {turn.phase === "choose" && <Pad turn={turn} />}
      {turn.phase === "record" && <Record key={`${car.player.car} ${car.moves}`} turn={turn} />}
      {turn.phase === "plot" && <Plot turn={turn} recorded={recorded ?? [0, 0]} />}
      <Fault>{turn.slip}</Fault>
    </section>
  );
}

function Place({ turn }: { turn: Turn }): VNode {
  return (
    <>
      <p>Pick a start place: one of the rings on the start line.</p>
      <Button primary onClick={turn.go}>
        Start at {tuple(turn.pencil)}
      </Button>
    </>
  );
}

/** The velocities within reach, laid out as their points are on the paper. */
function Pad({ turn }: { turn: Turn }): VNode {
  const touched = useRef(false);
  const columns = new Set(turn.choices.map(({ velocity }) => velocity[0])).size;
  return (
    <>
      <fieldset class={columns > 4 ? "pad dense" : "pad"} style={{ "--columns": columns }}>
        <legend>Choose the new velocity</legend>
        {turn.choices.map((choice) => (
          <button
            key={String(choice.change)}
            type="button"
            class={choice === turn.aimed ? `${choice.fate} aimed` : choice.fate}
            aria-label={describeChoice(choice)}
            aria-disabled={choice.fate === "blocked" || undefined}
            onPointerDown={({ pointerType }) => {
              touched.current = pointerType !== "mouse";
            }}
            onPointerMove={({ pointerType }) => pointerType === "mouse" && turn.aim(choice.to)}
            onKeyUp={() => turn.aim(choice.to)}
            onClick={({ detail }) => turn.pick(choice.to, detail > 0 && touched.current)}
          >
            {columns > 4 ? choice.velocity.map((part) => fixed(part)).join(",") : tuple(choice.velocity)}
          </button>
        ))}
      </fieldset>
      <p class="faint small keys">Or click a ring, or use the arrow keys and Enter.</p>
      <p class="faint small taps">Tap once to look, and again to go.</p>
    </>
  );
}

function Record({ turn }: { turn: Turn }): VNode {
  const [typed, setTyped] = useState({ x: "", y: "" });
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Someone who plotted the last point on the board goes straight on to typing, unless that would raise a keyboard.
    const fromBoard = document.activeElement?.matches(".board > svg") && matchMedia("(pointer: fine)").matches;
    if (fromBoard) form.current?.querySelector("input")?.focus();
  }, []);
  const submit = (): void => {
    if (turn.record(typed.x, typed.y))
      document.querySelector<SVGElement>(".board > svg")?.focus({ preventScroll: true });
  };
  const component = (axis: "x" | "y", old: number): VNode => {
    const nudge = (by: number): void =>
      setTyped({ ...typed, [axis]: String(Math.round(readNumber(typed[axis]) ?? old) + by) });
    return (
      <div class="row">
        <Button icon="minus" label={`Less ${axis}`} onClick={() => nudge(-1)} />
        <input
          type="text"
          class="grow"
          aria-label={`New ${axis} velocity`}
          placeholder={axis}
          autocomplete="off"
          value={typed[axis]}
          onInput={({ currentTarget }) => setTyped({ ...typed, [axis]: currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            if (axis === "x" && !typed.y) form.current?.querySelectorAll("input")[1]?.focus();
            else submit();
          }}
        />
        <Button icon="plus" label={`More ${axis}`} onClick={() => nudge(1)} />
      </div>
    );
  };
  return (
    <div class="stack" ref={form}>
      <p>1. Write down the new velocity.</p>
      <div class="components">
        {component("x", turn.car.velocity[0])}
        {component("y", turn.car.velocity[1])}
      </div>
      <Button primary onClick={submit}>
        Record
      </Button>
    </div>
  );
}

function Plot({ turn, recorded }: { turn: Turn; recorded: Vector }): VNode {
  return (
    <>
      <p>
        2. Plot the point that <b>{tuple(recorded)}</b> takes you to. Click it, or use the arrow keys and Enter.
      </p>
      <div class="row">
        <Button primary onClick={turn.go}>
          Plot at {tuple(turn.pencil)}
        </Button>
        <Button onClick={turn.rewrite}>Change velocity</Button>
      </div>
    </>
  );
}
