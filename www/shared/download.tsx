import { CopyBox } from "./CopyBox";
import { Dialog } from "./Dialog";
import { isFramed, NewTabLink } from "./NewTabLink";
import { showOverlay } from "./overlays";

/** More text than this would make a text box crawl. */
const MOST_TO_COPY = 500_000;

/** A name that every system accepts, made from a user's text. */
export function fileName(title: string, ending: string): string {
  return `${
    title
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()
      .slice(0, 60) || "vector-lab"
  }.${ending}`;
}

/** Saves a file. A frame may forbid that without a word, so there the user is offered another way too. */
export async function download(name: string, file: Blob): Promise<void> {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (!isFramed()) return;
  const text = /csv|json|plain/.test(file.type) && file.size < MOST_TO_COPY && (await file.text());
  showOverlay((close) => (
    <Dialog title={`Saving ${name}`} onClose={close}>
      <p>
        If no file arrived, the page round this one blocks downloads. <NewTabLink />
        {text ? ", or copy the text." : "."}
      </p>
      {text && <CopyBox name="text" text={text} rows={6} />}
    </Dialog>
  ));
}
