import { button, expect, field, fixture, test } from "./support.js";

const printout = (name) => fixture(`cases/printouts/${name}`);
const paste = (page, text) => page.getByLabel("Paste or drop").fill(text);
const verdict = (page) => page.getByRole("region", { name: "Verdict" });

test.beforeEach(({ page, app }) => page.goto(`${app}#/check`));

test("check gives every reference verdict, and rejects bad input by its cause", async ({ page }) => {
  const check = (...args) => page.evaluate((args) => vectorLab.check(...args), args);
  for (const { file, verdict, cause } of JSON.parse(printout("index.json"))) {
    expect(await check("rocket", printout(file)), file).toEqual({ verdict, causes: cause ? [cause] : [] });
  }
  await expect(check("ship", "1")).rejects.toThrow("box or rocket");
  await expect(check("box", 4.25)).rejects.toThrow("as a string");
  await expect(check("box", "4.25", { speed: -1 })).rejects.toThrow("speed cannot be negative");
  await expect(page.evaluate(() => vectorLab.check("box", "1".repeat(6e6)))).rejects.toThrow("5 MB");
});

test("a right program is told which reading it follows, and its text survives a reload", async ({ page }) => {
  await paste(page, printout("compass-heading.csv.txt"));
  await page.reload();
  await expect(verdict(page)).toContainText("CorrectIt matches to every digit printed, with a compass heading");
  await expect(page.getByRole("img", { name: /^Height/ })).toContainText("Yours");
});

test("a dropped file with a mistake gets its name, a hint and the working", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "out.txt"));
    return transfer;
  }, printout("missing-half.semicolon-decimal-comma.txt"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(verdict(page)).toContainText("A ½ is missing");
  await expect(verdict(page)).toContainText("At step 1 the x should be 0.01164827, and your program has 0.02329654");
  await expect(page.locator(".equations")).toContainText("x + v dt + ½ a dt²");
});

test("the student can say what ambiguous columns are", async ({ page }) => {
  await paste(page, "-0.291 15.46 89.226 210.203");
  await expect(verdict(page)).toContainText("not clear which column");
  for (const [index, label] of ["z", "time", "y", "x"].entries()) {
    await expect(verdict(page)).toHaveAttribute("aria-busy", "false");
    await page.getByLabel(`Column ${index + 1}`).selectOption({ label });
  }
  await expect(verdict(page)).toContainText("Correct");
});

test("the box is checked with the student's own numbers", async ({ page }) => {
  await page.getByRole("radio", { name: "Box" }).check();
  await button(page, "Try an example").click();
  await expect(verdict(page)).toContainText("Forward Euler, not Verlet");
  await paste(page, "The box slid 1.8367 m");
  await expect(verdict(page)).toContainText("Not right");
  await field(page, "Starting speed").fill("3");
  await field(page, "Coefficient of friction").fill("0.25");
  await expect(verdict(page)).toContainText("Correct");
});

test("a file that PowerShell saved as UTF-16 gets the same verdict", async ({ page }) => {
  const buffer = Buffer.from(`\ufeff${printout("compass-heading.csv.txt")}`, "utf16le");
  await page.getByLabel("Choose a file").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await expect(verdict(page)).toContainText("Correct");
});
