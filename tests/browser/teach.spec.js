import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, downloadFrom, driveByPad, expect, FIRST_BEND, field, fixture, NASTY, test } from "./support.js";

const rows = (page) => page.locator(".hand-ins tbody tr");

async function student(browser, link) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(link);
  return page;
}

async function handIn(page, name) {
  await button(page, "Hand in").click();
  if (name) await field(page, "Your name or initials").fill(name);
  return field(page, "link").inputValue();
}

async function paste(page, text) {
  await page.getByRole("radio", { name: "Read hand-ins" }).check();
  await field(page, "Paste any number of hand-in links").fill(text);
  await button(page, "Add").click();
}

test("a race goes out by link with its locks, and comes back marked", async ({ page, app, browser }) => {
  await page.goto(`${app}#/race`);
  await button(page, "Assign this").click();
  await field(page, "Instructions").fill("Slow down <i>before</i> the turn.");
  await page.getByLabel("Allow hints").uncheck();
  await page.getByLabel("Allow undo").uncheck();
  const links = [];
  for (const [name, velocities] of [
    ["=Zed", FIRST_BEND.slice(0, 10)],
    ["Émile", FIRST_BEND.slice(0, 2)],
  ]) {
    const pupil = await student(browser, await field(page, "link").inputValue());
    await expect(pupil.getByText("Slow down <i>before</i> the turn.")).toBeVisible();
    await button(pupil, /^Start at/).click();
    await driveByPad(pupil, velocities);
    await expect(pupil.locator("nav, [type=radio]").or(button(pupil, /Hint|Undo|Review/))).toHaveCount(0);
    await pupil.reload();
    links.push(await handIn(pupil, name));
  }
  await paste(
    page,
    `From class: ${links[0]}, ${links[1]}\n${links[0]} ${fixture("frozen/hand-in-v1.txt")}\n(${links[1].slice(0, -9)})`,
  );
  await expect(rows(page)).toHaveText([
    /cut short/,
    /^=Zed9010 moves, par 9 Replay $/,
    /^A\. B\..*For a different assignment: Box by hand/,
    /^ÉmileNot finished/,
  ]);
  const csv = String(await downloadFrom(page, button(page, "CSV")));
  expect(csv).toContain(`"'=Zed",90,"10 moves, par 9"`);
  await rows(page).nth(1).getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider", { name: "Go to turn" }).press("End");
  await expect(page.getByRole("region", { name: "Replay" })).toContainText("=Zed finished in 10 moves");
});

test("each student gets their own numbers, so a copied answer is wrong", async ({ page, app, browser }) => {
  await page.goto(`${app}#/box?speed=8`);
  await button(page, "Assign this").click();
  await page.getByLabel("different numbers").check();
  await page.getByLabel("Show results").uncheck();
  const links = [];
  let force;
  for (const name of ["First", "Second"]) {
    const pupil = await student(browser, await field(page, "link").inputValue());
    await field(pupil, "Your name or initials").fill(name);
    await button(pupil, "Begin").click();
    await expect(field(pupil, "Starting speed")).toBeDisabled();
    await expect(pupil.getByRole("region", { name: "Results", exact: true })).toHaveCount(0);
    force ??= (await pupil.getByText(/^friction −/).textContent()).match(/−[\d.]+/)[0];
    await pupil.getByRole("textbox", { name: "Net force" }).fill(force);
    await button(pupil, "Check").click();
    links.push(await handIn(pupil));
  }
  await paste(page, links.join("\n"));
  await expect(rows(page)).toHaveText([/^First25/, /^Second0/]);
});

test("a title stays text in the iframe snippet and the HTML file, which works from disk", async ({ page, app }) => {
  await page.goto(`${app}#/teach`);
  await field(page, "Title").fill(NASTY);
  await page.getByText("An iframe, for").click();
  const snippet = await field(page, "snippet").inputValue();
  const file = test.info().outputPath("assignment.html");
  writeFileSync(file, await downloadFrom(page, button(page, "One HTML file")));
  await page.goto("about:blank");
  await page.setContent(snippet);
  await expect(page.locator("iframe")).toHaveAttribute("title", NASTY);
  await expect(page.locator("iframe")).toHaveAttribute("allow", /fullscreen/);
  await page.goto(pathToFileURL(file).href);
  await expect(page).toHaveTitle(NASTY);
  await expect(page.locator(".par")).toHaveText("Par 9");
  await expect(page.locator("b", { hasText: "&" })).toHaveCount(0);
});

