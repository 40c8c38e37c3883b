import type { ComponentChildren, VNode } from "preact";
import { workersBlocked } from "../core/jobs";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { isFramed } from "./NewTabLink";
import { useSignal } from "./signal";
import { useSaving } from "./storage";

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

interface Props {
  title: string;
  /** An LMS keeps the work and owns the window, so neither storage nor a new tab is of any concern. */
  inLms?: boolean;
  children: ComponentChildren;
}

/** The slim bar on top. It says what the host forbids, and in a frame it offers the ways out. */
export function Bar({ title, inLms, children }: Props): VNode {
  const saving = useSaving() || inLms;
  const slow = useSignal(workersBlocked);
  return (
    <header class="bar">
      <h1>
        <Icon name="logo" />
        <span class="clip">{title}</span>
      </h1>
      {children}
      {isFramed() && document.fullscreenEnabled && <Button icon="fit" label="Full screen" onClick={toggleFullScreen} />}
      {isFramed() && !inLms && (
        <a href={location.href} target="_blank" rel="noopener">
          New tab
        </a>
      )}
      {(!saving || slow) && (
        <p class="unsaved" role="status">
          {!saving && "Not saving: storage is blocked or full. "}
          {slow && "This site forbids workers, so hints may stall the page. Ask its owner to allow worker-src blob:."}
        </p>
      )}
    </header>
  );
}
