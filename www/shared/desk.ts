// The piece of work that this tab has open.
import { attempt } from "./attempt";
import { Signal } from "./signal";
import { newId, type Shelf } from "./storage";

interface Open<T> {
  id: string;
  value: T;
}

/** Every desk's work. It rides in the tab's history entry, which survives a reload even where storage is denied. */
let desks: Record<string, Open<unknown>> = {};
/** Whether desks start empty, whatever is on their shelves. */
let afresh = false;

/** A browser that sees the entry rewritten some hundred times in ten seconds refuses that, and links too, for a while. */
const HASTE = { writes: 30, within: 10_000, pause: 250 };
/** When it was last rewritten, latest first. */
let pinnedAt: number[] = [];
let pendingPin: number | undefined;

function dropPendingPin(): void {
  clearTimeout(pendingPin);
  pendingPin = undefined;
}

function pin(): void {
  dropPendingPin();
  pinnedAt = [performance.now(), ...pinnedAt].slice(0, HASTE.writes);
  // A browser may refuse all the same. The next change pins everything again.
  attempt(() => history.replaceState({ ...history.state, afresh: false, desks }, ""));
}

/** Pins at once, unless changes are streaming in, as from a slider. Then it waits for a pause. */
function pinSoon(): void {
  clearTimeout(pendingPin);
  const hasty = performance.now() - (pinnedAt[HASTE.writes - 1] ?? -HASTE.within) < HASTE.within;
  if (hasty) pendingPin = window.setTimeout(pin, HASTE.pause);
  else pin();
}

/** Picks up what this tab had open before a reload, and carries it into each new history entry. */
export function startDesks(): void {
  desks = history.state?.desks ?? {};
  afresh = Boolean(history.state?.afresh);
  addEventListener("hashchange", pin);
  for (const leaving of ["beforeunload", "visibilitychange"]) addEventListener(leaving, () => pendingPin && pin());
}

/** Makes the next load start with nothing open. The shelves keep everything. */
export function setDesksAside(): void {
  dropPendingPin();
  history.replaceState({ afresh: true }, "");
}

/** Holds one item of a shelf, and saves each change to it. */
export class Desk<T> extends Signal<T> {
  id: string;
  /** The item as this tab last opened or saved it. */
  private kept: T;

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
    this.kept = open.value;
  }

  /** Changes the open item. If another tab has changed it meanwhile, both versions are kept. */
  save(value: T): void {
    this.open(value, this.shelf.holdsOther(this.id, this.kept) ? newId() : this.id);
    this.shelf.put(this.id, value);
  }

  /** Opens another item. The one that was open stays on the shelf. */
  open(value: T, id: string = newId()): void {
    this.id = id;
    this.kept = value;
    desks[this.shelf.kind] = { id, value };
    pinSoon();
    this.set(value);
  }
}
