import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import {
  button,
  downloadFrom,
  driveByPad,
  expect,
  FIRST_BEND,
  field,
  fixture,
  NASTY,
  SHARED,
  serve,
  test,
} from "./support.js";

const LMS_SCRIPT = readFileSync(new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url));

async function exportPackage(page, app, setUp) {
  await page.goto(`${app}#/teach`);
  await field(page, "Title").fill(NASTY);
  await setUp?.();
  const files = unzipSync(await downloadFrom(page, button(page, /^SCORM package/)));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** An LMS that keeps only what has been committed, and refuses what Moodle refuses. */
async function startLms(page, files) {
  const kept = { "cmi.core.student_id": "s1" };
  const calls = [];
  let pending = {};
  await page.exposeFunction("record", (call, name, value) => {
    calls.push(call);
    if (call === "LMSSetValue") {
      const allowed =
        {
          "cmi.suspend_data": /^.{0,4096}$/,
          "cmi.core.session_time": /^\d{2,4}:\d\d:\d\d$/,
          "cmi.core.exit": /^(suspend)?$/,
          "cmi.core.lesson_status": /^(completed|incomplete)$/,
        }[name] ?? (/^cmi\.core\.score\.(raw|min|max)$/.test(name) ? /^\d{1,3}$/ : /^not in SCORM 1\.2$/);
      if (!allowed.test(value)) calls.push(`refused ${name}=${value}`);
      pending[name] = value;
    }
    if (call === "LMSCommit") [, pending] = [Object.assign(kept, pending), {}];
  });
  const player = () => `<script src="/lms.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromFlattenedJSON(${JSON.stringify(kept, (name, value) => (/session_time|exit/.test(name) ? undefined : value))});
    for (const call of ["LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const real = API[call].bind(API);
      API[call] = (...args) => { const result = real(...args); record(result === "true" ? call : "refused " + call + args, ...args); return result; };
    }
  </script><iframe title="SCO" src="/package/index.html" width="1300" height="620"></iframe>`;
  const site = await serve(
    (path) => ({ "/": player(), "/lms.js": LMS_SCRIPT, "/package/index.html": files["index.html"] })[path],
  );
  const launch = async () => {
    await page.goto(site.url);
    return page.frameLocator("iframe");
  };
  const close = async () => {
    await page.evaluate(() => document.querySelector("iframe").remove());
    await page.evaluate(() => localStorage.clear());
  };
  const stop = () => {
    site.close();
    expect(calls.filter((call) => call.startsWith("refused"))).toEqual([]);
  };
  return { kept, calls, launch, close, stop };
}

test("the manifest is valid, hangs together and keeps its title as text", async ({ page, app }) => {
  const files = await exportPackage(page, app);
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  const facts = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "text/xml");
    const resource = xml.querySelector(
      `resource[identifier="${xml.querySelector("item").getAttribute("identifierref")}"]`,
    );
    return [
      xml.querySelector("title").textContent,
      resource.getAttribute("adlcp:scormtype"),
      resource.getAttribute("href"),
    ];
  }, files["imsmanifest.xml"]);
  expect(facts).toEqual([NASTY, "sco", "index.html"]);

  const schemas = fileURLToPath(new URL("scorm-1.2-schemas/", SHARED));
  test.skip(!existsSync(schemas), "The schemas are not here.");
  // `.ci/run` installs xmllint, so there the validation can never be skipped for want of it.
  test.skip(Boolean(spawnSync("xmllint", ["--version"]).error), "xmllint is not installed.");
  const imports = [
    ["http://www.imsproject.org/xsd/imscp_rootv1p1p2", "imscp_rootv1p1p2.xsd"],
    ["http://www.adlnet.org/xsd/adlcp_rootv1p2", "adlcp_rootv1p2.xsd"],
  ].map(([namespace, file]) => `<import namespace="${namespace}" schemaLocation="${schemas}${file}"/>`);
  const [schema, manifest] = [test.info().outputPath("all.xsd"), test.info().outputPath("imsmanifest.xml")];
  writeFileSync(schema, `<schema xmlns="http://www.w3.org/2001/XMLSchema">${imports.join("")}</schema>`);
  writeFileSync(manifest, files["imsmanifest.xml"]);
  execFileSync("xmllint", ["--nonet", "--noout", "--schema", schema, manifest], { stdio: "pipe" });
});

test("a race is resumed, scored, never marked down and finished", async ({ page, app }) => {
  const lms = await startLms(page, await exportPackage(page, app));
  let sco = await lms.launch();
  await expect(sco.getByRole("heading", { name: NASTY })).toBeVisible();
  await button(sco, /^Start at \(6, 6\)/).click();
  await driveByPad(sco, FIRST_BEND.slice(0, 4));
  await lms.close();
  await expect.poll(() => lms.calls.at(-1)).toBe("LMSFinish");
  expect(lms.kept).toMatchObject({ "cmi.core.lesson_status": "incomplete", "cmi.core.exit": "suspend" });

  sco = await lms.launch();
  await driveByPad(sco, FIRST_BEND.slice(4, 10));
  await expect
    .poll(() => lms.kept)
    .toMatchObject({ "cmi.core.score.raw": "90", "cmi.core.score.max": "100", "cmi.core.lesson_status": "completed" });
  await lms.close();

  // The LMS has lost the work and kept the score.
  await expect.poll(() => lms.calls.at(-1)).toBe("LMSFinish");
  lms.kept["cmi.suspend_data"] = "";
  sco = await lms.launch();
  await button(sco, /^Start at/).click();
  await driveByPad(sco, [[0, 0], [0, 0], ...FIRST_BEND.slice(0, 10)]);
  await expect(sco.getByText("Score 75")).toBeVisible();
  await button(sco, "Finish").click();
  await expect.poll(() => lms.calls.at(-1)).toBe("LMSFinish");
  expect(lms.kept).toMatchObject({
    "cmi.core.score.raw": "90",
    "cmi.core.lesson_status": "completed",
    "cmi.core.exit": "",
  });
  lms.stop();
});

test("a program check scores 100, and a printout too long for the LMS still resumes here", async ({ page, app }) => {
  const lms = await startLms(
    page,
    await exportPackage(page, app, async () => {
      await page.getByRole("radio", { name: "A program check" }).check();
      await page.getByRole("radio", { name: "Rocket" }).check();
    }),
  );
  const text = fixture("cases/printouts/as-written.csv.txt") + " ".repeat(3000);
  await (await lms.launch()).getByLabel("Paste or drop").fill(text);
  await expect.poll(() => lms.kept["cmi.core.score.raw"]).toBe("100");
  await expect((await lms.launch()).getByLabel("Paste or drop")).toHaveValue(text);
  lms.stop();
});

test("version 1 suspend data resumes", async ({ page, app }) => {
  const lms = await startLms(page, await exportPackage(page, app));
  lms.kept["cmi.suspend_data"] = fixture("frozen/suspend-data-v1.txt").trim();
  await expect((await lms.launch()).getByRole("region", { name: "This turn" })).toContainText(
    "Position (9, 6)Velocity (2, 0)",
  );
  lms.stop();
});

test("under a page from another origin, with no LMS, the package still works", async ({ page, app }) => {
  const files = await exportPackage(page, app);
  const content = await serve(() => files["index.html"]);
  const host = await serve(
    () => `<iframe title="SCO" src="${content.url}/sco.html" width="1000" height="600"></iframe>`,
  );
  await page.goto(host.url);
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("No LMS was found");
  content.close();
  host.close();
});
