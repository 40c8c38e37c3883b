import { Signal, useSignal } from "./signal";

const remembered = new Map<string, Signal<unknown>>();

/** Like `useState`, for a state that is still there after a visit to another screen. */
export function useRemembered<T>(name: string, first: T): [T, (value: T) => void] {
  const signal = (remembered.get(name) ?? new Signal(first)) as Signal<T>;
  remembered.set(name, signal);
  return [useSignal(signal), (value) => signal.set(value)];
}
