// What happens if the core ever traps. Work is saved before it is drawn, so a fresh page finds it whole.
import { render } from "preact";
import { Button } from "./Button";
import { SET_ASIDE } from "./desk";
import { keep, kept, reload, replaceHash } from "./entry";

/** A second trap within this many milliseconds of recovering means that the open work itself causes it. */
const AGAIN_WITHIN = 10_000;

export function showMessage(title: string, text: string, ...actions: [label: string, onClick: () => void][]): void {
  const root = document.createElement("div");
  root.id = "app";
  document.getElementById("app")?.replaceWith(root);
  render(
    <main class="message">
      <h1>{title}</h1>
      <p>{text}</p>
      {actions.map(([label, onClick]) => (
        <Button key={label} onClick={onClick}>
          {label}
        </Button>
      ))}
    </main>,
    root,
  );
}

/** A trap leaves the core's memory in doubt, so the page starts again. It never does so twice in a row unasked. */
export function startRecovery(): void {
  const trappedAt = Number(kept("trappedAt") ?? 0);
  const onError = (error: unknown): void => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    if (Date.now() - trappedAt > AGAIN_WITHIN) {
      keep("trappedAt", Date.now());
      reload();
      return;
    }
    const startAfresh = (): void => {
      replaceHash("");
      reload(SET_ASIDE);
    };
    showMessage(
      "Something went wrong",
      "Your work is safe. It stays under Earlier races and My tracks.",
      ["Try again", () => reload()],
      ["Set it aside and start afresh", startAfresh],
    );
  };
  addEventListener("error", ({ error }) => onError(error));
  addEventListener("unhandledrejection", ({ reason }) => onError(reason));
}
