// Opens each address that it reads in Chromium, and answers once actors have been drawn. An empty line closes the page.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const { chromium } = createRequire(new URL("../../viewer/", import.meta.url))("playwright-core");
const browser = await chromium.launch({ executablePath: process.argv[2], args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });

await page.addInitScript(() => {
  const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...parameters) {
    draw.apply(this, parameters);
    if (parameters[4] < 1000) return;
    // Reading a pixel waits for the drawing to end.
    if (!globalThis.pictures) this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    globalThis.pictures = (globalThis.pictures ?? 0) + 1;
  };
});
console.log("ready");
for await (const url of createInterface(process.stdin)) {
  const pictures = await page.evaluate(() => globalThis.pictures ?? 0);
  await page.goto(url || "about:blank");
  if (url) await page.waitForFunction(() => globalThis.pictures, null, { polling: 10 });
  console.log(pictures);
}
await browser.close();
