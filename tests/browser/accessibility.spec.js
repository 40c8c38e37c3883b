import AxeBuilder from "@axe-core/playwright";
import { board, button, expect, field, fixture, SCREENS, startRace, test } from "./support.js";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function expectAccessible(page, state) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 140)}`)),
      state,
    )
    .toEqual([]);
}

/** Each visit goes through the states of one part of the app, and calls `look` at each. */
const VISITS = {
  async screens(page, app, look) {
    for (const screen of SCREENS) await page.goto(`${app}#/${screen}`).then(() => look(screen));
  },
  async race(page, app, look) {
    await page.goto(`${app}#/race?c=VLT1`).then(() => look("a cut link"));
    await button(page, "New race")
      .click()
      .then(() => look("new race"));
    await button(page, "Open a link or file").click();
    await page.getByLabel("Paste a link").fill("nothing");
    await button(page, "Open")
      .click()
      .then(() => look("a bad paste"));
    await button(page, "Close").click();
    await startRace(page, ["Solo"]);
    await button(page, /^Start at/).click();
    await board(page)
      .pressSequentially("ww")
      .then(() => look("choices that crash"));
    await choose(page, "Work it out");
    await button(page, "Record")
      .click()
      .then(() => look("a slip"));
    await choose(page, "Guided");
    await button(page, /hits the wall/)
      .first()
      .click()
      .then(() => look("a crash"));
    await button(page, "Review my moves").click();
    await page
      .getByText(/was the point of no return/)
      .waitFor()
      .then(() => look("review"));
    await button(page, "Back to the race").click();
    await button(page, "Replay")
      .click()
      .then(() => look("replay"));
    await button(page, "Share or print")
      .click()
      .then(() => look("share"));
    await button(page, "Show QR code")
      .click()
      .then(() => look("QR code"));
  },
  async editor(page, app, look) {
    await page.goto(`${app}#/draw`);
    await button(page, "Surprise me").click();
    for (let times = 0; times < 4; times++) await button(page, "Narrow").click();
    await page
      .getByText("Rules and sheet size")
      .click()
      .then(() => look("problems"));
    await button(page, "My tracks")
      .click()
      .then(() => look("my tracks"));
  },
  async labs(page, app, look) {
    await page.goto(`${app}#/rocket?windSpeed=3&targetX=50&targetY=50`);
    await button(page, "Pin this run")
      .click()
      .then(() => look("pinned"));
    await button(page, "Show the height plot as a table")
      .click()
      .then(() => look("a plot's table"));
    await button(page, "Close").click();
    for (const view of ["Table", "Working", "Work it out", "Compare", "Questions"])
      await choose(page, view).then(() => look(view));
    await choose(page, "Add the wind to the velocity once");
    await field(page, "Explain your thinking").fill("It pushes.");
    await button(page, "Run the experiment")
      .click()
      .then(() => look("a question's plot"));
    await page.goto(`${app}#/box?speed=fast`).then(() => look("a bad field"));
  },
  async "checker and assignments"(page, app, look) {
    await page.goto(`${app}#/check`);
    await button(page, "Try an example").click();
    await page
      .getByText("There is no drag")
      .waitFor()
      .then(() => look("a mistake"));
    await page.goto(`${app}#/teach?h=${fixture("frozen/hand-in-v1.txt")}`);
    await page
      .getByText("A. B.")
      .waitFor()
      .then(() => look("hand-ins"));
    await page.goto(`${app}#/task?a=${fixture("frozen/assignment-v1.txt")}`).then(() => look("name"));
    await field(page, "Your name or initials").fill("A");
    await button(page, "Begin")
      .click()
      .then(() => look("an assignment"));
    await button(page, "Hand in")
      .click()
      .then(() => look("hand in"));
    await page.goto(`${app}#/task?a=VLA1`).then(() => look("a cut assignment"));
  },
};

for (const colorScheme of ["light", "dark"]) {
  for (const [part, visit] of Object.entries(VISITS)) {
    test(`axe finds nothing: ${part}, ${colorScheme}`, async ({ page, app }) => {
      await page.emulateMedia({ colorScheme });
      await visit(page, app, (state) =>
        page
          .waitForFunction(() => performance.getEntriesByName("playable").length)
          .then(() => expectAccessible(page, state)),
      );
    });
  }
}

test("a screen reader is told the turn, each choice, its result and the road", async ({ page, app }) => {
  const said = (text) => expect(page.getByRole("status").filter({ hasText: text })).toHaveCount(1);
  await page.goto(app);
  await said("Blue’s turn.");
  await page.keyboard.press("ArrowUp");
  await said("Start at (6, 7)");
  await page.keyboard.press("Enter");
  await said(/Blue starts at \(6, 7\)\. Red bot starts at .* Blue’s turn\. Position \(6, 7\), velocity \(0, 0\)\./);
  await page.keyboard.press("l");
  await said(
    /Squares to the wall: right \d+.*, up 2.5, left 3.*, down 4.5\. The road runs right for \d+ squares, then up/,
  );
  await page.keyboard.press("ArrowRight");
  await said("Velocity (1, 0) lands on (7, 7)");
  await page.keyboard.press("Enter");
  await said("Blue moved by (1, 0) to (7, 7).");
});

test("nothing moves, and no frame is drawn, until it is asked for", async ({ page, app }) => {
  for (const screen of SCREENS) {
    await page.goto(`${app}#/${screen}`);
    await page.waitForTimeout(400);
    const activity = await page.evaluate(async () => {
      let count = document.getAnimations().length;
      const { requestAnimationFrame: real } = window;
      window.requestAnimationFrame = (callback) => ++count && real(callback);
      await new Promise((resume) => setTimeout(resume, 200));
      window.requestAnimationFrame = real;
      return count;
    });
    expect(activity, screen).toBe(0);
  }
});

test("the focus stays nearby when the control that had it goes away", async ({ page, app }) => {
  await page.goto(app);
  await button(page, /^Start at/).press("Enter");
  await expect(page.getByRole("region", { name: "This turn" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, /^Velocity/).first()).toBeFocused();
  await expect(page.locator("[tabindex='-1']")).toHaveCount(0);
});

test("with forced colours, a choice is outlined and runs keep their own pens", async ({ page, app }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto(`${app}#/rocket`);
  await choose(page, "Compare");
  await expect(page.locator(".tabs input:checked + span")).toHaveCSS("outline-style", "solid");
  const lines = page.getByRole("img", { name: /^Error/ }).locator(".pen-first, .pen-second, .pen-third");
  await expect(lines).toHaveCount(6);
  const looks = await lines.evaluateAll((all) =>
    all.map((line) => getComputedStyle(line)).map((style) => style.stroke + style.strokeDasharray),
  );
  expect(new Set(looks).size).toBe(3);
});
