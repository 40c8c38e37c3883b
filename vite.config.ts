import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/**
 * Puts the style sheet, the core and one classic script inside index.html. Module scripts and fetched
 * WebAssembly fail from disk and in a sandboxed frame. The script comes first, to unpack the core piece by piece as it downloads.
 */
function singleFile(): Plugin {
  return {
    name: "single-file",
    enforce: "post",
    generateBundle(_, bundle): void {
      const take = (ending: string): string => {
        const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending));
        if (!file) throw new Error(`The bundle has no ${ending} file.`);
        delete bundle[file.fileName];
        return (file.type === "chunk" ? file.code : String(file.source)).trim();
      };
      const script = take(".js").replace(/<(?=\/?script|!--)/gi, "\\x3c");
      const core = readFileSync("www/core/generated/core.wasm.gz", "base64").replace(
        /.{1,20000}/g,
        '<script data-part class="core" type="text/plain">$&</script>',
      );
      const style = take(".css");
      const page = bundle["index.html"];
      if (page?.type !== "asset") throw new Error("The bundle has no index.html.");
      page.source = String(page.source)
        .replace(/\s*<(script type="module"|link rel="stylesheet")[^>]*>(<\/script>)?/g, "")
        .replace("</head>", () => `<style data-part>${style}</style></head>`)
        .replace("</body>", () => `<script data-part>${script}</script>${core}</body>`);
    },
  };
}

export default defineConfig({
  plugins: [singleFile()],
  build: {
    // Many school Chromebooks are frozen at this version.
    target: "chrome103",
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { output: { format: "iife" } },
  },
});
