import { button, downloadFrom, expect, field, test } from "./support.js";

const results = (page) => page.getByRole("region", { name: "Results", exact: true });

test("the box shows the lesson's answer beside the exact one", async ({ page, app }) => {
  await page.goto(`${app}#/box`);
  await expect(results(page)).toContainText("Distance to stop4.2517 m4.2517 m");
  await expect(results(page)).toContainText("Time to stop1.7000 s1.7007 s");
  await expect(page.locator(".plot .pen-first").first()).toBeAttached();
});

test("the rocket shows the lesson's landing three ways", async ({ page, app }) => {
  await page.goto(`${app}#/rocket`);
  await expect(results(page)).toContainText("Last step15.460(210.203, 89.226, −0.291)");
  await expect(results(page)).toContainText("Landing15.451(210.195, 89.222, 0.000)");
  await expect(results(page)).toContainText("Exact15.594(212.369, 90.145, 0.000)");
  await expect(page.getByText(/2\.4 m and 0\.14 s from the exact one/)).toBeVisible();
});

test("settings live in the address, and extras are ignored", async ({ page, app }) => {
  await page.goto(`${app}#/box?speed=10&method=euler?moodle=1&id=7`);
  await field(page, "Coefficient of friction").fill("0,5");
  await expect(results(page)).toContainText("10.3040 m");
  await expect(page).toHaveURL(/friction=0%2C5/);
  await page.reload();
  await expect(field(page, "Coefficient of friction")).toHaveValue("0,5");
  await expect(results(page)).toContainText("10.3040 m");
});

test("a bad field gets its message, keeps its text and shows no stale result", async ({ page, app }) => {
  await page.goto(`${app}#/box`);
  await field(page, "Starting speed").fill("fast");
  await expect(field(page, "Starting speed")).toHaveAccessibleDescription(/must be a number/);
  await expect(field(page, "Starting speed")).toHaveValue("fast");
  await expect(results(page)).not.toContainText("4.2517");
});

test("an unstable run gives way to the exact answer and a dt that works", async ({ page, app }) => {
  await page.goto(`${app}#/rocket?mass=0.001&drag=0.5&burnTime=0.1`);
  await expect(page.getByRole("alert")).toContainText("unstable");
  await expect(results(page)).toContainText(/Landing––Exact\d/);
  await button(page, "Use 0.0005").click();
  await expect(results(page)).toContainText(/Landing\d/);
});

test("playing, stepping, the scene and the table show the same samples", async ({ page, app }) => {
  await page.goto(`${app}#/box`);
  await page.getByRole("radio", { name: "Table" }).check();
  const row = page.locator("tr[aria-current=true]");
  await button(page, "Next step").click();
  await expect(row).toHaveText("10.0200.0994124.941200−2.940000");
  await expect(page.getByRole("img", { name: /0\.09941 m, moving at 4\.941 m\/s/ })).toBeVisible();
  await button(page, "Play").click();
  await expect(row).toHaveText("851.7004.2517000.0000000.000000");
  await page.getByRole("slider", { name: "Go to step" }).fill("1");
  await expect(row).toContainText("0.099412");
});

test("the CSV has every step", async ({ page, app }) => {
  await page.goto(`${app}#/rocket`);
  const lines = String(await downloadFrom(page, button(page, "CSV")))
    .trim()
    .split("\r\n");
  expect(lines).toHaveLength(775);
  expect(lines.at(-1)).toMatch(/^773,15\.46,210\.2032800\d+,89\.2259986\d+,-0\.2909852/);
});

test("a link works in another letter case, or with its punctuation escaped", async ({ page, app }) => {
  await page.goto(`${app}#%2FBox%3FSpeed%3D3%26FRICTION%3D0.25`);
  await expect(field(page, "Starting speed")).toHaveValue("3");
  await expect(results(page)).toContainText("1.8367 m");
});
