import { PNG } from "pngjs";
import { button, downloadFrom, expect, field, test } from "./support.js";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const diagram = (page) => page.getByRole("region", { name: "Free-body diagram" });

test("the free-body diagram shows every force to scale, with components and partners", async ({ page, app }) => {
  await page.goto(`${app}#/box?mass=2&push=3&ropeTension=4&ropeAngle=90&drag=0.2`);
  await expect(diagram(page).getByRole("img")).toHaveAccessibleName(
    "push 3 N, weight 19.6 N, normal 15.6 N, friction 4.68 N, tension 4 N, drag 1 N",
  );
  await expect(diagram(page)).toContainText("a = F / 2 kg = (−1.34, 0) m/s²");
  const height = (name) =>
    diagram(page)
      .locator("g > g", { hasText: name })
      .locator("path")
      .evaluate((path) => path.getBBox().height);
  await expect.poll(async () => (await height("weight")) / (await height("normal"))).toBeCloseTo(19.6 / 15.6, 3);
  await page.getByLabel("Components").check();
  await expect(diagram(page)).toContainText("friction (−4.68, 0) N");
  await page.getByLabel("Third-law partners").check();
  await expect(diagram(page)).toContainText("on the rope");
});

test("the working has the step's own numbers for each method", async ({ page, app }) => {
  await page.goto(`${app}#/box`);
  await choose(page, "Working");
  await button(page, "Next step").click();
  const working = page.getByRole("region", { name: "The working" });
  await expect(working).toContainText("0.099412 + 4.9412 × 0.02 + ½ × (−2.94) × 0.02²= 0.197648 m");
  await choose(page, "Euler");
  await expect(working).toContainText("0.1 + 4.9412 × 0.02= 0.198824 m");
  await choose(page, "RK4");
  await expect(working).toContainText("(4.9412 + 2 × 4.9118 + 2 × 4.9118 + 4.8824) × 0.02 / 6= 0.197648 m");
});

test("a hand calculation is checked, and the diagram does not give it away", async ({ page, app }) => {
  await page.goto(`${app}#/box`);
  await choose(page, "Work it out");
  await expect(diagram(page)).not.toContainText("m/s²");
  for (const [label, answer] of [
    ["Net force", "-2,94"],
    ["Acceleration", "2.94"],
    ["Next x", "0.098824"],
    ["Next v", "4.9412"],
  ]) {
    await page.getByRole("textbox", { name: label }).fill(answer);
  }
  await button(page, "Check").click();
  await expect(page.locator(".exercise p")).toHaveText(["Right.", /check the sign/, "You left out the ½.", "Right."]);
});

test("the comparison states the orders that it measures", async ({ page, app }) => {
  await page.goto(`${app}#/rocket`);
  await choose(page, "Compare");
  const compared = page.getByRole("region", { name: "The methods compared" });
  await expect(compared.locator("> table tbody tr")).toHaveText(["Verlet2.4 m1.0", "Euler0.036 m1.0", /^RK4.* m4\.0$/]);
  await expect(compared).toContainText("Euler ends nearer");
  await page.goto(`${app}#/rocket?dt=0.016`);
  await expect(compared).not.toContainText("Euler ends nearer");
});

test("one cursor runs through plots, clock and scene, by pointer and by key", async ({ page, app }) => {
  await page.goto(`${app}#/rocket`);
  const height = page.getByRole("slider", { name: /^Height/ });
  await height.click();
  await expect(page.locator(".clock")).not.toContainText("step 0,");
  await height.press("End");
  await expect(height).toHaveAttribute("aria-valuetext", "(15.46, −0.291)");
  await expect(page.getByRole("slider", { name: /^Top view/ })).toHaveAttribute("aria-valuetext", "(210.2, 89.23)");
  const before = await page.locator(".sky .cursor circle").getAttribute("cx");
  await button(page, "Turn the view left").click();
  await expect(page.locator(".sky .cursor circle")).not.toHaveAttribute("cx", before);
});

