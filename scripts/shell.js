import { spawnSync } from "node:child_process";

/**
 * Runs a program in view of the user, and stops this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env] Added to the environment.
 * @returns {void}
 */
export function run(program, args, env = {}) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === "win32" && ["npm", "npx"].includes(program);
  const { status, error } = spawnSync(program, args, { stdio: "inherit", shell, env: { ...process.env, ...env } });
  if (status === 0) return;
  console.error(`Failed: ${program} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
  process.exit(status ?? 1);
}

/**
 * What a program prints, or nothing if it cannot be run.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function ask(program, args) {
  return spawnSync(program, args, { encoding: "utf8", maxBuffer: Infinity }).stdout?.trim() ?? "";
}
