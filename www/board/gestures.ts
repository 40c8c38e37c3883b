// Turns pointer events into taps, drags and pinches, in pixels.
import type { XY } from "../core";

interface GestureHandlers {
  tap: (at: XY, touch: boolean) => void;
  hover: (at: XY) => void;
  /** One pointer has moved on, with every point that it passed since the last call. */
  drag: (from: XY, through: XY[]) => void;
  /** The drag is over. It is not `completed` if the system or a second finger took over. */
  release: (completed: boolean) => void;
  /** Two fingers, or the middle button, have moved and spread. */
  pinch: (from: XY, to: XY, factor: number) => void;
}

/** A pointer that moves less than this many pixels is tapping. */
const SLOP = 6;

export class Gestures {
  private readonly pointers = new Map<number, XY>();
  private state: "pressed" | "dragging" | "pinching" = "pressed";

  handle(event: PointerEvent, on: GestureHandlers): void {
    const element = event.currentTarget as Element;
    const { left, top } = element.getBoundingClientRect();
    const pixel = ({ clientX, clientY }: PointerEvent): XY => [clientX - left, clientY - top];
    const [at, last] = [pixel(event), this.pointers.get(event.pointerId)];
    if (event.type === "pointerdown") {
      if (event.button > 1) return;
      if (this.pointers.size > 0 && this.state === "dragging") on.release(false);
      this.state = this.pointers.size > 0 || event.button === 1 ? "pinching" : "pressed";
      this.pointers.set(event.pointerId, at);
      element.setPointerCapture(event.pointerId);
    } else if (!last) {
      if (event.type === "pointermove" && event.pointerType !== "touch") on.hover(at);
    } else if (event.type !== "pointermove") {
      this.pointers.delete(event.pointerId);
      const completed = event.type === "pointerup";
      if (this.state === "dragging") on.release(completed);
      else if (this.state === "pressed" && completed) on.tap(at, event.pointerType !== "mouse");
    } else if (this.state === "pinching") {
      const before = this.spread();
      this.pointers.set(event.pointerId, at);
      const after = this.spread();
      on.pinch(before.middle, after.middle, after.span / before.span);
    } else if (this.state === "dragging" || Math.hypot(at[0] - last[0], at[1] - last[1]) > SLOP) {
      this.state = "dragging";
      this.pointers.set(event.pointerId, at);
      on.drag(last, [...(event.getCoalescedEvents?.() ?? []).slice(0, -1).map(pixel), at]);
    }
  }

  private spread(): { middle: XY; span: number } {
    const [a = [0, 0], b = a] = this.pointers.values();
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], span: Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1])) };
  }
}
