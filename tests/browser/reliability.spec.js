import { readFileSync } from "node:fs";
import * as core from "../../www/core/generated/core.js";
import { APP_FILE, button, expect, fixture, SCREENS, startRace, test } from "./support.js";

core.initSync({ module: readFileSync(new URL("../../www/core/generated/core_bg.wasm", import.meta.url)) });

/** `FUZZ_TIMES` makes the random tests run that many times longer, and `FUZZ_SEED` elsewhere. */
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** In the page: one random thing that a user could do with what is on screen. */
async function act([pick, detail, x, y]) {
  const TEXTS = ["", "0", "1", "-1", "0,3", "45", "1e9", "1e-7", "abc", "<b>", "VLT1", "t,x\n0,0\n0.02,0.099412"];
  const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "d", "e", "w", "l", "+", "Backspace"];
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [
    ...scope.querySelectorAll("button, a[href^='#'], summary, select, textarea, input:not([type=file]), .board > svg"),
  ];
  const usable = controls.filter((control) => !control.matches(":disabled, [readonly]") && control.checkVisibility());
  const target = (pick % 4 === 0 && scope.querySelector(".board > svg")) || usable[pick % usable.length];
  const fire = (Type, name, options) =>
    target.dispatchEvent(new Type(name, { bubbles: true, cancelable: true, ...options }));
  if (target.matches(".board > svg")) {
    target.focus();
    target.setPointerCapture = () => {};
    const at = (step) => ({
      clientX: 40 + ((x + step * 37) % 900),
      clientY: 60 + ((y + step * step * 11) % 550),
      pointerType: "mouse",
    });
    if (detail % 3) fire(KeyboardEvent, "keydown", { key: KEYS[detail % KEYS.length] });
    else
      for (const [step, name] of ["down", "move", "move", "move", "up"].entries())
        fire(PointerEvent, `pointer${name}`, at(detail % 2 ? step : 0));
  } else if (target.matches("select, textarea, [type=text], [type=range]")) {
    if (target.matches("select")) target.selectedIndex = detail % target.length;
    else
      target.value =
        target.type === "range"
          ? Number(target.min) + ((target.max - target.min) * (detail % 11)) / 10
          : TEXTS[detail % TEXTS.length];
    fire(Event, "input");
    fire(Event, "change");
  } else target.click();
  await new Promise((resume) => setTimeout(resume, 1));
}

/** Everything that is stored, but for the races. */
function snapshot() {
  const values = Object.entries(localStorage).map(([key, item]) => [key, JSON.parse(item).value]);
  return Object.fromEntries(values.filter(([key]) => !key.includes(":race:")));
}

test("random actions, with reloads and back and forward, cause no error and lose no work", async ({ page, app }) => {
  test.setTimeout(120_000 * TIMES);
  await page.addInitScript(() => {
    window.print = () => {};
  });
  page.on("download", (download) => download.cancel());
  const random = seeded(SEED);
  // Computers drive on meanwhile, under any name, so only the people's standings are compared.
  const people = async () => {
    await page.locator(".standings").waitFor();
    const code = await page.evaluate(() => history.state?.desks?.race?.value.code);
    const bots = code ? core.viewRace(code).cars.filter(({ player }) => player.driver !== "person") : [];
    const names = bots.map(({ player }) => player.name.trim());
    const rows = await page.locator(".standings button", { hasNotText: "bot" }).allInnerTexts();
    return rows.filter((row) => !names.includes(row.split("\n")[0]));
  };
  await page.goto(app);
  for (let done = 0; done < 1000 * TIMES; done += 50) {
    await page.locator("h1").waitFor();
    for (let step = 0; step < 48; step++)
      await page.evaluate(act, [random(1e6), random(1e6), random(1e6), random(1e6)]);
    await page.goBack();
    await (page.url().startsWith(app) && random(2) ? Promise.resolve() : page.goForward());
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    const screen = page.url();
    await page.goto(`${app}#/box`);
    await page.getByRole("heading", { name: "Sliding box" }).waitFor();
    const stored = await page.evaluate(snapshot);
    await page.goto(`${app}#/race`);
    const before = [stored, await people()];
    await page.reload();
    expect([await page.evaluate(snapshot), await people()]).toEqual(before);
    await page.goto(random(2) ? screen : `${app}#/${SCREENS[random(SCREENS.length)]}`);
  }
});

/** JSON with one part changed to something of any type, or taken out. */
function mutated(value, random) {
  if (typeof value !== "object" || value === null || random(6) === 0) {
    return [null, undefined, -1, 1e99, 0.5, "", "race", "rocket", "1e-9", true, [], [7], [[]], {}, { a: {} }][
      random(15)
    ];
  }
  const keys = [
    ...Object.keys(value),
    ...(Array.isArray(value)
      ? [value.length]
      : ["params", "turns", "best", "recorded", "course", "lab", "printout", "mode"]),
  ];
  const key = keys[random(keys.length)];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: mutated(value[key], random) });
}

