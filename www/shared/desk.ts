// The piece of work that this tab has open.
import { keep, kept } from "./entry";
import { Signal } from "./signal";
import { newId, type Shelf } from "./storage";

interface Open<T> {
  id: string;
  value: T;
}

/** Every desk's work. It rides in the tab's history entry. */
let desks: Record<string, Open<unknown>> = {};
/** Whether desks start empty, whatever is on their shelves. */
let afresh = false;

/** The tab's state for a load that starts with nothing open. The shelves keep everything. */
export const SET_ASIDE = { afresh: true };

/** Picks up what this tab had open before a reload. */
export function startDesks(): void {
  desks = { ...(kept("desks") as typeof desks) };
  afresh = Boolean(kept("afresh"));
  if (afresh) keep("afresh", false);
}

/** Holds one item of a shelf, and saves each change to it. */
export class Desk<T> extends Signal<T> {
  id: string;
  /** The item as this tab last opened or saved it. */
  private known: T;

  /** Opens what this tab had, or else the newest on the shelf, or else something fresh. */
  constructor(
    private readonly shelf: Shelf<T>,
    fresh: () => T,
  ) {
    const pinned = desks[shelf.kind] as Open<T> | undefined;
    const open = (pinned && shelf.isSound(pinned.value) ? pinned : afresh ? undefined : shelf.newest()) ?? {
      id: newId(),
      value: fresh(),
    };
    super(open.value);
    this.id = open.id;
    this.known = open.value;
  }

  /** Changes the open item. If another tab has changed it meanwhile, both versions are kept. */
  save(value: T): void {
    this.open(value, this.shelf.holdsOther(this.id, this.known) ? newId() : this.id);
    this.shelf.put(this.id, value);
  }

  /** Opens another item. The one that was open stays on the shelf. */
  open(value: T, id: string = newId()): void {
    this.id = id;
    this.known = value;
    desks[this.shelf.kind] = { id, value };
    keep("desks", desks);
    this.set(value);
  }
}
