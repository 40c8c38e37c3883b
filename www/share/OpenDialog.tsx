import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../shared/attempt";
import { Button } from "../shared/Button";
import { Fault } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { FileButton } from "./FileButton";
import { codeIn } from "./trackFile";

interface Props {
  /** Given the code of a course or a race. */
  onOpen: (code: string) => void;
  onClose: () => void;
}

/** Takes a link however it was mangled, a bare code or a file. */
export function OpenDialog({ onOpen, onClose }: Props): VNode {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const open = (text: string): void => {
    const { error } = attempt(() => onOpen(codeIn(text)));
    if (error) setFault(error);
    else onClose();
  };
  return (
    <Dialog title="Open a track or a race" onClose={onClose}>
      <label class="stack">
        Paste a link or a code
        <textarea
          class="code"
          rows={4}
          autofocus
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Fault>{fault}</Fault>
      <footer class="row">
        <FileButton onText={open} onError={setFault}>
          Choose a file
        </FileButton>
        <Button primary disabled={!text.trim()} onClick={() => open(text)}>
          Open
        </Button>
      </footer>
    </Dialog>
  );
}
