// The editor's folded-away forms.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { surpriseDraft } from "../core";
import { randomSeed } from "../race/saved";
import { Button } from "../shared/Button";
import { Select, TextField } from "../shared/controls";
import type { Size } from "../shared/useSize";

function whole(text: string): number | undefined {
  return /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : undefined;
}

interface SheetProps {
  sheet: Size;
  onResize: (width: number, height: number) => void;
  onFault: (message: string) => void;
}

export function SheetForm({ sheet, onResize, onFault }: SheetProps): VNode {
  const [width, setWidth] = useState(String(sheet.width));
  const [height, setHeight] = useState(String(sheet.height));
  const resize = (): void => {
    const [across, up] = [whole(width), whole(height)];
    if (across && up) onResize(across, up);
    else onFault("The sheet’s width and height must be whole numbers of squares.");
  };
  return (
    <div class="row ends">
      <TextField label="Squares across" value={width} onChange={setWidth} />
      <TextField label="Squares up" value={height} onChange={setHeight} />
      <Button onClick={resize}>Resize</Button>
    </div>
  );
}

interface SurpriseProps {
  onMake: (code: string) => void;
  onFault: (message: string) => void;
}

/** A random track. A seed gives the same one to everybody who types it. */
export function SurpriseForm({ onMake, onFault }: SurpriseProps): VNode {
  const [difficulty, setDifficulty] = useState(1);
  const [typed, setTyped] = useState("");
  const make = (): void => {
    const seed = typed.trim() ? whole(typed) : randomSeed();
    if (seed === undefined) onFault("A seed is a whole number of up to 9 digits. Leave it empty for a random track.");
    else onMake(surpriseDraft(seed, difficulty));
  };
  return (
    <div class="row">
      <Button icon="shuffle" onClick={make}>
        Surprise me
      </Button>
      <Select
        unlabelled
        label="Difficulty"
        options={[
          [0, "Easy"],
          [1, "Medium"],
          [2, "Hard"],
        ]}
        value={difficulty}
        onChange={setDifficulty}
      />
      <input
        type="text"
        class="grow"
        aria-label="Seed"
        placeholder="Seed"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </div>
  );
}
