// My tracks, and the one that is open in the editor.
import { blankDraft, viewDraft } from "../core";
import { Desk } from "../shared/desk";
import { once } from "../shared/once";
import { hashOf } from "../shared/route";
import { shaped } from "../shared/shape";
import { Shelf } from "../shared/storage";

export interface SavedTrack {
  /** A draft's code, or a course's. */
  code: string;
}

export const tracks = new Shelf<SavedTrack>("track", ({ code }) => viewDraft(shaped("", code)));

export function blankTrack(): SavedTrack {
  return { code: blankDraft("My track", 54, 34) };
}

export const trackDesk: () => Desk<SavedTrack> = once(() => new Desk(tracks, blankTrack));

/** Opens a course in the editor: as itself if it is one of my tracks, and otherwise as a copy. */
export function editCourse(code: string): void {
  const mine = tracks.list().find(({ value }) => viewDraft(value.code).course === code);
  trackDesk().open(mine?.value ?? { code }, mine?.id);
  location.hash = hashOf("draw");
}
