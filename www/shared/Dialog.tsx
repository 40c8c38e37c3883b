import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose: () => void;
  /** Wider than usual, or just as wide as what it holds. */
  size?: "wide" | "snug";
  children: ComponentChildren;
}

/** A modal drawn in the page, since a frame may forbid the browser's own. */
export function Dialog({ title, onClose, size, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={size}
      aria-label={title}
      onCancel={(event) => event.target === element.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <Button icon="close" label="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
