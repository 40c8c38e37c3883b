import type { VNode } from "preact";
import type { Pins } from "./usePins";

/** The pinned runs, each as a button that unpins it. */
export function PinList({ notes, rivals, unpin }: Pins): VNode | null {
  if (!notes.some(Boolean)) return null;
  return (
    <div class="row small pins">
      {notes.map(
        (note, index) =>
          note && (
            <button key={index} type="button" title="Unpin" onClick={() => unpin(index)}>
              <span class="clip">
                {rivals[index]?.label}: {note}
              </span>
              ✕
            </button>
          ),
      )}
    </div>
  );
}
