// What a screen puts on paper, whether it is asked by a button or by the browser's menu.
import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "./Dialog";
import { isFramed, NewTabLink } from "./NewTabLink";
import { showOverlay } from "./overlays";

/** While the calling screen is shown, printing gives what `make` returns in place of the screen. */
export function usePrintout(make: () => VNode | undefined): void {
  useLayoutEffect(() => {
    const paper = document.getElementById("paper") as HTMLElement;
    const listening = new AbortController();
    const show = (printout?: VNode): void => {
      render(printout, paper);
      document.body.classList.toggle("printing", Boolean(printout));
    };
    addEventListener("beforeprint", () => show(make()), listening);
    addEventListener("afterprint", () => show(), listening);
    return () => listening.abort();
  });
}

/** Opens the print dialog. A frame may forbid that without a word, and then a new tab is offered. */
export function print(address?: string): void {
  let began = false;
  const listening = new AbortController();
  addEventListener("beforeprint", () => (began = true), listening);
  window.print();
  listening.abort();
  if (began || !isFramed()) return;
  showOverlay((close) => (
    <Dialog title="Printing" onClose={close}>
      <p>
        The page round this one blocks printing. <NewTabLink address={address} />, and print from there.
      </p>
    </Dialog>
  ));
}
