// Every formatter, linter and type check. The type check needs the bindings that a build writes.
import { run } from "./shell.js";

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--locked", "--target", "wasm32-unknown-unknown", "--", "-D", "warnings"]);
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("npx", ["tsc"]);
run("npx", ["tsc", "--project", "tsconfig.worker.json"]);
