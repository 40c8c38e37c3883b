import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Thumbnail } from "../board/Paper";
import { builtinCourse, type CourseView, viewCourse } from "../core";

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

export function TrackPicker({ chosen, onChoose }: Props): VNode {
  return (
    <div class="tracks">
      {useBuiltins().map((course) => (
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
