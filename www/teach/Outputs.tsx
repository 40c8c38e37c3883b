import type { VNode } from "preact";
import { LinkBox } from "../share/LinkBox";
import { isHosted, linkTo } from "../share/links";
import { attempt } from "../shared/attempt";
import { Button } from "../shared/Button";
import { CopyBox } from "../shared/CopyBox";
import { Fault, Fold } from "../shared/controls";
import { download, fileName } from "../shared/download";
import { hashOf } from "../shared/route";
import { type Assignment, assignmentCode } from "../task/assignment";
import { htmlFile, iframeSnippet, scormPackage } from "./exports";

/** The four ways to give an assignment out. None is offered while there is a `fault` in it. */
export function Outputs({ assignment, fault }: { assignment: Assignment; fault?: string }): VNode {
  const { value: code, error } = attempt(() => assignmentCode(assignment));
  if (!code || fault) return <Fault>{fault ?? error}</Fault>;
  const link = linkTo("task", { a: code });
  const save = (ending: string, file: Blob): Promise<void> => download(fileName(assignment.title, ending), file);
  return (
    <>
      <a class="button" href={hashOf("task", { a: code, preview: "1" })}>
        Preview as a student
      </a>
      {isHosted() ? (
        <>
          <h3>A link, for Google Classroom</h3>
          <LinkBox name="link" text={link} />
          <Fold title="An iframe, for Canvas, Moodle or Sites">
            <CopyBox name="snippet" text={iframeSnippet(assignment, link)} rows={4} />
          </Fold>
        </>
      ) : (
        <p class="note">
          This page is running from a file, so a link or an iframe would not work for anyone else. Both files below do.
        </p>
      )}
      <h3 class="ruled">A file with the whole app in it</h3>
      <Button icon="download" onClick={() => save("zip", scormPackage(assignment))}>
        SCORM package, for grades
      </Button>
      <Button
        icon="download"
        onClick={() => save("html", new Blob([htmlFile(assignment, false)], { type: "text/html" }))}
      >
        One HTML file
      </Button>
      <p class="faint small">This is for practice, not exams: the solver is in every student’s page.</p>
    </>
  );
}
