import type { VNode } from "preact";
import { Button } from "../../shared/Button";
import { Desk } from "../../shared/desk";
import { once } from "../../shared/once";
import { checkShape, listOf } from "../../shared/shape";
import { useSignal } from "../../shared/signal";
import { Shelf } from "../../shared/storage";
import { type Answer, BLANK_ANSWER } from "./experiments";
import { Questions } from "./Questions";

interface SavedReport {
  name: string;
  answers: Answer[];
}

const BLANK: SavedReport = { name: "", answers: listOf(BLANK_ANSWER) };
const reports = new Shelf<SavedReport>("report", (report) => checkShape(BLANK, report));
const reportDesk = once(() => new Desk(reports, () => BLANK));
/** The report that was cleared last, until the page closes. */
let cleared: SavedReport | undefined;

/** The questions, with the answers kept in this browser. */
export function MyQuestions({ first }: { first: number }): VNode {
  const desk = reportDesk();
  const report = useSignal(desk);
  const swap = (): void => {
    desk.save(report.answers.length ? BLANK : (cleared ?? BLANK));
    cleared = report;
  };
  return (
    <>
      <Questions
        first={first}
        {...report}
        onAnswers={(answers) => desk.save({ ...report, answers })}
        onName={(name) => desk.save({ ...report, name })}
      />
      {(report.answers.length > 0 || cleared) && (
        <div class="row">
          <Button onClick={swap}>{report.answers.length ? "Clear all answers" : "Bring the answers back"}</Button>
        </div>
      )}
    </>
  );
}
