// Builds dist/index.html: the core as WebAssembly, then the page with everything inline.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "vite";
import { ask, run } from "./shell.js";

const generated = "www/core/generated";
const packed = `${generated}/core.wasm.gz`;
const target = "wasm32-unknown-unknown";
const { target_directory } = JSON.parse(ask("cargo", ["metadata", "--no-deps", "--format-version=1"]));
const compiled = `${target_directory}/${target}/release/vector_lab.wasm`;

// Vector instructions make copies shorter. Panic messages name source files, and must not name the builder's folders.
const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=`];
run("cargo", ["build", "--locked", "--release", "--target", target], { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") });

if (!existsSync(packed) || statSync(packed).mtimeMs < statSync(compiled).mtimeMs) {
  const wasm = `${generated}/core_bg.wasm`;
  run("cargo", ["run", "--locked", "--quiet", "--package", "bindgen", "--", compiled, generated]);
  // Functions that stay whole and stand next to their namesakes compress a twelfth better than inlined ones.
  const passes = ["-Oz", "--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"];
  run("npx", ["wasm-opt", ...passes, "--strip-producers", wasm, "-o", wasm]);
  // Base64 hides a file's patterns from the server's gzip, so the core is compressed before it is encoded.
  writeFileSync(packed, await gzipAsync(readFileSync(wasm), { numiterations: 5 }));
}

await build({ logLevel: "warn" });
console.log("Built dist/index.html");
