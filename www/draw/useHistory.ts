// Undo and redo for the drawing that is open.
import { useSignal } from "../shared/signal";
import { trackDesk } from "./saved";

const DEEPEST = 200;

/** The codes of a drawing's versions. It outlives the screen, so a test race does not cost the undo steps. */
let trail = { codes: [] as string[], at: 0, topic: "" };

interface History {
  code: string;
  /** Changes that follow each other on one `topic`, such as typing a name, are undone together. */
  change: (code: string, topic?: string) => void;
  undo?: () => void;
  redo?: () => void;
}

export function useHistory(): History {
  const desk = trackDesk();
  const { code } = useSignal(desk);
  if (trail.codes[trail.at] !== code) trail = { codes: [code], at: 0, topic: "" };
  const stepper = (by: number): (() => void) | undefined => {
    const next = trail.codes[trail.at + by];
    if (next === undefined) return undefined;
    return () => {
      trail = { ...trail, at: trail.at + by, topic: "" };
      desk.save({ code: next });
    };
  };
  const change = (next: string, topic: string = ""): void => {
    if (next === code) return;
    const codes = [...trail.codes.slice(0, topic && topic === trail.topic ? trail.at : trail.at + 1), next].slice(
      -DEEPEST,
    );
    trail = { codes, at: codes.length - 1, topic };
    desk.save({ code: next });
  };
  return { code, change, undo: stepper(-1), redo: stepper(1) };
}
