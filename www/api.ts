// `window.vectorLab`, as docs/script-api.md describes it. The core checks every argument.
import * as core from "./core";

export function scriptApi(ready: Promise<void>): object {
  const call =
    <Args extends unknown[], Result>(run: (...args: Args) => Result) =>
    async (...args: Args): Promise<Awaited<Result>> => {
      await ready;
      return await run(...args);
    };
  return {
    drive: call(core.drive),
    box: call(core.slideBox),
    rocket: call(core.flyRocket),
  };
}
