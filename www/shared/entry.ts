// The tab's history entry: its address, and a state that survives a reload even where storage is denied.
import { attempt } from "./attempt";

/** A browser that sees the entry rewritten some hundred times in ten seconds refuses that, and links too, for a while. */
const HASTE = { writes: 30, within: 10_000, pause: 250 };
/** Writing is slow, so it waits this many milliseconds for the input to be answered first. */
const PAUSE = 60;

let state: Record<string, unknown> = {};
/** An address that is still to be written, and the one that it replaces. */
let move: { from: string; to: string } | undefined;
/** When the entry was last rewritten, latest first. */
let writtenAt: number[] = [];
let pendingWrite: number | undefined;

function write(): void {
  clearTimeout(pendingWrite);
  writtenAt = [performance.now(), ...writtenAt].slice(0, HASTE.writes);
  // A link may have been followed meanwhile.
  const address = move?.from === location.href ? move.to : undefined;
  move = undefined;
  // A browser may refuse all the same. The next change writes the whole state again.
  attempt(() => history.replaceState(state, "", address));
}

/** Where changes are streaming in, as from a slider, it waits for a pause. */
function writeSoon(): void {
  clearTimeout(pendingWrite);
  const hasty = performance.now() - (writtenAt[HASTE.writes - 1] ?? -HASTE.within) < HASTE.within;
  pendingWrite = window.setTimeout(write, hasty ? HASTE.pause : PAUSE);
}

/** Picks up the state from before a reload, and carries it into each new entry. */
export function startEntry(): void {
  state = { ...history.state };
  addEventListener("hashchange", write);
  // A field that is being typed in hands over its text only when it loses the focus.
  addEventListener("beforeunload", () => document.querySelector<HTMLElement>("input:focus")?.blur());
  // Even with no write pending, since going to the same address again empties the entry with no `hashchange`.
  for (const leaving of ["beforeunload", "visibilitychange"]) addEventListener(leaving, write);
}

/** A part of the state. Another release may have written it, so its shape has to be checked. */
export function kept(name: string): unknown {
  return state[name];
}

export function keep(name: string, value: unknown): void {
  state[name] = value;
  writeSoon();
}

/** Changes what follows the `#`, without a new entry. */
export function replaceHash(hash: string): void {
  move = { from: location.href, to: `${location.href.split("#")[0]}${hash}` };
  writeSoon();
}

/** Loads the page again, with the same state or another. */
export function reload(next: typeof state = state): void {
  state = next;
  write();
  location.reload();
}
