import type { VNode } from "preact";
import type { Rules } from "../core";
import { Choice, type Option, Toggle } from "../shared/controls";

function upTo(most: number): Option<number>[] {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}

interface Props {
  rules: Rules;
  circuit: boolean;
  onChange: (rules: Rules) => void;
}

export function RulesForm({ rules, circuit, onChange }: Props): VNode {
  const set = (change: Partial<Rules>): void => onChange({ ...rules, ...change });
  return (
    <>
      <Choice
        label="Speed up by at most"
        options={upTo(3)}
        value={rules.speedUp}
        onChange={(speedUp) => set({ speedUp })}
      />
      <Choice
        label="Slow down by at most"
        options={upTo(3)}
        value={rules.slowDown}
        onChange={(slowDown) => set({ slowDown })}
      />
      {circuit && <Choice label="Laps" options={upTo(5)} value={rules.laps} onChange={(laps) => set({ laps })} />}
      <Toggle checked={rules.restart} onChange={(restart) => set({ restart })}>
        Restart after a crash, missing some turns
      </Toggle>
      <Toggle checked={rules.fairFinish} onChange={(fairFinish) => set({ fairFinish })}>
        Fair finish: everyone completes the round
      </Toggle>
    </>
  );
}

/** The rules in a few lines, for the screen and for paper. */
export function HowToPlay({ rules }: { rules: Rules }): VNode {
  return (
    <ol class="how">
      <li>In turn, pick a free grid point on the start line. Your velocity starts at (0, 0).</li>
      <li>
        On your turn, each component may speed up by {rules.speedUp}, slow down by {rules.slowDown} or stay the same. It
        must spend a move at 0 before it changes direction.
      </li>
      <li>
        Move in a straight line by your new velocity. If the line touches a wall, you crash and{" "}
        {rules.restart ? "stop where the move began. Miss as many turns as that move’s larger component." : "are out."}
      </li>
      <li>You may pass over another car, but not land on it.</li>
      <li>
        Reach or cross the chequered line along its arrow{rules.laps > 1 && `, ${rules.laps} times`}.{" "}
        {rules.fairFinish
          ? "Complete the round: whoever crossed earliest in their move wins."
          : "The first car there wins."}
      </li>
    </ol>
  );
}
