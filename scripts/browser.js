// Finds Chrome or Chromium for the tests. Run as a script, it installs one where there is none.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { run } from "./shell.js";

/** @returns {string | undefined} The browser's path. `CHROME_PATH` chooses one. */
export function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    process.env.CHROME_PATH ?? "",
    ...folders.flatMap((folder) => names.map((name) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(process.env.PROGRAMFILES ?? "", "Google/Chrome/Application/chrome.exe"),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** @returns {void} */
function installBrowser() {
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (isDebian) {
    for (const args of [["update"], ["install", "--yes", "chromium"]]) {
      if (process.getuid?.() === 0) run("apt-get", args, { DEBIAN_FRONTEND: "noninteractive" });
      else run("sudo", ["apt-get", ...args]);
    }
  } else {
    run("npx", ["playwright", "install", "--with-deps", "--no-shell", "chromium"]);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findBrowser()) installBrowser();
