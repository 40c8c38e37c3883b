import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component. Components that read it with `useSignal` redraw when it is set. */
export class Signal<T> {
  private readonly watchers = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    for (const watcher of this.watchers) watcher();
  }

  /** Returns the way to stop watching. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  const [, redraw] = useState<object>();
  const seen = signal.value;
  useLayoutEffect(() => {
    if (signal.value !== seen) redraw({});
    return signal.watch(() => redraw({}));
  }, [signal, seen]);
  return seen;
}
