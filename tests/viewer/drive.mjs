// Drives the viewer in Chromium, on the pages that tests/all/viewer.rs made. Usage: drive.mjs FOLDER CHROMIUM

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { chromium } = createRequire(new URL("../../viewer/", import.meta.url))("playwright-core");
const [folder, executablePath] = process.argv.slice(2);
const HOSTILE = `</script><img src=x onerror="globalThis.hacked=1"><!--`;

const browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
const page = await browser.newPage({ viewport: { width: 1400, height: 800 }, offline: true });
page.setDefaultTimeout(200_000);
const problems = [];
page.on("pageerror", (error) => problems.push(error.message));
page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
page.on("request", (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()));

const text = (selector) => page.locator(selector).innerText();
const frame = async () => Number(await page.inputValue("#frame"));
const scene = () => page.evaluate(() => document.getElementById("scene").toDataURL());
const isReady = () => page.waitForSelector("body[data-state=ready]");
const pick = (words) => page.locator(".step", { hasText: words }).first().click();
async function seek(to) {
  await page.fill("#frame", String(to));
  await page.press("#frame", "Enter");
}

await page.goto(pathToFileURL(join(folder, "report/index.html")).href);
assert.match(await text("header"), /1 passed, 1 failed/);
await page.getByRole("link", { name: "passes" }).click();
await isReady();
assert.equal(await frame(), 0);
await page.goBack();
await page.getByRole("link", { name: HOSTILE }).click();
await isReady();

// It opens on the failure, with its source line.
assert.equal(await frame(), 130);
assert.match(await text("#step"), /expected 500 to be 600[^]*a\.test\.js:14/);
assert.match(await text(".source .here"), /toBe\(600\)/);
assert.ok((await text("h1")).includes(HOSTILE));
await page.selectOption("#actors", { label: HOSTILE });
assert.match(await text("#actor"), /location\s+\[500, 0, 88\][^]*mood: "calm"/);
assert.equal(await page.locator("#capture canvas").getAttribute("width"), "64");
await page.screenshot({ path: join(folder, "failure.png") });

const atEnd = await scene();
await seek(50);
assert.match(await text("#actor"), /location\s+\[250, 0, 88\][^]*velocity\s+\[300, 0, 0\]/);
assert.doesNotMatch(await text("#actor"), /mood/);
assert.equal(await page.locator("#capture canvas").count(), 0);
let before = await scene();
assert.notEqual(before, atEnd);
await page.selectOption("#actors", { label: "Tilted" });
assert.match(await text("#actor"), /rotation\s+\[20, 30, 40\]/);
await page.selectOption("#actors", { label: HOSTILE });

for (const change of [
  () => page.uncheck("#trails"),
  () => page.check("#follow"),
  () => page.dragAndDrop("#scene", "#scene", { targetPosition: { x: 100, y: 200 } }),
]) {
  before = await scene();
  await change();
  assert.notEqual(await scene(), before, String(change));
}

await pick("MoveTowards");
assert.match(await text("#step"), /0 to 100[^]*target: \[500, 0, 88\][^]*reached: true/);
await pick(`said ${HOSTILE}`);
assert.match(await text(".source .here"), /console\.log/);
await pick("toBeTruthy");
assert.match(await text(".source .here"), /reached/);
await pick("CaptureSnapshot");
const hasColour = (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3] === 255;
await page.waitForFunction(hasColour, await page.$("#step canvas"));

// The second row of the timeline has the walk.
await page.click("#timeline", { position: { x: 500, y: 48 } });
assert.match(await text("#step"), /^MoveTowards/);
assert.ok(Math.abs((await frame()) - 48) <= 2);
await page.click("#play");
await page.getByRole("button", { name: "Play" }).waitFor();
assert.equal(await frame(), 130);

await page.goto(pathToFileURL(join(folder, "differs.html")).href);
await isReady();
assert.match(await text("#step"), /`location` is .* in the recording/);
assert.equal(await frame(), 1);

assert.equal(await page.evaluate(() => globalThis.hacked ?? document.images.length), 0);
assert.deepEqual(problems, []);
await browser.close();
