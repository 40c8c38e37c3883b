import type { VNode } from "preact";
import { LONGEST_LINK, linkTo, shareable } from "../share/links";
import { attempt } from "../shared/attempt";
import { Button } from "../shared/Button";
import { CopyBox } from "../shared/CopyBox";
import { Fault, TextField } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { download, fileName } from "../shared/download";
import { type HandIn, handInCode } from "./assignment";
import type { Grade } from "./grade";

interface Props extends HandIn {
  grade?: Grade;
  onName: (name: string) => void;
  onClose: () => void;
}

export function HandInDialog({ assignment, work, grade, onName, onClose }: Props): VNode {
  const { value: code = "", error } = attempt(() => handInCode({ assignment, work }));
  const { name, text } = shareable(code, linkTo("teach", { h: code }));
  const ready = code && work.name.trim();
  const save = (): Promise<void> =>
    download(fileName(`${assignment.title} ${work.name}`, "txt"), new Blob([code], { type: "text/plain" }));
  return (
    <Dialog title="Hand in" onClose={onClose}>
      {assignment.vary ? (
        <p>From {work.name}.</p>
      ) : (
        <TextField label="Your name or initials" maxLength={40} value={work.name} onChange={onName} />
      )}
      {grade?.summary && (
        <p class={grade.complete ? "praise" : "note"}>
          {grade.summary}. {grade.score === undefined ? "No score yet." : `Score ${grade.score}.`}
        </p>
      )}
      <Fault>{error}</Fault>
      {ready && text.length <= LONGEST_LINK && (
        <>
          <p>Send this to your teacher. It holds your name and your work.</p>
          <CopyBox name={name} text={text} rows={3} />
        </>
      )}
      {ready && text.length > LONGEST_LINK && (
        <>
          <p>Your work is too long for a link. Send your teacher the file.</p>
          <Button primary icon="download" onClick={save}>
            Save hand-in file
          </Button>
        </>
      )}
    </Dialog>
  );
}