test("a preview saves nothing, and bad settings cannot be given out", async ({ page, app }) => {
  await page.goto(`${app}#/teach`);
  await page.getByRole("link", { name: "Preview as a student" }).click();
  await button(page, /^Start at/).click();
  await page.getByRole("link", { name: "End preview" }).click();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("work")))).toEqual([]);
  await page.getByRole("radio", { name: "A lab" }).check();
  await field(page, "Starting speed").fill("-1");
  await expect(button(page, /^SCORM/)).toHaveCount(0);
});

test("work too long for a link goes by file", async ({ page, app, browser }) => {
  await page.goto(`${app}#/check`);
  await button(page, "Assign this").click();
  const pupil = await student(browser, await field(page, "link").inputValue());
  await pupil.getByLabel("Paste or drop").fill(fixture("cases/printouts/as-written.csv.txt"));
  await button(pupil, "Hand in").click();
  await field(pupil, "Your name or initials").fill("C");
  const buffer = await downloadFrom(pupil, button(pupil, "Save hand-in file"));
  await page.getByRole("radio", { name: "Read hand-ins" }).check();
  await page.getByLabel("Choose files").setInputFiles({ name: "c.txt", mimeType: "text/plain", buffer });
  await expect(rows(page)).toHaveText([/^C100Correct/]);
});

test("version 1 assignments and hand-ins open whole, with the same numbers", async ({ page, app }) => {
  await page.goto(`${app}#/task?a=${fixture("frozen/assignment-v1.txt").trim()}`);
  await field(page, "Your name or initials").fill(" a.  B. ");
  await button(page, "Begin").click();
  await expect(page.getByRole("heading", { name: "Box by hand" })).toBeVisible();
  await expect(page.getByText("Show your working.")).toBeVisible();
  await expect(field(page, "Starting speed")).toHaveValue("7.95");
  await page.goto(`${app}#/teach?h=${fixture("frozen/hand-in-v1.txt").trim()}`);
  await expect(rows(page)).toHaveText([/^A\. B\.50.*1\. \[It stops anyway\] Friction stops it\./]);
});

test("dragging a slider stays within the browser's limit on history writes, and survives a reload", async ({
  page,
  app,
}) => {
  await page.goto(`${app}#/box`);
  await button(page, "Assign this").click();
  const writes = await page.getByRole("slider", { name: "Starting speed slider" }).evaluate(async (slider) => {
    let writes = 0;
    const real = history.replaceState.bind(history);
    history.replaceState = (...args) => ++writes && real(...args);
    for (let tenths = 0; tenths <= 150; tenths++) {
      slider.value = tenths / 10;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resume) => setTimeout(resume));
    }
    return writes;
  });
  expect(writes).toBeLessThan(50);
  await page.reload();
  await expect(field(page, "Starting speed")).toHaveValue("15");
});

test("an assignment's QR code is whole on a projector", async ({ page, app }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`${app}#/teach`);
  await button(page, "Show QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
});

test("a program check does not give its answer for a guess", async ({ page, app }) => {
  await page.goto(`${app}#/check?lab=box`);
  await button(page, "Assign this").click();
  await page.getByRole("link", { name: "Preview as a student" }).click();
  await page.getByLabel("Paste or drop").fill("x = 9.999");
  await expect(page.getByText("Not right")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("4.25");
  await expect(page.locator(".plot")).toHaveCount(0);
});

test("each assignment has pins of its own", async ({ page, app }) => {
  await page.goto(`${app}#/rocket`);
  await button(page, "Assign this").click();
  await page.getByLabel("Ask for one step by hand").uncheck();
  const first = await field(page, "link").inputValue();
  await field(page, "Title").fill("Another");
  await expect(field(page, "link")).not.toHaveValue(first);
  const second = await field(page, "link").inputValue();
  await page.goto(first);
  await button(page, "Pin this run").click();
  await page.goto(second);
  await expect(page.getByRole("heading", { name: "Another" })).toBeVisible();
  await expect(button(page, /^A: /)).toHaveCount(0);
  await page.goto(first);
  await expect(button(page, /^A: /)).toBeVisible();
});

test("an unfinished drawing is not assigned as some other track", async ({ page, app }) => {
  await page.goto(`${app}#/draw`);
  await button(page, "Assign this").click();
  await expect(page.getByRole("dialog")).toContainText("needs a road, a start and a finish");
});
