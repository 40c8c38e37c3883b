// The Chromebook profile, and ways to time a page on it.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findBrowser } from "../../scripts/browser.js";
import { APP_FILE, serve } from "../browser/support.js";

export const gzipped = gzipSync(readFileSync(APP_FILE), { level: 9 });
export const browser = await chromium.launch({ executablePath: findBrowser() });
export const site = await serve((path) => path === "/" && { body: gzipped, headers: { "content-encoding": "gzip" } });

export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function report(name, value, unit, goal) {
  const figure = `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`;
  console.log(`${name.padEnd(62)}${figure.padStart(12)}${goal ? `   goal ${goal}` : ""}`);
}

/** Runs `use` on a page with an empty cache. `slowdown` is the CPU throttle. */
export async function withPage(hash, use, slowdown = 4) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 657 } });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: 5e6 / 8,
    uploadThroughput: 5e6 / 8,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(`${site.url}/${hash}`, { waitUntil: "commit" });
  // Polling would compete with the page for its throttled CPU.
  await new Promise((resume) => setTimeout(resume, 1200));
  await page.waitForFunction(() => performance.getEntriesByName("playable").length);
  try {
    return await use(page, devtools);
  } finally {
    await context.close();
  }
}

/**
 * Reports the time from each input event that `act` causes to the end of the frame that answers it.
 * `undo` runs untimed after each. An input that changes the address is answered after `hashchange`.
 * Where that frame leaves the screen marked as busy, the time until it is whole is reported too.
 */
export async function timeInputs(name, page, event, times, act, undo) {
  // Polling would compete with the page for its throttled CPU.
  const settle = () => new Promise((resume) => setTimeout(resume, 250));
  await settle();
  await page.evaluate((event) => {
    window.delays = [];
    window.stopTiming?.abort();
    window.stopTiming = new AbortController();
    const listening = { capture: true, signal: stopTiming.signal };
    let began;
    const time = () =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        const busy = document.querySelector("main[aria-busy]");
        channel.port1.onmessage = () => {
          if (window.timing) delays.push(performance.now() - began);
          if (busy) time();
        };
        channel.port2.postMessage(0);
      });
    addEventListener(event === "hashchange" ? "click" : event, ({ timeStamp }) => (began = timeStamp), listening);
    addEventListener(event, time, listening);
  }, event);
  const delays = [];
  for (let index = 0; index < times; index++) {
    await page.evaluate(() => Object.assign(window, { timing: true, delays: [] }).timing);
    await act(index);
    await settle();
    delays.push(await page.evaluate(() => Object.assign(window, { timing: false }).delays));
    await undo?.().then(settle);
  }
  const summarize = (name, times, goal) =>
    report(`${name} (worst ${Math.max(...times).toFixed(0)} ms)`, median(times), "ms", goal);
  const lasts = delays.map((frames) => frames.at(-1));
  summarize(name, event === "hashchange" ? delays.map(([first]) => first) : lasts, 50);
  if (event === "hashchange") summarize("  until it is whole", lasts);
}

/** Reports frames per second while `act` runs. */
export async function timeFrames(name, page, act) {
  await page.evaluate(() => {
    window.frameTimes = [];
    window.counting = requestAnimationFrame(function count(time) {
      frameTimes.push(time);
      window.counting = requestAnimationFrame(count);
    });
  });
  await act();
  const times = await page.evaluate(() => cancelAnimationFrame(counting) ?? frameTimes);
  report(name, ((times.length - 1) * 1000) / (times.at(-1) - times[0]), "fps", 60);
}

/** The median time of a script call, in milliseconds. */
export async function timeCall(page, name, args, times = 5) {
  const run = async ([name, args, times]) => {
    const taken = [];
    while (taken.length < times) {
      const start = performance.now();
      await vectorLab[name](...args);
      taken.push(performance.now() - start);
    }
    return taken;
  };
  return median(await page.evaluate(run, [name, args, times]));
}
