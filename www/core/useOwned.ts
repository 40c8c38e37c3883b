import { useEffect, useMemo } from "preact/hooks";

/** Like `useMemo`, for something in the core's memory. It is freed once another has taken its place. */
export function useOwned<T extends { free: () => void }>(make: () => T, inputs: unknown[]): T {
  const owned = useMemo(make, inputs);
  useEffect(() => () => owned.free(), [owned]);
  return owned;
}
