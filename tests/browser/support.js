import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";

export const APP_FILE = new URL("../../dist/index.html", import.meta.url);

export const SCREENS = ["race", "draw", "box", "rocket", "ship", "check", "teach"];

export function fixture(path) {
  return readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
}

/** Serves pages on the loopback address. `respond` gives a path's body, or `{ body, headers }`. */
export async function serve(respond) {
  const server = createServer((request, response) => {
    const answer = respond(new URL(request.url, "http://localhost").pathname);
    response.writeHead(answer ? 200 : 404, { "content-type": "text/html; charset=utf-8", ...answer?.headers });
    response.end(answer?.body ?? answer);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

export const test = base.extend({
  /** The address of the built file, copied alone to a sub-path of a site. */
  app: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve((path) => path === "/physics/lab.html" && readFileSync(APP_FILE));
      await use(`${site.url}/physics/lab.html`);
      site.close();
    },
    { scope: "worker" },
  ],
  page: async ({ page }, use) => {
    // The same race seeds on every run.
    await page.addInitScript(() => {
      let state = 1;
      Math.random = () => {
        state = (state * 48271) % 2147483647;
        return state / 2147483647;
      };
    });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

export function board(page) {
  return page.getByRole("application").getByRole("img");
}

export function field(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

/** The pixel of a place on the board. */
export async function pixelOf(page, [x, y]) {
  await expect(page.locator(".rulers text").first()).toBeAttached();
  return page.locator(".sheet").evaluate(
    (sheet, [x, y]) => {
      const pixel = new DOMPoint(x, y).matrixTransform(sheet.getScreenCTM());
      return [pixel.x, pixel.y];
    },
    [x, y],
  );
}

export async function clickAt(page, place) {
  await page.mouse.click(...(await pixelOf(page, place)));
}

/** Starts a race of people on the track that is open. */
export async function startRace(page, names) {
  await button(page, "New race").click();
  const remove = button(page, /^Remove /);
  while ((await remove.count()) > 1) await remove.last().click();
  for (const [index, name] of names.entries()) {
    if (index > 0) await button(page, "Add player").click();
    await field(page, `Name of player ${index + 1}`).fill(name);
  }
  await button(page, "Start race").click();
}

/** Velocities that take First Bend's start places (6, 4) to (6, 7) over its finish, with no car in another's way. */
export const FIRST_BEND = [
  [1, 0],
  [2, 0],
  [3, 0],
  [4, 0],
  [5, 0],
  [4, 1],
  [3, 2],
  [2, 3],
  [1, 4],
  [1, 5],
  [1, 6],
];

export function denyStorage(page) {
  return page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });
}

export async function downloadFrom(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path());
}

export const OVAL = Array.from({ length: 61 }, (_, n) => [27 + 20 * Math.sin(n / 9.6), 17 - 11 * Math.cos(n / 9.6)]);

/** The largest sheet, with nothing on it between one corner and the opposite one. */
export const OPEN_SHEET = {
  version: 1,
  name: "Open",
  width: 300,
  height: 200,
  walls: [
    [
      [0, 0],
      [300, 0],
      [300, 200],
      [0, 200],
    ],
  ],
  start: [
    [0, 4],
    [4, 0],
  ],
  finish: [
    [296, 200],
    [300, 196],
  ],
};

/** Drags a finger through places on the board. It ends by lifting, by `touchCancel` or with a `second finger`. */
export async function touchStroke(page, places, ending = "touchEnd") {
  const devtools = await page.context().newCDPSession(page);
  const [[x0, y0], [x1, y1]] = [await pixelOf(page, [0, 0]), await pixelOf(page, [1, 1])];
  const finger = ([x, y], id = 0) => ({ x: x0 + x * (x1 - x0), y: y0 + y * (y1 - y0), id });
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", finger(places[0]));
  for (const place of places) await touch("touchMove", finger(place));
  if (ending === "second finger") await touch("touchStart", finger(places.at(-1)), finger([20, 20], 1));
  await touch(ending === "touchCancel" ? ending : "touchEnd");
}

/** Outside data that is not part of this repository: published maps, the native baseline and the SCORM schemas. */
export const SHARED = new URL("../../../shared/", import.meta.url);

/** The published benchmark maps, if they are there. */
export function sharedMaps() {
  const folder = new URL("bench/maps/", SHARED);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.map((name) => JSON.parse(readFileSync(new URL(name, folder))));
}

export const HUGE_CIRCUIT = {
  ...OPEN_SHEET,
  walls: [
    ...OPEN_SHEET.walls,
    [
      [40, 40],
      [260, 40],
      [260, 160],
      [40, 160],
    ],
  ],
  start: [
    [150, 40],
    [150, 0],
  ],
  finish: [
    [150, 40],
    [150, 0],
  ],
};

export const NASTY = '</script><b>&"';

export async function driveByPad(page, velocities) {
  for (const [x, y] of velocities) await button(page, new RegExp(`^Velocity \\(${x}, ${y}\\)`)).click();
}
