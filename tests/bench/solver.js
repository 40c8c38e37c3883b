// Par in the browser against the native baseline, and how soon the solver answers on the Chromebook profile.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { board, button, HUGE_CIRCUIT, OPEN_SHEET, SHARED } from "../browser/support.js";
import { median, report, timeCall, timeFrames, withPage } from "./chromebook.js";

const MAPS = ["hansen-bigger", "ring-6", "hansen-bigger-x2", "hansen-bigger-x4"];
const bench = (path) => fileURLToPath(new URL(`bench/${path}`, SHARED));

/** Notes the most memory that any worker reports, and how long each job takes from asking to answer. */
function watchWorkers(page) {
  return page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Object.assign(window, { peak: 0, jobs: [] });
    Worker.prototype.postMessage = function (message) {
      const start = performance.now();
      const note = ({ data }) => {
        if (!data.memory) return;
        window.peak = Math.max(window.peak, data.memory);
        jobs.push({ name: message.name, taken: performance.now() - start });
        this.removeEventListener("message", note);
      };
      this.addEventListener("message", note);
      postMessage.call(this, message);
    };
  });
}

async function againstBaseline(page) {
  if (!existsSync(bench("baseline.rs")))
    return console.log("The baseline and its maps are not here, so par is not compared.");
  const folder = mkdtempSync(join(tmpdir(), "baseline-"));
  execFileSync("rustc", ["-O", bench("baseline.rs"), "-o", join(folder, "baseline")]);
  let product = 1;
  for (const map of MAPS) {
    const native = Number(String(execFileSync(join(folder, "baseline"), [bench(`maps/${map}.txt`)])).split(" ")[1]);
    const ours = await timeCall(page, "par", [JSON.parse(readFileSync(bench(`maps/${map}.json`)))]);
    report(`Par, ${map}, unthrottled (native ${native.toFixed(1)} ms)`, ours, "ms");
    product *= native / ours;
  }
  rmSync(folder, { recursive: true });
  report("Par against the native baseline, geometric mean", product ** (1 / MAPS.length), "times", 2);
  report("Peak solver memory on those maps", (await page.evaluate(() => peak)) / 1e6, "MB", 256);
}

export async function solver() {
  await withPage("#/box", (page) => watchWorkers(page).then(() => againstBaseline(page)), 1);

  await withPage("#/race", async (page) => {
    await watchWorkers(page);
    await button(page, "New race").click();
    await button(page, /Grand Prix/).click();
    await button(page, "Start race").click();
    for (let move = 0; move < 6; move++) {
      await button(page, "Hint").click();
      await page.getByText(/^A best/).waitFor();
      await board(page).press("Enter");
      await page.waitForTimeout(400);
    }
    const jobs = await page.evaluate(() => jobs);
    for (const name of ["hint", "computerTurn"]) {
      const times = jobs.filter((job) => job.name === name).map(({ taken }) => taken);
      report(`${name}, Grand Prix (worst ${Math.max(...times).toFixed(0)} ms)`, median(times), "ms", 200);
    }
    for (const slowDown of [1, 3]) {
      await timeFrames(`The page, solving an open 300 × 200 sheet at 3 and ${slowDown}`, page, async () =>
        report("  that par", await timeCall(page, "par", [OPEN_SHEET, { speedUp: 3, slowDown }], 1), "ms"),
      );
    }
    await page.evaluate(
      (track) => vectorLab.par(track, { speedUp: 3, slowDown: 3, laps: 5 }).catch(() => {}),
      HUGE_CIRCUIT,
    );
    report("Peak solver memory, up to refusing a larger search", (await page.evaluate(() => peak)) / 1e6, "MB", 256);
  });
}
