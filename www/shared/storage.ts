// Work that outlasts the tab. Each item has a key of its own, so two tabs never write over each other's.
import { useMemo } from "preact/hooks";
import { attempt } from "./attempt";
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
  // The first read is slow, and says whether storage is allowed at all.
  saving.set(attempt(() => localStorage.length).error === undefined);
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
    /** Throws if a value is not one of these items. */
    private readonly check: (value: T) => unknown,
  ) {
    this.prefix = `vector-lab:${kind}:`;
  }

  private read(id: string): Item<T> | undefined {
    try {
      const { version, savedAt, value } =
        this.unsaved.get(id) ?? JSON.parse(localStorage.getItem(this.prefix + id) ?? "");
      return version === VERSION ? { id, savedAt: Number(savedAt), value } : undefined;
    } catch {
      return undefined;
    }
  }

  /** Newest first, and not yet checked. */
  private readAll(): Item<T>[] {
    const ids = new Set(this.unsaved.keys());
    try {
      for (const key of Object.keys(localStorage))
        if (key.startsWith(this.prefix)) ids.add(key.slice(this.prefix.length));
    } catch {
      saving.set(false);
    }
    return [...ids].flatMap((id) => this.read(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Whether a value can be opened. One that cannot is left alone, for a version that can. */
  isSound(value: unknown): value is T {
    return value !== undefined && attempt(() => this.check(value as T)).error === undefined;
  }

  get(id: string): Item<T> | undefined {
    const item = this.read(id);
    return item && this.isSound(item.value) ? item : undefined;
  }

  /** Whether something other than this value is stored under an id. */
  holdsOther(id: string, value: T): boolean {
    const item = this.read(id);
    return item !== undefined && JSON.stringify(item.value) !== JSON.stringify(value);
  }

  /** Newest first. */
  list(): Item<T>[] {
    return this.readAll().filter(({ value }) => this.isSound(value));
  }

  newest(): Item<T> | undefined {
    return this.readAll().find(({ value }) => this.isSound(value));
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
  return useMemo(() => shelf.list(), [shelf, useSignal(revision)]);
}
