import type { Field, LabName } from "../core";
import type { Params } from "../shared/route";
import { recordOf } from "../shared/shape";
import { useRemembered } from "../shared/useRemembered";
import type { Rival } from "./PlotView";
import { CHOICES, properlyNamed } from "./settings";
import { useExperiment } from "./useExperiment";

const LABELS = ["A", "B", "C"];
/** The settings of each pinned run, by its label. */
const NO_PINS = recordOf(recordOf(""));

export interface Pins {
  /** One for each pen. */
  rivals: Rival[];
  /** What is different about each pinned run. */
  notes: (string | undefined)[];
  /** Missing when every pen is in use. */
  pin?: () => void;
  unpin: (index: number) => void;
}

/** Up to three earlier runs, kept on the plots to compare with. Each `place` has pins of its own. */
export function usePins(place: string, name: LabName, fields: Field[], given: Params): Pins {
  const params = properlyNamed(fields, given);
  const [pins, setPins] = useRemembered(`${place} pins`, NO_PINS);
  const pinned = LABELS.map((label) => pins[label]);
  const put = (index: number, pin?: Params): void => {
    const label = LABELS[index] ?? "";
    const { [label]: _, ...others } = pins;
    setPins(pin ? { ...others, [label]: pin } : others);
  };
  const free = pinned.indexOf(undefined);
  const settings: { name: string; label: string; default?: number }[] = [...fields, ...CHOICES];
  const describe = (pin: Params): string =>
    settings
      .filter(({ name }) => pin[name] !== params[name])
      .map(({ name, label, default: usual }) => `${label.toLowerCase()} ${pin[name] ?? usual ?? "as usual"}`)
      .join(", ");
  return {
    rivals: pinned.map((pin, index) => ({
      label: LABELS[index] ?? "",
      experiment: useExperiment(name, pin)?.experiment,
    })),
    notes: pinned.map((pin) => pin && (describe(pin) || "this run")),
    pin: free < 0 ? undefined : () => put(free, params),
    unpin: put,
  };
}