test("the error plot is read by key, by pointer and as a table", async ({ page, app }) => {
  await page.goto(`${app}#/rocket`);
  await choose(page, "Compare");
  const errors = page.getByRole("slider", { name: /^Error/ });
  await errors.press("End");
  await errors.press("Home");
  for (let rung = 0; rung < 5; rung++) await errors.press("ArrowRight");
  await expect(errors).toHaveAttribute("aria-valuetext", "Verlet (0.00781, 1.93)");
  const { width, height } = await errors.boundingBox();
  await errors.click({ position: { x: width * 0.5, y: height * 0.8 } });
  await expect(errors).toHaveAttribute("aria-valuetext", /^RK4 \(0\.0312, [\d.]+e−9\)$/);
  await button(page, "Show the error plot as a table").click();
  await page.getByRole("dialog").getByRole("radio", { name: "Euler" }).check();
  const steps = page.getByRole("dialog").locator("td:first-child");
  await expect(steps).toHaveText(["0.25", "0.125", "0.0625", /^0\.031/, "0.0156", "0.00781"]);
});

test("a run's plot has a table of what it plots", async ({ page, app }) => {
  await page.goto(`${app}#/rocket`);
  await button(page, "Show the speed plot as a table").click();
  const rows = page.getByRole("dialog").getByRole("row");
  await expect(rows.first()).toHaveText("Time (s)Speed (m/s)");
  await expect(rows.last()).toContainText("15.46");
});

test("a pinned run stays on the plots, and a plot saves as an image", async ({ page, app }) => {
  await page.goto(`${app}#/rocket`);
  await button(page, "Pin this run").click();
  await field(page, "Pitch").fill("45");
  await expect(button(page, /A: pitch 62/)).toBeVisible();
  await expect(page.getByRole("img", { name: /^Height/ })).toHaveAccessibleName(
    /A: starts at 0.2, is highest at 228.6/,
  );
  await expect(page.locator(".plot path.pen-second").first()).not.toHaveCSS("stroke-dasharray", "none");
  const { data, width } = PNG.sync.read(await downloadFrom(page, button(page, "Save the height plot as an image")));
  expect(width).toBeGreaterThan(600);
  expect(data.includes(Buffer.from([0x1d, 0x5f, 0xd1, 0xff]))).toBe(true);
});

test("the target challenge reports the miss, and a hit", async ({ page, app }) => {
  await page.goto(`${app}#/rocket?targetX=0&targetY=228`);
  await expect(page.getByText(/Land within 3 m of \(0, 228\)/)).toBeVisible();
  await field(page, "Heading").fill("90");
  await expect(page.getByText(/A hit!/)).toBeVisible();
});

test("a question takes the prediction first, keeps the answer and prints it", async ({ page, app }) => {
  await page.goto(`${app}#/box`);
  await choose(page, "Questions");
  await expect(button(page, "Run the experiment")).toBeDisabled();
  await choose(page, "It shakes on the spot");
  await field(page, "Explain your thinking").fill("Friction <flips>");
  await button(page, "Run the experiment").click();
  await expect(
    page.getByText(/creeps backwards for ever: from 4.2517 m, where it should stop, to 1.5571 m/),
  ).toBeVisible();
  const position = page.getByRole("slider", { name: /^Position/ });
  await position.press("ArrowRight");
  await expect(position).toHaveAttribute("aria-valuetext", "No check (1, 3.53)");
  await page.reload();
  await choose(page, "Questions");
  await expect(field(page, "Explain your thinking")).toHaveValue("Friction <flips>");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("#paper")).toContainText("My answer: Friction <flips>");
  await expect(page.locator("#paper .plot")).toHaveCount(1);
});

test("each law links to its demonstration", async ({ page, app }) => {
  await page.goto(`${app}#/ship`);
  await page.getByText("Newton’s three laws").click();
  await page.getByRole("link", { name: "See the pairs" }).click();
  await expect(diagram(page)).toContainText("on the hand");
});

test("a run of a million steps has its last row and its plots", async ({ page, app }) => {
  await page.goto(`${app}#/box?friction=0&duration=20000`);
  await page.getByRole("slider", { name: /^Position/ }).press("End");
  await choose(page, "Table");
  await expect(page.locator("tr[aria-current=true]")).toContainText(/^100000020000\.000/);
});

