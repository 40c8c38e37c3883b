import { useState } from "preact/hooks";
import { attempt } from "./attempt";
import { keep, kept } from "./entry";
import { shaped } from "./shape";

/**
 * Like `useState`, for a state that lasts as long as the tab: through other screens and through a reload.
 * It starts as `model`, and keeps that shape. A component keeps one `name` for its life.
 */
export function useRemembered<T>(name: string, model: T): [T, (value: T) => void] {
  const [current, set] = useState(() => attempt(() => shaped(model, kept(name))).value ?? model);
  const remember = (value: T): void => {
    keep(name, value);
    set(value);
  };
  return [current, remember];
}
