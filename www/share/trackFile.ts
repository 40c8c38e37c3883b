// Tracks as files, and telling them from links.
import { type CourseView, findRace, trackToCode, viewCourse } from "../core";
import { download, fileName } from "../shared/download";
import { checkSize } from "./files";

export function saveTrackFile({ track, rules }: CourseView): Promise<void> {
  const file = new Blob([JSON.stringify({ ...track, rules }), "\n"], { type: "application/json" });
  return download(fileName(track.name || "track", "json"), file);
}

/** The code of the race or the course in a link, a bare code or a track file's text. */
export function codeIn(text: string): string {
  checkSize(text.length);
  const opening = text.search(/\{\s*"/);
  if (opening < 0) return findRace(text) ?? viewCourse(text).code;
  let file: { rules?: unknown };
  try {
    file = JSON.parse(text.slice(opening, text.lastIndexOf("}") + 1 || undefined));
  } catch (error) {
    throw new Error(`This track file is cut short or is not valid JSON: ${(error as Error).message}`);
  }
  return trackToCode(file, file.rules);
}
