// `window.vectorLab`, as docs/script-api.md describes it. The core checks every argument.

import * as core from "./core";
import { runJob } from "./core/jobs";
import { raceLink } from "./share/links";

export function scriptApi(ready: Promise<void>): object {
  const call =
    <Args extends unknown[], Result>(run: (...args: Args) => Result) =>
    async (...args: Args): Promise<Awaited<Result>> => {
      await ready;
      return await run(...args);
    };
  return {
    drive: call(core.drive),
    par: call(
      async (track: unknown, rules?: unknown) => (await runJob("solve", [core.trackToCode(track, rules)])).par ?? null,
    ),
    trackToLink: call((track: unknown, rules?: unknown) => raceLink(core.trackToCode(track, rules))),
    trackFromLink: call((link: unknown) => core.viewCourse(String(link)).track),
    box: call(core.slideBox),
    rocket: call(core.flyRocket),
    check: call(async (lab: core.LabName, text: unknown, params?: unknown) => {
      if (typeof text !== "string") throw new Error("The text must be what the program printed, as a string.");
      const { verdict, causes } = await runJob("checkPrintout", [lab, text, params, []]);
      return { verdict, causes };
    }),
  };
}
