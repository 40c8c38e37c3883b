import type { VNode } from "preact";
import { messageOf } from "../shared/attempt";
import { readFile } from "./links";

interface Props {
  children: string;
  multiple?: boolean;
  onText: (text: string) => void;
  onError: (message: string) => void;
}

/** Reads the files that the user chooses, as one text. */
export function readFiles(
  files: FileList | null | undefined,
  { onText, onError }: Pick<Props, "onText" | "onError">,
): void {
  if (!files?.length) return;
  Promise.all([...files].map(readFile)).then(
    (texts) => onText(texts.join("\n")),
    (error) => onError(messageOf(error)),
  );
}

export function FileButton({ children, multiple, ...on }: Props): VNode {
  return (
    <label class="button">
      {children}
      <input
        class="unseen"
        type="file"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          readFiles(currentTarget.files, on);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
