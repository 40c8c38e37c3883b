import { expect, SCREENS, test } from "./support.js";

for (const [width, height] of [
  [1366, 657],
  [800, 500],
  [360, 640],
]) {
  test(`every screen fits ${width} × ${height} without page scroll`, async ({ page, app }) => {
    await page.setViewportSize({ width, height });
    for (const screen of SCREENS) {
      await page.goto(`${app}#/${screen}`);
      await expect(page.locator(`nav [href^="#/${screen}"]`)).toHaveAttribute("aria-current", "page");
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(size, screen).toEqual([width, height]);
    }
  });
}
