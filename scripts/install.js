// Installs what a build needs beyond Rust and Node. It does nothing when all is there.
import { existsSync, statSync } from "node:fs";
import { ask, run } from "./shell.js";

const installed = "node_modules/.package-lock.json";
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync("package-lock.json").mtimeMs) {
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
}

const target = "wasm32-unknown-unknown";
if (!existsSync(ask("rustc", ["--print", "target-libdir", "--target", target]))) {
  run("rustup", ["target", "add", target]);
}
