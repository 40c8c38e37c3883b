import { board, button, clickAt, denyStorage, expect, FIRST_BEND, field, pixelOf, startRace, test } from "./support.js";

const NAMES = ["One", "Two", "Three", "<b>Four</b>"];
const standings = (page) => page.getByRole("list", { name: "Standings" }).getByRole("listitem");
const record = (page) => page.locator(".record tbody tr");

async function arrows(page, [x, y]) {
  for (let n = 0; n < Math.abs(x); n++) await page.keyboard.press(x > 0 ? "ArrowRight" : "ArrowLeft");
  for (let n = 0; n < Math.abs(y); n++) await page.keyboard.press(y > 0 ? "ArrowUp" : "ArrowDown");
  await page.keyboard.press("Enter");
}

const WAYS = {
  "Guided, by pointer": (page, { to }) => clickAt(page, to),
  "Guided, by keyboard": (page, { change }) => arrows(page, change),
  "Work it out, by pointer": async (page, { change, to }) => {
    for (const [index, axis] of ["x", "y"].entries()) {
      if (change[index] <= 0) await button(page, `Less ${axis}`).click();
      if (change[index] >= 0) await button(page, `More ${axis}`).click();
    }
    await button(page, "Record").click();
    await clickAt(page, to);
  },
  "Work it out, by keyboard": async (page, { velocity }) => {
    await expect(field(page, "New x velocity")).toBeFocused();
    await page.keyboard.type(`${velocity[0]}\n${velocity[1]}\n`);
    await arrows(page, velocity);
  },
};

for (const [way, move] of Object.entries(WAYS)) {
  test(`four cars race to the finish: ${way}`, async ({ page, app }) => {
    await page.goto(`${app}#/race`);
    await startRace(page, NAMES);
    await page.getByRole("radio", { name: way.split(",")[0] }).check();
    await board(page).focus();
    const cars = [7, 6, 5, 4].map((y) => ({ at: [6, y], velocity: [0, 0] }));
    for (const { at } of cars) {
      if (way.endsWith("pointer")) await clickAt(page, at);
      else {
        while (!(await button(page, `Start at (6, ${at[1]})`).count())) {
          const aimed = Number((await button(page, /^Start at/).textContent()).match(/(\d+)\)/)[1]);
          await page.keyboard.press(aimed < at[1] ? "ArrowUp" : "ArrowDown");
        }
        await page.keyboard.press("Enter");
      }
    }
    for (const velocity of FIRST_BEND) {
      for (const car of cars.filter(({ at }) => at[1] < 21)) {
        const to = car.at.map((part, axis) => part + velocity[axis]);
        await move(page, { velocity, to, change: velocity.map((part, axis) => part - car.velocity[axis]) });
        Object.assign(car, { at: to, velocity });
      }
    }
    await expect(page.getByRole("heading", { name: "One wins in 10 moves!" })).toBeVisible();
    await expect(standings(page)).toHaveText([
      "One1st, 10 moves",
      "Two2nd, 10 moves",
      "Three3rd, 11 moves",
      "<b>Four</b>4th, 11 moves",
    ]);
    await button(page, "Rematch").click();
    await expect(page.getByRole("heading", { name: "Two’s turn" })).toBeVisible();
  });
}

