// `npm run bench` runs every part. `npm run bench -- race labs` runs only those.

import {
  board,
  button,
  downloadFrom,
  FIRST_BEND,
  fixture,
  OVAL,
  SCREENS,
  startRace,
  touchStroke,
} from "../browser/support.js";
import { browser, gzipped, median, report, site, timeCall, timeFrames, timeInputs, withPage } from "./chromebook.js";
import { memory } from "./memory.js";
import { bigRace } from "./scale.js";
import { handIns, screens, views } from "./screens.js";
import { solver } from "./solver.js";

const PARTS = {
  async start() {
    report("Size, gzipped", gzipped.length / 1000, "KB", 200);
    for (const screen of SCREENS) {
      const times = [];
      const playable = (page) => page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);
      while (times.length < 5) times.push(await withPage(`#/${screen}`, playable));
      report(`Cold start, ${screen}`, median(times), "ms", 750);
    }
  },

  race: () =>
    withPage("#/race", async (page) => {
      await startRace(page, ["A", "B", "C", "D"]);
      await board(page).focus();
      for (let car = 0; car < 4; car++) await page.keyboard.press("Enter");
      const key = ([x, y], [oldX, oldY] = [0, 0]) => "qweasdzxc"[4 + (x - oldX) - 3 * (y - oldY)];
      const move = (turn) => page.keyboard.press(key(FIRST_BEND[turn >> 2], FIRST_BEND[(turn >> 2) - 1]));
      await timeInputs("A move, four cars", page, "keydown", 32, move);
    }),

  bigRace,

  draw: () =>
    withPage("#/draw", async (page) => {
      await timeFrames("Drawing a stroke", page, () => touchStroke(page, OVAL));
      await timeInputs("Widen or narrow", page, "click", 8, (index) =>
        button(page, index % 2 ? "Narrow" : "Widen").click(),
      );
      await timeInputs("Surprise me", page, "click", 8, () => button(page, "Surprise me").click());
    }),

  solver,

  longRun: () =>
    withPage("#/rocket", async (page) => {
      await timeFrames("The page, during a run of 965,000 steps", page, async () => {
        await page.evaluate(() => location.assign("#/rocket?dt=0.00001616"));
        await page.getByText("Working through").waitFor();
        await page.waitForTimeout(300);
      });
      await page.getByRole("slider", { name: /^Height/ }).focus();
      await timeInputs("Scrubbing that run's plots", page, "keydown", 10, () => page.keyboard.press("ArrowUp"));
      await page.getByRole("radio", { name: "Table" }).check();
      await timeInputs("Stepping its table", page, "click", 10, () => button(page, "Next step").click());
    }),

  check: () =>
    withPage("#/check", async (page) => {
      const answer = fixture("cases/printouts/as-written.sentence.txt");
      report("vectorLab.check, a final answer", await timeCall(page, "check", ["rocket", answer]), "ms", 200);
      for (const dt of [0.02, 0.002, 0.00046]) {
        await page.evaluate((dt) => location.assign(`#/rocket?dt=${dt}`), dt);
        await page.waitForTimeout(500);
        const table = String(await downloadFrom(page, button(page, "CSV")));
        const taken = await timeCall(page, "check", ["rocket", table, { dt }], 3);
        report(`vectorLab.check, a table of ${(table.length / 1e6).toFixed(1)} MB`, taken, "ms", dt === 0.02 && 200);
      }
    }),

  memory,

  ship: () =>
    withPage("#/ship", async (page) => {
      await page.keyboard.down("ArrowUp");
      await timeFrames("Flying the ship", page, () => page.waitForTimeout(2000));
    }),

  screens,

  views,

  handIns,

  async labs() {
    for (const [lab, slider] of [
      ["box", "Starting speed"],
      ["rocket", "Pitch"],
    ]) {
      await withPage(`#/${lab}`, async (page) => {
        await page.getByRole("slider", { name: `${slider} slider` }).focus();
        await timeInputs(`A slider, ${lab}`, page, "keydown", 20, () => page.keyboard.press("ArrowRight"));
        await page.evaluate((lab) => location.assign(`#/${lab}?dt=0.002`), lab);
        await page.getByRole("slider", { name: `${slider} slider` }).focus();
        await timeInputs(`A slider, ${lab}, 10 times the steps`, page, "keydown", 20, () =>
          page.keyboard.press("ArrowRight"),
        );
        await button(page, "Reset").click();
        await button(page, "Play").click();
        await timeFrames(`Playing, ${lab}`, page, () => page.waitForTimeout(1500));
        for (const dt of [0.02, 0.002, 0.00002])
          report(`vectorLab.${lab}, dt ${dt}`, await timeCall(page, lab, [{ dt }]), "ms");
      });
    }
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
} finally {
  await browser.close();
  site.close();
}
