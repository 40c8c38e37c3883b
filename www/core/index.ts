// The Rust core. Everything exported here works once `loadCore` has resolved.
import init from "./generated/core";

export * from "./generated/core";

/** A place on a sheet or a screen. */
export type XY = [number, number];

/** Unpacks the WebAssembly that the build put in the page, and starts it. Returns it, for workers to start too. */
export async function loadCore(): Promise<ArrayBuffer> {
  if (document.readyState === "loading") await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  const encoded = atob(document.getElementById("core")?.textContent ?? "");
  const packed = new Uint8Array(encoded.length);
  for (let index = 0; index < encoded.length; index++) packed[index] = encoded.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const wasm = await new Response(unpacked).arrayBuffer();
  await init({ module_or_path: wasm });
  return wasm;
}
