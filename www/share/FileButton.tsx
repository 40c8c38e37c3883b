import type { VNode } from "preact";
import { type FileHandlers, readFiles } from "./files";

interface Props extends FileHandlers {
  children: string;
  multiple?: boolean;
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
