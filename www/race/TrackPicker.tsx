import "./setup.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Thumbnail } from "../board/Paper";
import { builtinCourse, type CourseView, viewCourse, viewDraft } from "../core";
import { tracks } from "../draw/saved";

const builtins: CourseView[] = [];

/** The built-in tracks. They are drawn one at a time, so that opening the list never holds up the page. */
function useBuiltins(): CourseView[] {
  const [known, setKnown] = useState(builtins.length);
  useEffect(() => {
    const code = builtinCourse(builtins.length);
    if (code) setKnown(builtins.push(viewCourse(code)));
  }, [known]);
  return builtins;
}

function sameTrack(a: CourseView, b: CourseView): boolean {
  return a.track.name === b.track.name && JSON.stringify(a.track) === JSON.stringify(b.track);
}

interface Props {
  chosen: CourseView;
  onChoose: (course: CourseView) => void;
}

/** The built-in tracks, then my own, then the one that came by link. */
export function TrackPicker({ chosen, onChoose }: Props): VNode {
  const known = useBuiltins();
  const [others] = useState(() => [
    ...tracks
      .list()
      .flatMap(({ value }) => viewDraft(value.code).course ?? [])
      .map(viewCourse),
    chosen,
  ]);
  const courses = [...known, ...others].filter(
    (course, index, all) => all.findIndex((other) => sameTrack(other, course)) === index,
  );
  return (
    <div class="tracks">
      {courses.map((course) => (
        <button
          key={course.code}
          type="button"
          aria-pressed={sameTrack(course, chosen)}
          onClick={() => onChoose(course)}
        >
          <Thumbnail layout={course.track} />
          <span class="clip">{course.track.name}</span>
          <span class="faint small">{course.circuit ? "Circuit" : "Sprint"}</span>
        </button>
      ))}
    </div>
  );
}