test("damaged storage never stops a screen from opening", async ({ page, app }) => {
  test.setTimeout(120_000 * TIMES);
  const random = seeded(SEED);
  const items = Object.entries(JSON.parse(fixture("frozen/storage-v1.json"))).concat(
    Object.entries(JSON.parse(fixture("frozen/storage-lab-v1.json"))),
  );
  await page.goto(app);
  for (let round = 0; round < 12 * TIMES; round++) {
    const damaged = items.map(([key, item]) => {
      const stored = JSON.parse(item);
      return [
        key,
        JSON.stringify(random(8) ? { ...stored, value: mutated(stored.value, random) } : mutated(stored, random)) ??
          "{",
      ];
    });
    await page.goto("about:blank");
    // Hundreds of dead pages would use up the address space that WebAssembly reserves.
    await page.requestGC();
    await page.goto(`${app}#/ship`);
    await page.evaluate(
      (items) => localStorage.clear() ?? Object.assign(localStorage, Object.fromEntries(items)),
      damaged,
    );
    for (const screen of ["race", "draw", "check", "teach", "teach?hand-ins", "box"]) {
      await page.goto(`${app}#/${screen}`);
      await expect(page.locator(`[aria-current][href^="#/${screen.split("?")[0]}"]`)).toBeVisible();
    }
    await page.getByRole("radio", { name: "Questions" }).check();
    await expect(page.getByRole("textbox", { name: "Explain" })).toBeVisible();
  }
});

test("a stored item with no value is passed over", async ({ page, app }) => {
  await page.addInitScript(() => localStorage.setItem("vector-lab:hand-ins:1", '{"version":1,"savedAt":1}'));
  await page.goto(`${app}#/teach?hand-ins`);
  await expect(button(page, "Add")).toBeVisible();
});

test("a well-sealed assignment or hand-in with anything in it opens or says why not", async ({ page, app }) => {
  test.setTimeout(120_000 * TIMES);
  const random = seeded(SEED);
  const lab = JSON.parse(core.unseal(true, fixture("frozen/hand-in-v1.txt")));
  const race = { assignment: { course: core.builtinCourses()[0] }, work: { name: "R", turns: [6, 6, 1, 0] } };
  const check = {
    assignment: { activity: "check" },
    work: { name: "C", printout: { text: "4.2517", columns: ["x"] } },
  };
  await page.goto(app);
  for (let round = 0; round < 60 * TIMES; round++) {
    const handIn = [lab, race, check][random(3)];
    await page.goto(
      `${app}#/task?a=${core.seal(false, JSON.stringify(mutated(handIn.assignment, random)) ?? "")}&preview`,
    );
    await expect(button(page, /^(Hand in|Begin)$/).or(page.getByText("cannot be opened"))).toBeVisible();
    await page.goto(`${app}#/teach?h=${core.seal(true, JSON.stringify(mutated(handIn, random)) ?? "")}`);
    await expect(page.locator(".hand-ins tbody tr")).toHaveCount(1);
    await button(page, "Clear").click();
  }
});

test("version 1 answers, printouts, assignments and hand-ins open from storage", async ({ page, app }) => {
  await page.addInitScript(
    (items) => Object.assign(localStorage, items),
    JSON.parse(fixture("frozen/storage-lab-v1.json")),
  );
  await page.goto(`${app}#/box`);
  await page.getByRole("radio", { name: "Questions" }).check();
  await expect(page.getByRole("textbox", { name: "Explain" })).toHaveValue("It flips.");
  await page.goto(`${app}#/check?lab=box`);
  await expect(page.getByRole("heading", { name: "Correct" })).toBeVisible();
  await page.goto(`${app}#/teach`);
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Week 3");
  await page.getByRole("radio", { name: "Read hand-ins" }).check();
  await expect(page.locator(".hand-ins tbody tr")).toContainText("A. B.50");
  await page.goto(`${app}#/task?a=${fixture("frozen/assignment-v1.txt")}`);
  await expect(page.getByText("Score 50")).toBeVisible();
  await page.goto(`${app}#/race?c=${fixture("frozen/course-v1.txt")}`);
  await expect(page.locator(".par")).toContainText("your best 31");
});

test.describe("when the core traps", () => {
  /** Makes one of the core's calls trap for as long as the tab's name says so. */
  async function sabotage(context) {
    const page = await context.newPage();
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...args) => {
        const instance = await instantiate(...args);
        const viewRace = (...args) => {
          if (!window.name) return instance.exports.viewRace(...args);
          if (window.name === "once") window.name = "";
          throw new WebAssembly.RuntimeError("unreachable");
        };
        return { instance: { exports: { ...instance.exports, viewRace } } };
      };
    });
    return page;
  }

  test("the page starts again with the work intact, and never loops", async ({ context, app }) => {
    const page = await sabotage(context);
    await page.goto(app);
    await startRace(page, ["Solo"]);
    await page.evaluate(() => Object.assign(window, { name: "once" }));
    await Promise.all([page.waitForEvent("load"), button(page, /^Start at/).click()]);
    await expect(page.locator(".record tbody tr")).toHaveText(["start(0, 0)(6, 6)"]);
    await page.evaluate(() => Object.assign(window, { name: "always" }));
    await button(page, /^Velocity \(1, 0\)/).click();
    await expect(page.getByText("Your work is safe")).toBeVisible();
    await page.evaluate(() => Object.assign(window, { name: "" }));
    await button(page, "Set it aside and start afresh").click();
    await button(page, "New race").click();
    await page.getByText("Earlier races").click();
    await expect(button(page, /Solo/)).toContainText("2 turns");
  });
});

test("the built file uses nothing that Chrome 103 lacks", () => {
  const built = readFileSync(APP_FILE, "utf8").replace(/<script[^>]*class="core".*?<\/script>/g, "");
  const newer =
    /:has\(|@container|color-mix\(|\d[dsl]vh|\(width[<>]|[{;]&|\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|fromBase64|checkVisibility|isWellFormed)\(|AbortSignal\.any|type="module"/;
  expect(built.match(newer)?.[0]).toBeUndefined();
});
