// Reading the files that a user brings.

import { messageOf } from "../shared/attempt";

/** The largest file or paste, in bytes. */
const LARGEST_FILE = 5 * 1024 * 1024;

export interface FileHandlers {
  onText: (text: string) => void;
  onError: (message: string) => void;
}

export function checkSize(size: number): void {
  if (size > LARGEST_FILE) throw new Error("This is more than the limit of 5 MB.");
}

/** Unlike `File.text`, a `FileReader` also reads the UTF-16 that PowerShell and Notepad save. */
function readFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    checkSize(file.size);
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Reads the files that the user chooses, as one text. */
export function readFiles(files: FileList | null | undefined, { onText, onError }: FileHandlers): void {
  if (!files?.length) return;
  Promise.all([...files].map(readFile)).then(
    (texts) => onText(texts.join("\n")),
    (error) => onError(messageOf(error)),
  );
}
