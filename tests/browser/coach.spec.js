import {
  board,
  button,
  clickAt,
  expect,
  FIRST_BEND,
  fixture,
  HUGE_CIRCUIT,
  sharedMaps,
  startRace,
  test,
} from "./support.js";

const CASES = JSON.parse(fixture("cases/race-par.json"));
const PUBLISHED = {
  "barto-small": 11,
  "barto-big": 21,
  "hansen-bigger": 42,
  "ring-5": 20,
  "ring-6": 25,
  "hansen-bigger-x2": 57,
  "hansen-bigger-x4": 78,
};

test.beforeEach(({ page, app }) => page.goto(app));

test("par matches the references, and its line finishes when driven", async ({ page }) => {
  const published = sharedMaps().map((track) => ({ track, pars: [{ moves: PUBLISHED[track.name] }] }));
  for (const { track, pars } of [...CASES, ...published]) {
    for (const { rules, moves } of pars) {
      const driven = await page.evaluate(
        async ([track, rules]) => {
          const par = await vectorLab.par(track, rules);
          return par && [par.moves, await vectorLab.drive(track, par.start, par.velocities, rules)];
        },
        [track, rules],
      );
      expect(driven, track.name).toEqual(moves && [moves, { outcome: "finished", moves }]);
    }
  }
});

test("a newcomer who follows the hints beats the computer, and sets a personal best", async ({ page }) => {
  await expect(page.locator(".par")).toHaveText(/^Par \d+$/);
  while (!(await page.getByRole("region", { name: "Result" }).count())) {
    await expect(page.getByRole("status").filter({ hasText: "Blue’s turn" })).toBeAttached();
    await button(page, "Hint").click();
    await expect(page.getByText(/^A best/)).toBeVisible();
    await expect(async () => {
      const [, point] = (await page.getByText(/^A best/).textContent()).match(/(\(.*\))/);
      expect(await page.locator(".unseen [role=status]").last().textContent()).toContain(point);
    }).toPass();
    await board(page).press("Enter");
  }
  await expect(page.getByRole("heading", { name: /Blue wins/ })).toBeVisible();
  await expect(page.getByRole("list", { name: "Standings" })).toContainText(/Red bot(2nd|crashed)/, {
    timeout: 10_000,
  });
  await expect(page.locator(".ghost")).toBeVisible();
  await page.reload();
  await expect(page.locator(".par")).toContainText("your best");
});

test("after a crash, the review finds the point of no return", async ({ page }) => {
  await startRace(page, ["Solo"]);
  await clickAt(page, [6, 8]);
  await page.keyboard.type("ddddddd");
  await board(page).press("s");
  await button(page, "Review my moves").click();
  await expect(
    page.getByText(
      /Move 6 was the point of no return\. Braking from x velocity 6 takes 5 \+ 4 \+ 3 \+ 2 \+ 1 = 15 squares/,
    ),
  ).toBeVisible();
  await expect(page.locator(".better")).toBeVisible();
  await expect(page.getByRole("img", { name: /Speed .* against Move/ })).toContainText("Best line");
});

test("braking marks show where the car could stop", async ({ page }) => {
  await startRace(page, ["Solo"]);
  await clickAt(page, [6, 6]);
  for (const [x] of FIRST_BEND.slice(0, 3)) await button(page, new RegExp(`^Velocity \\(${x}, 0\\)`)).click();
  await page.getByText("Rules and help").click();
  await page.getByLabel(/Show braking distance/).check();
  await button(page, /^Velocity \(3, 0\)/).hover();
  await expect(page.locator(".braking .points")).toHaveAttribute("d", "M17,6h0M18,6h0");
});

test("an impossible track says so and shows how far a car gets, in the race and the editor", async ({ page }) => {
  await page.goto(await page.evaluate((track) => vectorLab.trackToLink(track), CASES[1].track));
  await expect(page.locator(".par")).toContainText("no way to the finish");
  await expect(page.locator(".stranded")).toBeVisible();
  await button(page, "Edit this track").click();
  await expect(page.getByText("A car can reach only the shaded road")).toBeVisible();
});

test("the largest search leaves the page free, and leaving cancels it", async ({ page }) => {
  await page.goto(
    await page.evaluate((track) => vectorLab.trackToLink(track, { speedUp: 3, slowDown: 3 }), HUGE_CIRCUIT),
  );
  await expect(page.locator(".par")).toContainText("ahead…");
  await button(page, /^Start at/).click();
  await expect(page.locator(".record tbody tr")).toHaveCount(1);
  await page.getByRole("link", { name: "Box" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a course past the memory limit says so, and the race still plays", async ({ page }) => {
  await page.goto(
    await page.evaluate((track) => vectorLab.trackToLink(track, { speedUp: 3, slowDown: 3, laps: 5 }), HUGE_CIRCUIT),
  );
  await expect(page.locator(".par")).toContainText("256 MB", { timeout: 60_000 });
  await button(page, /^Start at/).click();
  await button(page, "Race on without the computers").click();
  await button(page, /^Velocity \(3, 0\)/).click();
  await expect(page.locator(".record tbody tr")).toHaveCount(2);
});

test("after a crash, Review opens on the car that crashed", async ({ page, app }) => {
  await page.goto(app);
  await startRace(page, ["Ann", "Bo"]);
  for (const key of ["Enter", "Enter", ..."asasa"]) await board(page).press(key);
  await button(page, "Review").click();
  await expect(page.getByRole("heading", { name: "Ann’s review" })).toBeVisible();
  await page.getByLabel("Whose moves").selectOption({ label: "Bo" });
  await expect(page.getByRole("heading", { name: "Bo’s review" })).toBeVisible();
});
