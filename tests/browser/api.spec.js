import { APP_FILE, expect, fixture, test } from "./support.js";

const cases = (name) => JSON.parse(fixture(`cases/${name}.json`));
const call = (page, name, ...args) => page.evaluate(([name, args]) => vectorLab[name](...args), [name, args]);

function nearly(expected) {
  if (typeof expected === "number") return expect.closeTo(expected, 6);
  if (Array.isArray(expected)) return expected.map(nearly);
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, nearly(value)]));
}

test.beforeEach(({ page }) => page.goto(APP_FILE.href));

test("drive gives every reference outcome", async ({ page }) => {
  for (const { name, track, start, velocities, rules, expect: expected } of cases("race-moves")) {
    expect(await call(page, "drive", track, start, velocities, rules), name).toEqual(expected);
  }
});

for (const lab of ["box", "rocket"]) {
  test(`${lab} gives every reference answer`, async ({ page }) => {
    for (const { params, expect: expected } of cases(lab))
      expect(await call(page, lab, params)).toEqual(nearly(expected));
  });
}

test("bad input rejects with its cause", async ({ page }) => {
  const [{ track }] = cases("race-moves");
  await expect(call(page, "box", { friction: -1 })).rejects.toThrow("friction cannot be negative");
  await expect(call(page, "rocket", { mass: Number.NaN })).rejects.toThrow("Mass must be a number");
  await expect(call(page, "rocket", "fast")).rejects.toThrow("named settings");
  await expect(call(page, "drive", null, [3, 5], [])).rejects.toThrow("not a track");
  await expect(call(page, "drive", track, "here", [])).rejects.toThrow("start place must be two numbers");
  await expect(call(page, "drive", track, [3, 5], [1])).rejects.toThrow("list of number pairs");
  await expect(call(page, "drive", track, [3, 5], [], { speedUp: 4 })).rejects.toThrow("speedUp");
  await expect(page.evaluate(() => vectorLab.drive({ walls: new Array(1e9) }))).rejects.toThrow("4,000");
  expect(await call(page, "drive", track, [3, 5], [[1e12, 0.5]])).toEqual({ outcome: "illegal", moves: 1 });
});

test("the page marks when it is playable", async ({ page }) => {
  await expect.poll(() => page.evaluate(() => performance.getEntriesByName("playable").length)).toBe(1);
});
