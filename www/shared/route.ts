// The address after the `#`: a screen and its parameters.
import { replaceHash } from "./entry";
import { Signal, useSignal } from "./signal";

export type Params = Record<string, string>;

export interface Route {
  screen: string;
  params: Params;
}

/** Each screen's latest parameters, so that coming back by its tab finds it as it was left. */
const latest = new Map<string, Params>();

function parseRoute(hash: string): Route {
  // Some mail programs escape all the punctuation in a link.
  const plain = hash.includes("?") ? hash : hash.replace(/%(2F|3F|3D|26)/gi, decodeURIComponent);
  const [, screen = "", query = ""] = /^#?\/?([a-z]*)\/?(.*)$/is.exec(plain) ?? [];
  // An LMS may append its own parameters with a second `?`, and mail may escape each `&`.
  const pairs = query.replace(/\?|&amp;/g, "&");
  return { screen: screen.toLowerCase(), params: Object.fromEntries(new URLSearchParams(pairs)) };
}

export function hashOf(screen: string, params: Params = latest.get(screen) ?? {}): string {
  const query = new URLSearchParams(params).toString();
  return `#/${screen}${query && `?${query}`}`;
}

const route = new Signal<Route>({ screen: "", params: {} });

function enter(next: Route): void {
  latest.set(next.screen, next.params);
  route.set(next);
}

/** Follows the address bar from now on. */
export function startRouting(): void {
  const read = (): void => enter(parseRoute(location.hash));
  addEventListener("hashchange", read);
  read();
}

export function useRoute(): Route {
  return useSignal(route);
}

/** Changes a screen's parameters, without a new entry in the history. */
export function setParams(screen: string, params: Params): void {
  latest.set(screen, params);
  if (route.value.screen && route.value.screen !== screen) return;
  enter({ screen, params });
  replaceHash(hashOf(screen, params));
}
