// Changing screen, opening each view and dialog, and reading a class's hand-ins.

import { readFileSync } from "node:fs";
import * as core from "../../www/core/generated/core.js";
import { button, driveByPad, FIRST_BEND, field, SCREENS, startRace } from "../browser/support.js";
import { report, timeInputs, withPage } from "./chromebook.js";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });

export function screens() {
  return withPage("#/ship", async (page) => {
    const tab = (screen) => page.locator(`nav a[href^="#/${screen}"]`).click();
    for (const screen of SCREENS) {
      const away = () => tab(screen === "check" ? "ship" : "check");
      await away();
      await timeInputs(`Going to ${screen}`, page, "hashchange", 5, () => tab(screen), away);
    }
    await tab("teach");
    await field(page, "Title").focus();
    await timeInputs("Typing a title", page, "keydown", 10, () => page.keyboard.press("a"));
  });
}

export async function views() {
  await withPage("#/race", async (page) => {
    const open = (name, undo) =>
      timeInputs(`Opening ${name}`, page, "click", 5, () => button(page, name).click(), undo);
    for (const name of ["New race", "Share or print"]) await open(name, () => page.keyboard.press("Escape"));
    await startRace(page, ["A"]);
    await button(page, /^Start at/).click();
    await driveByPad(page, FIRST_BEND.slice(0, 10));
    for (const name of ["Review my moves", "Replay"]) await open(name, () => button(page, "Back to the race").click());
  });
  await withPage("#/rocket", async (page) => {
    for (const view of ["Table", "Working", "Work it out", "Compare", "Questions"]) {
      const back = () => radio(page, "Plots").click();
      await timeInputs(`Opening ${view}`, page, "click", 5, () => radio(page, view).click(), back);
    }
    const close = () => page.keyboard.press("Escape");
    await timeInputs("Opening a plot's table", page, "click", 5, () => button(page, /^Show the height/).click(), close);
    await radio(page, "Compare").click();
    await page.getByRole("slider", { name: "Pitch slider" }).focus();
    await timeInputs("A slider, comparing methods", page, "keydown", 10, () => page.keyboard.press("ArrowRight"));
  });
}

export async function handIns() {
  core.initSync({ module: readFileSync(new URL("../../www/core/generated/core_bg.wasm", import.meta.url)) });
  const assignment = { course: core.builtinCourses()[0] };
  const best = [[6, 6], ...FIRST_BEND.slice(0, 10)].flat();
  for (const count of [30, 300]) {
    const codes = Array.from({ length: count }, (_, index) =>
      core.seal(true, JSON.stringify({ assignment, work: { name: `Student ${index}`, best } })),
    );
    await withPage("#/teach?hand-ins", async (page) => {
      await field(page, "Paste any number of hand-in links").fill(codes.join("\n"));
      const marking = page.evaluate(async (count) => {
        const { timeStamp } = await new Promise((clicked) => addEventListener("click", clicked, true));
        while (document.querySelector("tbody")?.rows.length !== count) await new Promise(requestAnimationFrame);
        return performance.now() - timeStamp;
      }, count);
      await button(page, "Add").click();
      report(`Marking ${count} hand-ins`, await marking, "ms");
    });
  }
}
