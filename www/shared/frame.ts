import { useLayoutEffect, useState } from "preact/hooks";

/** Runs something once the next frame has been drawn. Returns the way to call it off. */
export function afterFrame(run: () => void): () => void {
  let timer: number | undefined;
  const frame = requestAnimationFrame(() => {
    timer = window.setTimeout(run);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** A value as it was one frame ago. An input is answered sooner if the slow part of a view waits for it. */
export function useLagging<T>(value: T, first: T): T {
  const [lagging, catchUp] = useState(first);
  useLayoutEffect(() => afterFrame(() => catchUp(value)), [value]);
  return lagging;
}
