// Things that any code can put over the screen.
import type { VNode } from "preact";
import { Signal, useSignal } from "./signal";

const overlay = new Signal<VNode | null>(null);

/** Shows a dialog until it calls the function that it is given. */
export function showOverlay(make: (close: () => void) => VNode): void {
  overlay.set(make(() => overlay.set(null)));
}

export function Overlays(): VNode | null {
  return useSignal(overlay);
}
