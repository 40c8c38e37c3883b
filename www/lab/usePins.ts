import { useState } from "preact/hooks";
import type { Field, LabName } from "../core";
import type { Params } from "../shared/route";
import type { Rival } from "./PlotView";
import { useExperiment } from "./useExperiment";

interface Pins {
  /** One for each pen. */
  rivals: Rival[];
  /** What is different about each pinned run. */
  notes: (string | undefined)[];
  /** Missing when every pen is in use. */
  pin?: () => void;
  unpin: (index: number) => void;
}

/** Up to three earlier runs, kept on the plots to compare with. */
export function usePins(name: LabName, fields: Field[], params: Params): Pins {
  const [pinned, setPinned] = useState<(Params | undefined)[]>([undefined, undefined, undefined]);
  const put = (index: number, pin?: Params): void => setPinned(pinned.map((old, at) => (at === index ? pin : old)));
  const free = pinned.indexOf(undefined);
  const describe = (pin: Params): string =>
    Object.keys({ ...pin, ...params })
      .filter((key) => pin[key] !== params[key])
      .map((key) => {
        const field = fields.find(({ name }) => name === key);
        return `${field?.label.toLowerCase() ?? key} ${pin[key] ?? field?.default ?? "as usual"}`;
      })
      .join(", ");
  return {
    rivals: pinned.map((pin, index) => ({
      label: "ABC"[index] ?? "",
      experiment: useExperiment(name, pin)?.experiment,
    })),
    notes: pinned.map((pin) => pin && (describe(pin) || "this run")),
    pin: free < 0 ? undefined : () => put(free, params),
    unpin: put,
  };
}
