import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  APP_FILE,
  button,
  clickAt,
  expect,
  field,
  fixture,
  OPEN_SHEET,
  sharedMaps,
  startRace,
  test,
} from "./support.js";

const COURSE = fixture("frozen/course-v1.txt").trim();
const record = (page) => page.locator(".record tbody tr");

function scan(screenshot) {
  const { data, width, height } = PNG.sync.read(screenshot);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("trackToLink and trackFromLink give the same track back", async ({ page, app }) => {
  await page.goto(app);
  const tracks = [...JSON.parse(fixture("cases/race-par.json")).map(({ track }) => track), ...sharedMaps()];
  for (const track of tracks) {
    const link = await page.evaluate((track) => vectorLab.trackToLink(track), track);
    expect(link).toMatch(/^http.*lab\.html#\/race\?c=[A-Za-z0-9]+$/);
    expect(await page.evaluate((link) => vectorLab.trackFromLink(`${link}&id=7`), link)).toEqual(track);
    await expect(page.evaluate((link) => vectorLab.trackFromLink(link.slice(0, -1)), link)).rejects.toThrow(
      "cut short",
    );
  }
});

test("the QR code decodes from a screenshot", async ({ page, app }) => {
  await page.goto(`${app}#/race?c=${COURSE}`);
  await button(page, "Share or print").click();
  await button(page, "Show QR code").click();
  expect(scan(await page.screenshot())).toBe(`${app}#/race?c=${COURSE}`);
});

test("a race under way travels by link, without names unless they are asked for", async ({ page, app, browser }) => {
  await page.goto(app);
  await startRace(page, ["Private"]);
  await clickAt(page, [6, 8]);
  await clickAt(page, [7, 8]);
  await button(page, "Share or print").click();
  await page.getByRole("radio", { name: /This race/ }).check();
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await field(page, "link").inputValue());
  await expect(friend.getByRole("heading", { name: "Blue’s turn" })).toBeVisible();
  await clickAt(friend, [9, 8]);
  await friend.reload();
  await expect(record(friend)).toHaveCount(3);
  await page.getByLabel("Include the players’ names").check();
  await friend.goto(await field(page, "link").inputValue());
  await expect(friend.getByRole("heading", { name: "Private’s turn" })).toBeVisible();
});

test("a cut or damaged link says so and leaves the race alone", async ({ page, app }) => {
  await page.goto(app);
  await startRace(page, ["Solo"]);
  await clickAt(page, [6, 8]);
  for (const [code, cause] of [
    [COURSE.slice(0, 40), "cut short"],
    [`${COURSE.slice(0, 30)}x${COURSE.slice(31)}`, "damaged"],
  ]) {
    await page.goto(`${app}#/race?c=${code}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(record(page)).toHaveText(["start(0, 0)(6, 8)"]);
  }
});

test("from disk a code is shared, and the paste box reads a mangled link", async ({ page }) => {
  await page.goto(APP_FILE.href);
  await button(page, "New race").click();
  await button(page, "Open a link or file").click();
  await page.getByLabel("Paste a link or a code").fill(`Try (https://school.example/%23/race?c=${COURSE}?id=3).`);
  await button(page, "Open").click();
  await button(page, "Share or print").click();
  await expect(field(page, "code")).toHaveValue(COURSE);
});

test("a huge track warns of its long link and small squares", async ({ page, app }) => {
  await page.goto(app);
  const teeth = Array.from({ length: 1500 }, (_, n) => [5 + ((n * n) % 283), 150 + ((n * 37) % 41)]);
  const track = { ...OPEN_SHEET, walls: [...OPEN_SHEET.walls, teeth] };
  await page.goto(await page.evaluate((track) => vectorLab.trackToLink(track), track));
  await button(page, "Share or print").click();
  await expect(page.getByRole("alert")).toContainText("Google Classroom takes only 2024");
  await expect(page.getByText("too small to draw in")).toBeVisible();
  await expect(button(page, "Save file")).toBeVisible();
});

for (const format of ["A4", "Letter"]) {
  test(`a track prints on two sides of ${format}`, async ({ page, app }) => {
    await page.goto(`${app}#/race?c=${COURSE}`);
    await expect(page.getByRole("heading", { name: "Schleife ü" })).toBeVisible();
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".records table")).toHaveCount(4);
    await expect(page.locator("#paper .qr")).toBeVisible();
    const { a, d } = await page
      .locator(".paper > g")
      .evaluate((sheet) => ({ a: sheet.getScreenCTM().a, d: sheet.getScreenCTM().d }));
    expect(a).toBeCloseTo(-d, 3);
  });
}

test("version 1 browser storage opens whole", async ({ page, app }) => {
  await page.addInitScript(
    (items) => Object.assign(localStorage, items),
    JSON.parse(fixture("frozen/storage-v1.json")),
  );
  await page.goto(app);
  await expect(page.getByRole("heading", { name: "Équipe 1’s turn" })).toBeVisible();
  await expect(page.getByText("Plot the point that (2, 1) takes you to")).toBeVisible();
  await page.getByRole("link", { name: "Draw" }).click();
  await expect(field(page, "Track name")).toHaveValue("Unfinished");
});
