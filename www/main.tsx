import "./shared/theme.css";
import "./shared/controls.css";
import "./shared/layout.css";
import { render } from "preact";
import { App } from "./App";
import { scriptApi } from "./api";
import { loadCore } from "./core";
import { startJobs } from "./core/jobs";
import { serveJobs } from "./core/worker";
import { startDesks } from "./shared/desk";
import { startRouting } from "./shared/route";
import { startStorage } from "./shared/storage";

async function start(root: HTMLElement, script: string): Promise<void> {
  const ready = loadCore().then((wasm) => startJobs(script, wasm));
  Object.assign(window, { vectorLab: scriptApi(ready) });
  await ready;
  startRouting();
  startStorage();
  startDesks();
  root.textContent = "";
  render(<App />, root);
  // A task queued from a frame callback runs once that frame has been drawn.
  requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
}

if (typeof document === "undefined") serveJobs();
else start(document.getElementById("app") as HTMLElement, document.currentScript?.textContent ?? "");
