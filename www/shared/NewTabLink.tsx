import type { VNode } from "preact";

/** The way out of a frame that forbids something. */
export function NewTabLink({ address = location.href }: { address?: string }): VNode {
  return (
    <a href={address} target="_blank" rel="noopener">
      Open this in a new tab
    </a>
  );
}

export function isFramed(): boolean {
  return window.top !== window;
}
