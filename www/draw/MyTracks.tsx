import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../board/Paper";
import { viewDraft } from "../core";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { type Item, useShelf } from "../shared/storage";
import { blankTrack, type SavedTrack, trackDesk, tracks } from "./saved";

/** Tracks deleted since the page opened, latest last. */
const bin: Item<SavedTrack>[] = [];

export function MyTracks({ onClose }: { onClose: () => void }): VNode {
  const desk = trackDesk();
  const items = useShelf(tracks);
  const [, redraw] = useState<number>();
  const deleted = bin.at(-1);
  const remove = (item: Item<SavedTrack>): void => {
    redraw(bin.push(item));
    tracks.remove(item.id);
    if (item.id === desk.id) desk.open(blankTrack());
  };
  const restore = (): void => {
    const item = bin.pop();
    if (item) tracks.put(item.id, item.value, item.savedAt);
  };
  return (
    <Dialog size="wide" title="My tracks" onClose={onClose}>
      {items.length === 0 && <p>Nothing here yet. Tracks are saved in this browser as you draw them.</p>}
      <div class="tracks mine">
        {items.map((item) => {
          const draft = viewDraft(item.value.code);
          const name = draft.name || "Unnamed";
          const open = (): void => {
            desk.open(item.value, item.id);
            onClose();
          };
          return (
            <div key={item.id}>
              <button type="button" aria-pressed={item.id === desk.id} onClick={open}>
                <Thumbnail layout={draft} />
                <span class="clip">{name}</span>
              </button>
              <Button icon="close" label={`Delete ${name}`} onClick={() => remove(item)} />
            </div>
          );
        })}
      </div>
      {deleted && (
        <p class="note row" role="status">
          <span class="grow clip">Deleted “{viewDraft(deleted.value.code).name}”.</span>
          <Button icon="undo" onClick={restore}>
            Undo
          </Button>
        </p>
      )}
    </Dialog>
  );
}
