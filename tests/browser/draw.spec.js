import {
  board,
  button,
  clickAt,
  downloadFrom,
  expect,
  field,
  fixture,
  OVAL,
  pixelOf,
  test,
  touchStroke,
} from "./support.js";

const status = (page) => page.locator(".panel [role=status]");

async function mouseStroke(page, places) {
  await page.mouse.move(...(await pixelOf(page, places[0])));
  await page.mouse.down();
  for (const place of places) await page.mouse.move(...(await pixelOf(page, place)), { steps: 3 });
  await page.mouse.up();
}

test.beforeEach(({ page, app }) => page.goto(`${app}#/draw`));

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a drawn circuit's link opens and races in a fresh profile", async ({ page, browser }) => {
    await touchStroke(page, OVAL);
    await expect(status(page)).toContainText("circuit");
    await button(page, "Share").tap();
    const link = await field(page, "link").inputValue();
    expect(link.split("#")[1].length).toBeLessThan(300);
    const friend = await (await browser.newContext()).newPage();
    await friend.goto(link);
    await expect(friend.getByRole("heading", { name: "My track" })).toBeVisible();
    await button(friend, /^Start at/).click();
    await button(friend, /^Velocity \(1, 0\) lands/).click();
    await expect(friend.getByRole("list", { name: "Standings" })).toContainText("Blue1 move");
  });

  test("a cancelled stroke or a second finger leaves nothing", async ({ page }) => {
    await touchStroke(page, OVAL, "touchCancel");
    await touchStroke(page, OVAL, "second finger");
    await expect(button(page, "Undo")).toBeDisabled();
    await expect(page.getByText("Draw the road in one stroke")).toBeVisible();
  });
});

test("one stroke and one click lead to the first move", async ({ page }) => {
  await mouseStroke(page, [
    [6, 10],
    [46, 10],
  ]);
  await button(page, "Race it").click();
  await expect(button(page, /^Velocity \(1, 0\) lands/)).toBeVisible();
});

test("the keyboard alone makes a track", async ({ page }) => {
  await board(page).focus();
  await page.keyboard.press("Space");
  for (let step = 0; step < 25; step++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("sprint");
});

test("a wall is drawn corner by corner, and gets its lines", async ({ page }) => {
  await page.getByRole("radio", { name: "Wall" }).check();
  for (const corner of [
    [5, 5],
    [40, 5],
    [40, 12],
    [5, 12],
    [5, 5],
  ])
    await clickAt(page, corner);
  for (const [line, place] of [
    ["Start", [8, 8]],
    ["Finish", [36, 8]],
  ]) {
    await expect(status(page)).toContainText(`no ${line.toLowerCase()} line`);
    await page.getByRole("radio", { name: line }).check();
    await clickAt(page, place);
  }
  await expect(status(page)).toContainText("room for 6");
});

test("a neck is pointed at before the stroke ends, and undo and redo follow it", async ({ page }) => {
  await mouseStroke(page, [
    [6, 10],
    [46, 10],
  ]);
  await page.getByRole("radio", { name: "Island" }).check();
  await page.mouse.move(...(await pixelOf(page, [25, 4])));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, [25, 11.5])), { steps: 5 });
  await expect(status(page)).toContainText("too narrow");
  await expect(page.locator(".problem").first()).toBeVisible();
  await page.mouse.up();
  await page.keyboard.press("Control+z");
  await expect(status(page)).not.toContainText("too narrow");
  await button(page, "Redo").click();
  await expect(status(page)).toContainText("too narrow");
});

test("my tracks are shared between tabs, and a deletion can be undone", async ({ page, context, app }) => {
  await field(page, "Seed").fill("7");
  await button(page, "Surprise me").click();
  await button(page, "My tracks").click();
  const other = await context.newPage();
  await other.goto(`${app}#/draw`);
  await button(other, "New").click();
  await mouseStroke(other, [
    [6, 10],
    [46, 10],
  ]);
  await expect(page.locator(".mine .clip")).toHaveText(["My track", "Medium surprise 7"]);
  await button(page, "Delete Medium surprise 7").click();
  await expect(page.locator(".mine .clip")).toHaveText(["My track"]);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await page.reload();
  await button(page, "My tracks").click();
  await expect(page.locator(".mine .clip")).toHaveText(["My track", "Medium surprise 7"]);
});

test("a track file goes in and comes out the same, and a bad one says why", async ({ page }) => {
  const text = fixture("frozen/track-v1.json");
  const choose = (text) =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "t.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await button(page, "Open").click();
  for (const [bad, cause] of [
    [text.slice(0, 80), "cut short"],
    [text.replace("14.75", "14.7"), "quarter square"],
    [" ".repeat(6e6), "5 MB"],
  ]) {
    await choose(bad);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await choose(`\ufeffMy track:\r\n\`\`\`json\n${text}\`\`\``);
  await expect(field(page, "Track name")).toHaveValue("Schleife ü");
  await button(page, "Share").click();
  expect(JSON.parse(await downloadFrom(page, button(page, "Save file")))).toEqual(JSON.parse(text));
});

test("a built-in track opens for editing", async ({ page }) => {
  await page.getByRole("link", { name: "Race" }).click();
  await button(page, "Edit this track").click();
  await expect(field(page, "Track name")).toHaveValue("First Bend");
});

test("where storage is full, drawing works and the page says that it is not saving", async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Surprise me").click();
  await expect(page.getByText("Not saving")).toBeVisible();
  await button(page, "My tracks").click();
  await expect(page.locator(".mine .clip")).toHaveCount(1);
});
