import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { once } from "./once";

export interface Size {
  width: number;
  height: number;
}

const watchers = new WeakMap<Element, (size: Size) => void>();

/** One observer serves every element, so that all their new sizes are drawn in one pass. */
const observer = once(
  () =>
    new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries)
        watchers.get(target)?.({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) });
    }),
);

/** An element's size in pixels. It is zero until the element is laid out, which in a hidden frame can take a while. */
export function useSize<E extends HTMLElement = HTMLDivElement>(): [RefObject<E | null>, Size] {
  const element = useRef<E>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const watched = element.current;
    if (!watched) return;
    watchers.set(watched, setSize);
    observer().observe(watched);
    return () => observer().unobserve(watched);
  }, []);
  return [element, size];
}
