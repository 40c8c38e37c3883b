import "./ship.css";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Challenge, Flight, shipLayout } from "../core";
import { useOwned } from "../core/useOwned";
import { Laws } from "../lab/Laws";
import { ChoiceField, Heading, METHODS, MoreFields, NumberField, Settings } from "../lab/settings";
import { type Params, type Route, setParams } from "../shared/route";
import { Space } from "./Space";
import { useControls } from "./useControls";

const CHALLENGES: [Challenge, string, string][] = [
  [
    "free",
    "Free",
    "Turn with ← and →, and thrust with ↑. Let go, and the ship coasts: nothing out here slows it down. It leaves by one edge and comes back by the other.",
  ],
  ["stop", "Stop", "Stop inside the ring, at less than 1 m/s. There are no brakes, so turn round and thrust."],
  ["gates", "Gates", "Fly through the three gates in order. The ship goes where its velocity points, not its nose."],
  ["rock", "Rock", "Go once round the rock without touching it. To curve, thrust towards it."],
];

export function ShipScreen({ route: { params } }: { route: Route }): VNode {
  const [attempt, restart] = useState<object>();
  const [challenge = "free", , goal] = CHALLENGES.find(([id]) => id === params.challenge) ?? CHALLENGES[0] ?? [];
  const flight = useOwned(() => new Flight(params, challenge), [params, attempt]);
  const { fields } = useMemo(shipLayout, []);
  const onParams = (next: Params): void => setParams("ship", next);
  // After a click in the panel, the arrow keys go back to flying the ship. A tap gives the focus only with `mouseup`.
  const letGo = ({ target }: MouseEvent): void => {
    if (target instanceof HTMLInputElement && target.type !== "text") setTimeout(() => target.blur());
  };
  const held = useControls();
  const engine = useRef<HTMLButtonElement>(null);
  // Left and right choose a challenge. Thrust then sets off, and takes the keys back for the ship.
  const setOff = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowUp") return;
    event.preventDefault();
    engine.current?.focus();
    held.hold("engine", true);
  };
  return (
    <main class="screen lab">
      <Space flight={flight} challenge={challenge} held={held} engine={engine} onRestart={() => restart({})} />
      <div class="panel" onPointerUp={letGo} onMouseUpCapture={letGo}>
        <Heading title="Ship in empty space" params={params} onParams={onParams} />
        <Settings fields={fields} params={params} problems={flight.problems()} onParams={onParams}>
          <div onKeyDownCapture={setOff}>
            <ChoiceField name="challenge" label="Challenge" options={CHALLENGES.map(([id, label]) => [id, label])} />
          </div>
          <p class="note">{goal}</p>
          <NumberField name="mass" />
          <NumberField name="thrust" />
          <MoreFields title="More settings" names={["turnRate", "dt", "method"]}>
            <ChoiceField name="method" label="Method" options={METHODS} />
          </MoreFields>
        </Settings>
        <p class="faint small">
          The dots are equally far apart in time, so wider gaps mean more speed. The dashed arrow is the heading.
        </p>
        <Laws />
      </div>
    </main>
  );
}