test("the ship thrusts by key or button, then coasts", async ({ page, app }) => {
  await page.goto(`${app}#/ship`);
  const velocity = page.locator(".readout b").last();
  await expect(velocity).toHaveText("(0.0, 0.0) m/s");
  await page.keyboard.down("ArrowUp");
  await expect(diagram(page)).toContainText("(10, 0) m/s²");
  await page.keyboard.up("ArrowUp");
  await expect(diagram(page)).toContainText("(0, 0) m/s²");
  const coasting = await velocity.textContent();
  expect(coasting).not.toBe("(0.0, 0.0) m/s");
  await button(page, /Left/).hover();
  await page.mouse.down();
  await expect(page.locator(".readout b").first()).not.toHaveText("0°");
  await page.mouse.up();
  await expect(velocity).toHaveText(coasting);
});

test("hand calculations and pins are still there after a look at something else, and a reload", async ({
  page,
  app,
}) => {
  await page.goto(`${app}#/rocket`);
  await button(page, "Pin this run").click();
  await button(page, /^Challenge/).click();
  await choose(page, "Work it out");
  await page.getByRole("textbox", { name: "Net force" }).fill("8.1");
  await choose(page, "Table");
  for (const name of ["Check", "Rocket"]) await page.getByRole("link", { name }).click();
  await page.goto(page.url());
  await page.reload();
  await expect(page.getByRole("radio", { name: "Table" })).toBeChecked();
  await choose(page, "Plots");
  await expect(button(page, /^A: this run/)).toBeVisible();
  await choose(page, "Work it out");
  await expect(page.getByRole("textbox", { name: "Net force" })).toHaveValue("8.1");
});

test("a half-typed answer outlasts a reload, and belongs to its settings", async ({ page, app }) => {
  await page.goto(`${app}#/box`);
  await choose(page, "Work it out");
  await button(page, "Next step").click();
  const force = page.getByRole("textbox", { name: "Net force" });
  await force.pressSequentially("-2.9");
  await page.reload();
  await expect(page.getByRole("heading", { name: "From step 1 to step 2" })).toBeVisible();
  await expect(force).toHaveValue("-2.9");
  await page.getByRole("textbox", { name: "Starting speed" }).fill("6");
  await expect(force).toHaveValue("");
  await button(page, "Reset").click();
  await expect(force).toHaveValue("-2.9");
});

test("the ship's keys work after a tap on a challenge or a checkbox", async ({ browser, app }) => {
  const page = await browser.newPage({ hasTouch: true });
  await page.goto(`${app}#/ship`);
  for (const control of [page.getByRole("radio", { name: "Gates" }), page.getByLabel("Components")]) {
    await control.tap();
    await expect(page.locator("[type=radio]:focus")).toHaveCount(0);
    await page.keyboard.down("ArrowLeft");
    await expect(button(page, /Left/)).toHaveClass("primary");
    await page.keyboard.up("ArrowLeft");
  }
  await page.close();
});

test("after a challenge is chosen by key, the up arrow thrusts", async ({ page, app }) => {
  await page.goto(`${app}#/ship`);
  await page.getByRole("radio", { name: "Free" }).press("ArrowRight");
  await page.keyboard.down("ArrowUp");
  await expect(diagram(page)).toContainText("(10, 0) m/s²");
  await expect(page.getByRole("radio", { name: "Stop" })).toBeChecked();
});

test("in a small window, the chosen view is in sight", async ({ page, app }) => {
  for (const [width, height] of [
    [360, 640],
    [683, 328],
    [800, 500],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(`${app}#/box`);
    await choose(page, "Working");
    await expect(page.locator(".equations tr").first()).toBeInViewport();
  }
});

test("in a small window, Tab goes through the stage from top to bottom", async ({ page, app }) => {
  await page.setViewportSize({ width: 800, height: 500 });
  await page.goto(`${app}#/box`);
  await page.getByRole("radio", { name: "Plots" }).press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Table" })).toBeFocused();
  const tops = await page
    .locator(".stage > :not(.unseen, .playback)")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().top));
  expect(tops.length).toBeGreaterThan(3);
  expect(tops).toEqual([...tops].sort((a, b) => a - b));
});
