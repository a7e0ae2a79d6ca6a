// Writes vitest.js or url.js, with all that it imports, to standard output. With --packages, names those instead.

import { readdir, readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";

/** For benchmarks, Vite's own modules and rewriting test files, none of which a sandbox does. */
const LEFT_OUT = /^(tinybench|vite\/module-runner|magic-string)$/;
/** Each text that is replaced, once. */
const PATCHES = new Map([
  // Progress is otherwise reported on a timer, which would make a world run frames that no test asked for.
  ["throttle(sendTasksUpdate, 100)", "sendTasksUpdate"],
  // The fake timers try a real one as they load, when there is no world yet.
  ["_global.setTimeout(NOOP, 0)", "0"],
]);

const unused = new Set(PATCHES.keys());
const plugin = {
  name: "sandbox",
  setup(bundler) {
    bundler.onResolve({ filter: LEFT_OUT }, ({ path }) => ({ path, namespace: "left-out" }));
    // Vitest has its own copy of @vitest/spy, and `vi` knows only the mocks that this copy makes.
    bundler.onResolve({ filter: /^vitest.spies$/ }, async () => {
      const chunks = "node_modules/vitest/dist/chunks";
      return { path: resolve(chunks, (await readdir(chunks)).find((file) => file.startsWith("spy."))) };
    });
    bundler.onLoad({ filter: /./, namespace: "left-out" }, () => ({
      contents: "export class Bench {} export class EvaluatedModules {} export default {};",
    }));
    bundler.onLoad({ filter: /vitest.dist.chunks/ }, async ({ path }) => {
      let contents = await readFile(path, "utf8");
      for (const [text, patch] of PATCHES) contents = contents.replace(text, () => (unused.delete(text), patch));
      return { contents };
    });
  },
};

const name = process.argv[2];
const { outputFiles, metafile } = await build({
  entryPoints: [`${name}.js`],
  bundle: true,
  // The second is loaded when it is first used, and only CommonJS can be.
  format: { vitest: "esm", url: "cjs" }[name],
  // core-js would draw from the script's random numbers for the names of its symbols.
  define: name === "url" ? { "Math.random": "Number" } : {},
  // Names stay, since messages show some of them.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
  banner: { js: "// Bundled from guests/js/libraries by `cargo xtask libraries`. Do not edit. `callboard notices` has its notices." },
  metafile: true,
  write: false,
  plugins: [plugin],
});
if (name === "vitest" && unused.size > 0) throw new Error(`Vitest no longer has ${[...unused].join(" or ")}`);

if (process.argv.includes("--packages")) {
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(([, it]) => it.bytesInOutput > 0);
  const packages = inputs.flatMap(([path]) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  console.log([...new Set(packages)].sort().join("\n"));
} else {
  process.stdout.write(outputFiles[0].text);
}
