// A student's work on an assignment: kept by the LMS where there is one, and by this browser.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../shared/attempt";
import { Desk } from "../shared/desk";
import { checkShape } from "../shared/shape";
import { useSignal } from "../shared/signal";
import { Shelf } from "../shared/storage";
import { type Assignment, idOf, NO_WORK, type Work } from "./assignment";
import { type Grade, grade } from "./grade";
import type { Lms } from "./scorm";

interface Progress {
  work: Work;
  change: (change: Partial<Work>) => void;
  /** Who the student's own numbers come from. */
  student: string;
  grade?: Grade;
  /** Why the work or its score is not safe. */
  fault?: string;
}

/** A teacher's preview is never saved. */
export function useWork(assignment: Assignment, lms: Lms | undefined, preview: boolean): Progress {
  const desk = useMemo(() => {
    const shelf = new Shelf<Work>(`work:${idOf(assignment)}:${lms?.student ?? ""}`, (work) =>
      checkShape(NO_WORK, work),
    );
    const desk = new Desk(shelf, () => NO_WORK);
    const resumed = lms?.resume();
    // The LMS has the say, unless it could not hold everything and this browser has the rest.
    if (preview || (resumed && !(resumed.partial && desk.value !== NO_WORK))) desk.set(resumed?.work ?? NO_WORK);
    return desk;
  }, [assignment]);
  const work = useSignal(desk);
  const [marked, setMarked] = useState<{ grade?: Grade; fault?: string }>({});
  const [fits, setFits] = useState(true);
  const marking = useRef(Promise.resolve());
  const student = lms?.student ?? work.name;
  useEffect(() => {
    let current = true;
    const mark = async (): Promise<void> => {
      if (!current) return;
      const result = await grade(assignment, work, student);
      const sent = !lms || work === NO_WORK || lms.report(result);
      if (current)
        setMarked({
          grade: result,
          fault: sent
            ? undefined
            : "The LMS did not take your score. Check your connection; it is sent again with your next change.",
        });
    };
    // Work that has changed again before its turn comes is never marked.
    marking.current = marking.current.then(mark).catch((error) => setMarked({ fault: messageOf(error) }));
    return () => {
      current = false;
    };
  }, [work]);
  const change = (change: Partial<Work>): void => {
    const next = { ...desk.value, ...change };
    if (preview) desk.set(next);
    else desk.save(next);
    setFits(lms?.suspend(next) ?? true);
  };
  const fault =
    marked.fault ??
    (fits
      ? undefined
      : "Your score is kept, but this work is too long for the LMS. To carry on with it later, use this same device.");
  return { work, change, student, grade: marked.grade, fault };
}
