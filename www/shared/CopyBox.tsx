import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  /** What the text is, in lower case: "link". */
  name: string;
  text: string;
  rows?: number;
}

/** Text with a button that copies it. Where the clipboard is denied, it is selected for the user to copy. */
export function CopyBox({ name, text, rows = 2 }: Props): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [result, setResult] = useState({ text: "", message: "" });
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setResult({ text, message: "Copied." });
    } catch {
      setResult({ text, message: "Selected. Press Ctrl+C to copy it." });
    }
  };
  return (
    <div class="stack">
      <textarea ref={box} class="code" readOnly rows={rows} aria-label={name} value={text} />
      <div class="row">
        <Button primary onClick={copy}>
          Copy {name}
        </Button>
        <span role="status">{result.text === text && result.message}</span>
      </div>
    </div>
  );
}
