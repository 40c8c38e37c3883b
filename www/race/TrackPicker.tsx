import "./setup.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../board/Paper";
import { builtinCourses, type CourseView, viewCourse, viewDraft } from "../core";
import { tracks } from "../draw/saved";
import { once } from "../shared/once";

const builtins = once(() => builtinCourses().map(viewCourse));

/** Whatever their rules. */
function sameTrack(a: CourseView, b: CourseView): boolean {
  return a === b || (a.track.name === b.track.name && JSON.stringify(a.track) === JSON.stringify(b.track));
}

interface Props {
  chosen: CourseView;
  onChoose: (course: CourseView) => void;
}

/** The built-in tracks, then my own, then the one that came by link. */
export function TrackPicker({ chosen, onChoose }: Props): VNode {
  const [others] = useState(() => [
    ...tracks
      .list()
      .flatMap(({ value }) => viewDraft(value.code).course ?? [])
      .map(viewCourse),
    chosen,
  ]);
  const courses = [...builtins(), ...others].filter(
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
