// The Rust core. Everything exported here works once `loadCore` has resolved.
import init from "./generated/core";

export * from "./generated/core";

/** A place on a sheet or a screen. */
export type XY = [number, number];

function decode(base64: string): BufferSource {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The gzipped core, from the pieces that the build put in the page, each as soon as it has arrived. */
function pieces(): ReadableStream<BufferSource> {
  return new ReadableStream({
    start(stream): void {
      const all = document.getElementsByClassName("core");
      let taken = 0;
      const take = (whole: number): void => {
        for (; taken < whole; taken++) stream.enqueue(decode(all[taken]?.textContent ?? ""));
      };
      // A piece is whole once the next has begun.
      const arrivals = new MutationObserver(() => take(all.length - 1));
      arrivals.observe(document.body, { childList: true });
      addEventListener("DOMContentLoaded", () => {
        arrivals.disconnect();
        take(all.length);
        stream.close();
      });
    },
  });
}

/** Compiles the core while the page is still downloading, and starts it. Returns it, for workers to start too. */
export async function loadCore(): Promise<WebAssembly.Module> {
  const wasm = new Response(pieces().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": "application/wasm" },
  });
  const module = await WebAssembly.compileStreaming(wasm);
  await init({ module_or_path: module });
  return module;
}
