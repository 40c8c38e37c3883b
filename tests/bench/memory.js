// Memory over a long lesson, and CPU use while nothing happens.
import { SCREENS } from "../browser/support.js";
import { report, withPage } from "./chromebook.js";

/** The page's heap and its core's memory after a collection, in megabytes. */
async function used(devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
  const { result: prototype } = await devtools.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
  const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: prototype.objectId });
  const functionDeclaration = "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }";
  const { result } = await devtools.send("Runtime.callFunctionOn", { objectId: objects.objectId, functionDeclaration });
  return (usedSize + embedderHeapUsedSize + result.value) / 1e6;
}

/** In the page: races into the wall against the computer, and has a rematch. */
async function race(times) {
  const find = (text) =>
    [...document.querySelectorAll("button")].find((button) => text.test(button.ariaLabel ?? button.textContent));
  for (let done = 0; done < times; await new Promise((resume) => setTimeout(resume))) {
    const rematch = find(/^Rematch/);
    (rematch ?? find(/^Start at/) ?? document.querySelector(".pad button:not([aria-disabled])"))?.click();
    if (rematch) done++;
  }
}

/** In the page: moves a slider, and lets each change be drawn. */
async function slide(times) {
  const slider = document.querySelector("[aria-label='Pitch slider']");
  for (let done = 0; done < times; done++) {
    slider.value = 30 + (done % 50);
    slider.dispatchEvent(new Event("input"));
    await new Promise((resume) => setTimeout(resume));
  }
}

export async function memory() {
  for (const [screen, what, act, times] of [
    ["race", "races", race, 500],
    ["rocket", "slider moves", slide, 5000],
  ]) {
    const measure = async (page, devtools) => {
      await page.evaluate(act, times / 10);
      report(`Memory after ${times / 10} ${what}`, await used(devtools), "MB");
      await page.evaluate(act, times - times / 10);
      report(`Memory after ${times} ${what}`, await used(devtools), "MB");
    };
    await withPage(`#/${screen}`, measure, 1);
  }
  await withPage("#/race", async (page, devtools) => {
    await devtools.send("Performance.enable");
    const busy = async () =>
      (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
    let idle = 0;
    for (const screen of SCREENS) {
      await page.evaluate((screen) => location.assign(`#/${screen}`), screen);
      await new Promise((resume) => setTimeout(resume, 1500));
      idle -= await busy();
      await new Promise((resume) => setTimeout(resume, 1000));
      idle += await busy();
    }
    report("Script time in an idle second on each screen", idle * 1000, "ms", "0");
  });
}
