import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../shared/attempt";
import { Bar } from "../shared/Bar";
import { Button } from "../shared/Button";
import { Fault, TextField } from "../shared/controls";
import { ACTIVITIES } from "./activities";
import { type Assignment, openAssignment } from "./assignment";
import { HandInDialog } from "./HandInDialog";
import { Lms } from "./scorm";
import { useWork } from "./useWork";

interface Props {
  /** Whether the page was launched from a SCORM package. */
  scorm: boolean;
  preview: boolean;
}

function NameForm({ name, onName }: { name: string; onName: (name: string) => void }): VNode {
  const [typed, setTyped] = useState(name);
  const begin = (): void => {
    if (typed.trim()) onName(typed.trim());
  };
  return (
    <main class="message">
      <TextField label="Your name or initials" maxLength={40} value={typed} onChange={setTyped} onEnter={begin} />
      <p>Everyone gets numbers of their own, made from their name. It stays on this device until you hand in.</p>
      {name && <p>Another name gets other numbers. Your answers are kept, and count again under “{name}”.</p>}
      <Button primary disabled={!typed.trim()} onClick={begin}>
        Begin
      </Button>
    </main>
  );
}

function Doing({ assignment, scorm, preview }: Props & { assignment: Assignment }): VNode {
  const lms = useMemo(() => (scorm ? Lms.connect() : undefined), []);
  const { work, change, student, grade, fault } = useWork(assignment, lms, preview);
  const [stage, setStage] = useState<"working" | "naming" | "handing in" | "finished">("working");
  const title = assignment.title || "Assignment";
  const named = assignment.vary && !lms;
  const naming = stage === "naming" || (named && !work.name);
  const Activity = ACTIVITIES[assignment.activity];
  useEffect(() => {
    document.title = title;
  }, [title]);
  const finish = (): void => {
    lms?.finish(true);
    setStage("finished");
  };
  const onName = (name: string): void => {
    change({ name });
    setStage("working");
  };
  return (
    <>
      <Bar title={title} inLms={Boolean(lms)}>
        <span class="grow" />
        {preview && <a href="#/teach">End preview</a>}
        {named && work.name && (
          <Button onClick={() => setStage("naming")}>
            <span class="clip">{work.name}</span>
          </Button>
        )}
        <span role="status">{grade?.score !== undefined && `Score ${grade.score}`}</span>
        {stage !== "finished" && !naming && (
          <Button primary onClick={lms ? finish : () => setStage("handing in")}>
            {lms ? "Finish" : "Hand in"}
          </Button>
        )}
      </Bar>
      {stage === "finished" ? (
        <main class="message">
          <h2>Finished</h2>
          <p>Your work has been sent. You can close this page.</p>
        </main>
      ) : naming ? (
        <NameForm name={work.name} onName={onName} />
      ) : (
        <Activity assignment={assignment} work={work} student={student} score={grade?.score} change={change}>
          {assignment.instructions && <p class="note written">{assignment.instructions}</p>}
          <Fault>
            {fault ?? (scorm && !lms ? "No LMS was found, so no score is being sent. Use Hand in." : undefined)}
          </Fault>
        </Activity>
      )}
      {stage === "handing in" && (
        <HandInDialog
          assignment={assignment}
          work={work}
          grade={grade}
          onName={(name) => change({ name })}
          onClose={() => setStage("working")}
        />
      )}
    </>
  );
}

/** An assignment, with nothing else of the app on show. */
export function Task({ code, ...props }: Props & { code: string }): VNode {
  const { value, error } = useMemo(() => attempt(() => openAssignment(code)), [code]);
  return value ? (
    <Doing key={code} assignment={value} {...props} />
  ) : (
    <main class="message">
      <h1>This assignment cannot be opened</h1>
      <Fault>{error}</Fault>
    </main>
  );
}
