import "./shared/theme.css";
import "./shared/controls.css";
import "./shared/layout.css";
import { render } from "preact";
import { App } from "./App";
import { scriptApi } from "./api";
import { loadCore } from "./core";
import { startJobs } from "./core/jobs";
import { serveJobs } from "./core/worker";
import { messageOf } from "./shared/attempt";
import { startDesks } from "./shared/desk";
import { startEntry } from "./shared/entry";
import { keepFocus } from "./shared/focus";
import { afterFrame } from "./shared/frame";
import { askForRoom, goOffline } from "./shared/host";
import { showMessage, startRecovery } from "./shared/recovery";
import { startRouting } from "./shared/route";
import { startStorage } from "./shared/storage";

async function start(root: HTMLElement, script: string): Promise<void> {
  const ready = loadCore().then((wasm) => startJobs(script, wasm));
  Object.assign(window, { vectorLab: scriptApi(ready) });
  askForRoom();
  // All that does not need the core is done while it downloads.
  startEntry();
  startRecovery();
  startRouting();
  startStorage();
  startDesks();
  keepFocus(root);
  root.textContent = "";
  render(<App ready={false} />, root);
  try {
    await ready;
  } catch (error) {
    const advice =
      "Open this page in a tab of its own, or save it and open the file. The site’s owner can allow it with script-src 'wasm-unsafe-eval'. It needs Chrome 103, Firefox 113 or Safari 16.4, or newer.";
    showMessage(
      "Vector Lab cannot start",
      `WebAssembly is blocked here, or failed. ${advice} The browser says: ${messageOf(error)}`,
    );
    return;
  }
  afterFrame(() => {
    performance.mark("playable");
    goOffline();
  });
  render(<App ready />, root);
}

if (typeof document === "undefined") serveJobs();
else start(document.getElementById("app") as HTMLElement, document.currentScript?.textContent ?? "");
