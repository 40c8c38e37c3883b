import "./share.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { CopyBox } from "../shared/CopyBox";
import { Fault } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { LONGEST_LINK } from "./links";
import { LONGEST_QR, QrCode } from "./QrCode";

interface Props {
  name: "link" | "code";
  text: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A link to copy or to put on the projector. */
export function LinkBox({ name, text, children }: Props): VNode {
  const [projected, setProjected] = useState(false);
  return (
    <>
      {name === "code" && (
        <p class="note">
          This page is running from a file, so its address would not work for anyone else. Send this code. They can
          paste it under Open.
        </p>
      )}
      <Fault>
        {text.length > LONGEST_LINK
          ? `This ${name} has ${text.length} characters, and Google Classroom takes only ${LONGEST_LINK}. Send the file instead.`
          : undefined}
      </Fault>
      <CopyBox name={name} text={text} rows={3} />
      <div class="row">
        {text.length <= LONGEST_QR && <Button onClick={() => setProjected(true)}>Show QR code</Button>}
        {children}
      </div>
      {projected && (
        <Dialog size="snug" title="Scan to open" onClose={() => setProjected(false)}>
          <QrCode text={text} />
        </Dialog>
      )}
    </>
  );
}
