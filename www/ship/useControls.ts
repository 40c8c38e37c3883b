// What the pilot is holding down, by key or by finger.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Signal } from "../shared/signal";

export type Control = "left" | "right" | "engine";

const KEYS: Record<string, Control> = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "engine" };

export class Held extends Signal<Control[]> {
  hold(control: Control, down: boolean): void {
    if (this.value.includes(control) !== down)
      this.set(down ? [...this.value, control] : this.value.filter((other) => other !== control));
  }
}

export function useControls(): Held {
  const held = useMemo(() => new Held([]), []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      const control = KEYS[event.key];
      const down = event.type === "keydown";
      const inForm = (event.target as Element).closest("input:not([type=checkbox]),select,dialog");
      if (!control || (down && (event.altKey || inForm))) return;
      event.preventDefault();
      held.hold(control, down);
    };
    addEventListener("keydown", onKey, listening);
    addEventListener("keyup", onKey, listening);
    addEventListener("blur", () => held.set([]), listening);
    return () => listening.abort();
  }, []);
  return held;
}
