// Writes one of the pages' programs to standard output. With --packages, names the packages in it instead.

import { build } from "esbuild";

const { outputFiles, metafile } = await build({
  entryPoints: [`src/${process.argv[2]}.tsx`],
  bundle: true,
  minify: true,
  format: "iife",
  loader: { ".css": "text" },
  lineLimit: 500,
  legalComments: "eof",
  metafile: true,
  write: false,
});

if (process.argv.includes("--packages")) {
  const packages = Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/[^/]+/)?.[0] ?? []);
  console.log([...new Set(packages)].join("\n"));
} else {
  // In a page, this would change where the script's element ends. It stands only in strings and patterns.
  process.stdout.write(outputFiles[0].text.replaceAll("<!--", "\\x3C!--"));
}
