// Work that outlasts the tab. Each item has a key of its own, so two tabs never write over each other's.
import { Signal, useSignal } from "./signal";

const VERSION = 1;

export interface Item<T> {
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  value: T;
}

const saving = new Signal(true);
/** Changes whenever anything stored does, in this tab or another. */
const revision = new Signal({});

/** Whether the last attempt to save worked. */
export function useSaving(): boolean {
  return useSignal(saving);
}

export function startStorage(): void {
  addEventListener("storage", () => revision.set({}));
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** All stored items of one kind. Where storage is denied or full, they last as long as the page. */
export class Shelf<T> {
  private readonly prefix: string;
  private readonly unsaved = new Map<string, Item<T>>();

  constructor(
    readonly kind: string,
    /** Whether a stored value can be opened. One that cannot is left alone, for a version that can. */
    readonly isSound: (value: T) => boolean,
  ) {
    this.prefix = `vector-lab:${kind}:`;
  }

  get(id: string): Item<T> | undefined {
    try {
      const stored = this.unsaved.get(id) ?? JSON.parse(localStorage.getItem(this.prefix + id) ?? "");
      return stored.version === VERSION && this.isSound(stored.value)
        ? { id, savedAt: Number(stored.savedAt), value: stored.value }
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** Newest first. */
  list(): Item<T>[] {
    const ids = new Set(this.unsaved.keys());
    try {
      for (const key of Object.keys(localStorage))
        if (key.startsWith(this.prefix)) ids.add(key.slice(this.prefix.length));
    } catch {
      saving.set(false);
    }
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  put(id: string, value: T, savedAt: number = Date.now()): void {
    const stored = { version: VERSION, savedAt, value };
    try {
      localStorage.setItem(this.prefix + id, JSON.stringify(stored));
      this.unsaved.delete(id);
      saving.set(true);
    } catch {
      this.unsaved.set(id, { id, ...stored });
      saving.set(false);
    }
    revision.set({});
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    try {
      localStorage.removeItem(this.prefix + id);
    } catch {
      saving.set(false);
    }
    revision.set({});
  }
}

/** A shelf's items, kept up to date. */
export function useShelf<T>(shelf: Shelf<T>): Item<T>[] {
  useSignal(revision);
  return shelf.list();
}
