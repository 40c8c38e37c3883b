// Builds dist/index.html: the core as WebAssembly, then the page with everything inline.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "vite";
import { ask, run } from "./shell.js";

const generated = "www/core/generated";
const packed = `${generated}/core.wasm.gz`;
const target = "wasm32-unknown-unknown";
/** @type {{ target_directory: string, packages: { source: string | null, manifest_path: string }[] }} */
const { target_directory, packages } = JSON.parse(
  ask("cargo", ["metadata", "--locked", "--format-version=1", `--filter-platform=${target}`]),
);
const compiled = `${target_directory}/${target}/release/vector_lab.wasm`;

// Panic messages name source files, and must not name the builder's folders.
const folders = new Set(
  packages.flatMap(({ source, manifest_path }) => (source ? dirname(dirname(manifest_path)) : [])),
);
// Vector instructions make copies shorter.
const flags = ["-Ctarget-feature=+simd128", ...[...folders].map((folder) => `--remap-path-prefix=${folder}=`)];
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
