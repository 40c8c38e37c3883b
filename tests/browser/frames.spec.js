import { readFileSync } from "node:fs";
import { APP_FILE, test as base, board, button, denyStorage, expect, serve } from "./support.js";

const test = base.extend({
  /** Opens a page from another origin that holds the app in a frame, and gives that frame. */
  embed: async ({ page, app }, use) => {
    let markup;
    const host = await serve(() => markup);
    await use(async (attributes, hash = "#/race", around = "FRAME") => {
      const frame = `<iframe title="Lab" src="${app}${hash}" width="900" ${attributes}></iframe>`;
      markup = `<script>window.heard = []; onmessage = ({ data }) => { heard.push(data); document.querySelector("iframe").height = data.height; }</script>${around.replace("FRAME", frame)}<p style="height: 3000px">`;
      await page.goto(host.url);
      return page.frameLocator("iframe");
    });
    host.close();
  },
});

/** Takes a start place and a move, and waits for the computer's answer, which needs a worker. */
async function play(frame) {
  await button(frame, /^Start at/).click();
  await expect(frame.getByRole("list", { name: "Standings" })).toContainText("Red bot0 moves");
  await button(frame, /^Velocity \(1, 0\)/).click();
  await expect(frame.getByRole("list", { name: "Standings" })).toContainText("Red bot1 move");
  await expect(frame.getByText("forbids workers")).toHaveCount(0);
}

test("in a cross-origin frame it plays, asks for room once and leaves the wheel alone", async ({ page, embed }) => {
  const frame = await embed('height="300" allow="fullscreen"');
  await play(frame);
  await expect(button(frame, "Full screen")).toBeVisible();
  await expect(frame.getByRole("link", { name: "New tab" })).toBeVisible();
  expect(await page.evaluate(() => heard)).toEqual([{ subject: "lti.frameResize", height: 640 }]);
  await board(frame).hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("in a scripts-only sandbox it plays, and offers a way round each thing that is denied", async ({ embed }) => {
  const frame = await embed('sandbox="allow-scripts"');
  await play(frame);
  await expect(frame.getByText("Not saving")).toBeVisible();
  await button(frame, "Share or print").click();
  await button(frame, "Copy link").click();
  await expect(frame.getByText("Press Ctrl+C")).toBeVisible();
  await button(frame, "Print track").click();
  await expect(frame.getByRole("dialog")).toContainText("blocks printing");
  await button(frame, "Close").click();
  await frame.getByRole("link", { name: "Box" }).click();
  await button(frame, "CSV").click();
  await expect(frame.getByRole("textbox", { name: "text" })).toHaveValue(/^step,t \(s\)/);
});

test("it works at a fixed 400 px", async ({ embed }) => {
  const frame = await embed('style="height: 400px"');
  await play(frame);
  expect(await frame.locator("html").evaluate((html) => html.scrollHeight)).toBe(400);
});

test("it lays itself out when a frame that began hidden is shown", async ({ page, embed }) => {
  const frame = await embed("", "#/rocket", '<div id="section" style="display: none">FRAME</div>');
  await expect(frame.locator(".screen")).toBeAttached();
  await page.evaluate(() => section.removeAttribute("style"));
  await expect(frame.getByRole("img", { name: /^Height/ })).toContainText("apex");
});

test("it plays in a frame with storage denied", async ({ page, embed }) => {
  await denyStorage(page);
  await play(await embed(""));
});

test("it plays from disk", async ({ page }) => {
  await page.goto(APP_FILE.href);
  await play(page);
});

for (const [forbids, policy, advice] of [
  ["WebAssembly", "script-src 'unsafe-inline'", "WebAssembly is blocked here"],
  ["scripts", "script-src 'none'", "scripts are blocked here"],
  ["workers", "script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src 'none'", "allow worker-src blob:"],
]) {
  test(`where the host forbids ${forbids}, the page says what to do`, async ({ page }) => {
    const site = await serve(() => ({ body: readFileSync(APP_FILE), headers: { "content-security-policy": policy } }));
    await page.goto(`${site.url}/lab.html`);
    await expect(page.getByText(advice)).toBeVisible();
    if (forbids === "workers") await expect(page.locator(".par")).toHaveText(/^Par \d/);
    site.close();
  });
}

test("hosted, it is installable, asks no other host, reloads offline and updates without a fuss", async ({
  page,
  context,
}) => {
  let [online, edition] = [true, "first"];
  const types = {
    js: "text/javascript",
    svg: "image/svg+xml",
    webmanifest: "application/manifest+json",
    html: "text/html",
  };
  const site = await serve((path) => {
    const name = path.replace("/class/", "") || "index.html";
    const body = String(readFileSync(new URL(name, APP_FILE))).replace("<body>", `<body data-edition="${edition}">`);
    return online && { body, headers: { "content-type": types[name.split(".").pop()] } };
  });
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(`${site.url}/class/`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await expect(page.locator("link[rel=manifest]")).toBeAttached();
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await play(page);

  online = false;
  await context.setOffline(true);
  await page.reload();
  await expect(page.getByRole("list", { name: "Standings" })).toContainText("Blue1 move");

  [online, edition] = [true, "second"];
  await context.setOffline(false);
  await expect(async () => {
    await page.reload();
    await expect(page.locator("body")).toHaveAttribute("data-edition", "second", { timeout: 300 });
  }).toPass();
  await expect(page.getByRole("list", { name: "Standings" })).toContainText("Blue1 move");
  expect(requests.filter((url) => !url.replace("blob:", "").startsWith(site.url))).toEqual([]);
  site.close();
});