test.describe("alone", () => {
  test.beforeEach(async ({ page, app }) => {
    await page.goto(app);
    await startRace(page, ["Solo"]);
    await clickAt(page, [6, 8]);
  });

  test("a crash shows where and why, and can be undone", async ({ page }) => {
    await clickAt(page, [7, 9]);
    await clickAt(page, [8, 10]);
    await expect(page.locator(".float")).toContainText("from (7, 9) to (8, 10) touches the wall at (7.5, 9.5)");
    await expect(page.locator(".trail .crash circle")).toHaveAttribute("cx", "7.5");
    await button(page, "Undo").click();
    await expect(record(page)).toHaveText(["start(0, 0)(6, 8)", "1(+1, +1)(1, 1)(7, 9)"]);
  });

  test("the paper lesson shows nothing, explains slips and survives a reload", async ({ page }) => {
    await page.getByRole("radio", { name: "Work it out" }).check();
    await expect(page.locator(".reach > *")).toHaveCount(0);
    await field(page, "New x velocity").fill("2");
    await field(page, "New y velocity").fill("0");
    await button(page, "Record").click();
    await expect(page.getByRole("alert")).toContainText("speed up by only 1");
    await field(page, "New x velocity").fill("1");
    await button(page, "Record").click();
    await page.reload();
    await clickAt(page, [6, 9]);
    await expect(page.getByRole("alert")).toContainText("swapped x and y");
    await clickAt(page, [7, 8]);
    await expect(record(page)).toHaveCount(2);
  });

  test("a replay steps through the race and changes nothing", async ({ page }) => {
    await page.keyboard.type("dd");
    await button(page, "Replay").click();
    await expect(record(page)).toHaveCount(0);
    await button(page, "Next turn").click();
    await button(page, "Next turn").click();
    await expect(page.getByRole("region", { name: "Replay" })).toContainText("moved by (1, 0) to (7, 8)");
    await button(page, "Back to the race").click();
    await expect(record(page)).toHaveCount(3);
  });

  test("starting a race keeps the one before it", async ({ page }) => {
    await startRace(page, ["Next"]);
    await button(page, "New race").click();
    await page.getByText("Earlier races").click();
    await button(page, /First Bend: Solo/).click();
    await expect(record(page)).toHaveText(["start(0, 0)(6, 8)"]);
  });

  test("two tabs that play on from one race both keep theirs", async ({ page, context, app }) => {
    const other = await context.newPage();
    await other.goto(app);
    await clickAt(other, [7, 7]);
    await clickAt(page, [7, 8]);
    await Promise.all([page.reload(), other.reload()]);
    await expect(record(page).last()).toContainText("(7, 8)");
    await expect(record(other).last()).toContainText("(7, 7)");
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":race:")).length)).toBe(2);
  });

  test("the wheel zooms only with Ctrl, and dragging pans", async ({ page }) => {
    const before = await pixelOf(page, [6, 8]);
    await page.mouse.move(500, 300);
    await page.mouse.wheel(0, -100);
    expect(await pixelOf(page, [6, 8])).toEqual(before);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
    await expect.poll(() => pixelOf(page, [6, 8])).not.toEqual(before);
    const [x] = await pixelOf(page, [6, 8]);
    await page.mouse.down();
    await page.mouse.move(530, 300, { steps: 3 });
    await page.mouse.up();
    expect((await pixelOf(page, [6, 8]))[0]).toBeCloseTo(x + 30, 1);
    await expect(record(page)).toHaveCount(1);
  });
});

test("with storage denied, the page says so and a reload still loses nothing", async ({ page, app }) => {
  await denyStorage(page);
  await page.goto(app);
  await startRace(page, ["Solo"]);
  await clickAt(page, [6, 8]);
  await clickAt(page, [7, 8]);
  await expect(page.getByText("Not saving")).toBeVisible();
  await page.getByRole("link", { name: "Box" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Race" }).click();
  await expect(record(page)).toHaveCount(2);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a move is previewed before it is made", async ({ page, app }) => {
    await page.goto(app);
    await startRace(page, ["Solo"]);
    await button(page, /^Start at/).tap();
    const target = await pixelOf(page, [7, 7]);
    await page.touchscreen.tap(...target);
    await expect(page.locator(".legs")).toHaveText("x +1y +1");
    await expect(record(page)).toHaveCount(1);
    await page.touchscreen.tap(...target);
    await expect(record(page)).toHaveCount(2);
  });
});

test("the current car's trail stands out, and older moves fade", async ({ page, app }) => {
  await page.goto(app);
  await startRace(page, ["One", "Two"]);
  for (const y of [7, 5]) await clickAt(page, [6, y]);
  await page.keyboard.type("ddssssssssss");
  await expect(page.locator(".trail")).toHaveClass(["trail", "trail dim"]);
  await expect(page.locator(".trail.dim")).toHaveCSS("opacity", "0.65");
  await expect(page.locator(".trail:not(.dim) .old .dot")).toHaveText(["1", "2"]);
});

test("a long record shows its latest moves, and the rest on request", async ({ page, app }) => {
  await page.goto(app);
  await startRace(page, ["Solo"]);
  await button(page, /^Start at/).click();
  await board(page).pressSequentially("daad".repeat(7));
  const rows = page.getByRole("region", { name: "Solo’s record" }).locator("tbody tr");
  await expect(rows.last()).toContainText(/^28/);
  await button(page, "Show 4 earlier moves").click();
  await expect(rows).toHaveCount(29);
});

test("an unfinished race outlasts any number of finished ones", async ({ page, app }) => {
  await page.goto(app);
  await startRace(page, ["Paused"]);
  await button(page, /^Start at/).click();
  await startRace(page, ["Crasher"]);
  for (let race = 0; race < 33; race++) {
    await board(page).press("Enter");
    await board(page).pressSequentially("aaa");
    await button(page, "Rematch").click();
  }
  await button(page, "New race").click();
  await page.getByText("Earlier races").click();
  await expect(button(page, /Crasher.*over/)).toHaveCount(30);
  await expect(button(page, /Paused/)).toHaveCount(1);
});
