import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Whether the window meets a media query. */
export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [, redraw] = useState<object>();
  useLayoutEffect(() => {
    media.addEventListener("change", redraw);
    return () => media.removeEventListener("change", redraw);
  }, [media]);
  return media.matches;
}
