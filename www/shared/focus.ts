// Keeps the keyboard's place when the control that had the focus is taken away.

/** Left focusable, it would take every click on its text, and with it the keys that scroll. */
function makeFocusableForNow(element: HTMLElement): void {
  const listening = new AbortController();
  const restore = (): void => {
    listening.abort();
    element.removeAttribute("tabindex");
  };
  element.tabIndex = -1;
  for (const event of ["blur", "pointerdown"]) element.addEventListener(event, restore, listening);
}

/** From then on, the nearest part of the page that is still there takes the focus, so Tab and a screen reader go on from it. */
export function keepFocus(root: Element): void {
  let path: EventTarget[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath();
  });
  new MutationObserver(() => {
    const [control, ...around] = path as HTMLElement[];
    if (!control || control.isConnected) return;
    path = [];
    const survivor = around.find((element) => element.isConnected);
    if (!survivor || document.activeElement !== document.body || !document.hasFocus()) return;
    if (!survivor.hasAttribute("tabindex")) makeFocusableForNow(survivor);
    survivor.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
