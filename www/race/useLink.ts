import { useMemo } from "preact/hooks";
import { findRace, viewCourse } from "../core";
import { attempt } from "../shared/attempt";
import { openCode, raceDesk } from "./saved";

/**
 * Opens the code in the address, unless the open race already came from it, as it has after a reload.
 * Returns why it could not be opened. The race that was open is never lost either way.
 */
export function useLink(text: string | undefined): string | undefined {
  return useMemo(() => {
    if (text === undefined) return undefined;
    return attempt(() => {
      const code = findRace(text) ?? viewCourse(text).code;
      if (raceDesk().value.link !== code) openCode(code, code);
    }).error;
  }, [text]);
}
