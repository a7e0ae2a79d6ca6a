// Callboard in a scratch folder, and its pages in Chromium. tests/all/viewer.rs says where the programs are.
// With SCREENSHOTS set to a folder, each page that a test has opened is photographed as the test leaves it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

const { chromium } = createRequire(new URL("../../viewer/", import.meta.url))("playwright-core");
const PATIENCE = Number(process.env.PATIENCE ?? 200_000);

export const HOSTILE = `</script><img src=x onerror="globalThis.hacked=1"><!--`;
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
const scratch = mkdtempSync(join(tmpdir(), "callboard-pages-"));
after(() => browser.close().then(() => rmSync(scratch, { recursive: true, force: true })));

/** Tries a check until it holds. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const shows = (locator, pattern) => eventually(async () => assert.match(await locator.innerText(), pattern));

/** A process that ends with the test, and the first line of its output that matches. */
export async function started(test, program, words, options, pattern) {
  const child = spawn(program, words, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(child, "exit");
  const stop = () => (child.kill(), exit.then(([status]) => status));
  test.after(stop);
  for await (const line of createInterface(child.stdout)) {
    if (pattern.test(line)) return { found: pattern.exec(line)[1], stop };
  }
  throw new Error(`${program} ${words.join(" ")} has ended`);
}

export class Project {
  folder = mkdtempSync(join(scratch, "project-"));
  env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };

  constructor(files = {}) {
    for (const [name, text] of Object.entries(files)) this.write(name, text);
  }

  path = (name) => join(this.folder, name);
  url = (name) => pathToFileURL(this.path(name)).href;
  read = (name) => readFileSync(this.path(name), "utf8");

  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** Gives what it has printed. */
  run(status, ...words) {
    const ended = spawnSync(process.env.CALLBOARD, words, { cwd: this.folder, env: this.env, encoding: "utf8" });
    assert.equal(ended.status, status, ended.stdout + ended.stderr);
    return ended.stdout + ended.stderr;
  }

  start(test, words, pattern) {
    return started(test, process.env.CALLBOARD, words, { cwd: this.folder, env: this.env }, pattern);
  }

  /** Starts `open` or `test --ui`, and opens its page. */
  async inspect(test, words, device) {
    // It ends after its page.
    const { found: url, stop } = await this.start({ after() {} }, [...words, "--no-browser"], /^open at (.+)/);
    return Object.assign(await visit(test, url, device, stop), { stop });
  }
}

/** The test fails if the page has an error, runs a game's text, overflows, or reaches for anything else. */
export async function visit(test, url, device = LAPTOP, end = () => {}) {
  const isFile = url.startsWith("file:");
  const [page, problems] = [await browser.newPage({ ...device, offline: isFile }), []];
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && !message.text().includes("net::ERR_") && problems.push(message.text()));
  page.on("request", (request) => [isFile ? "file:" : url, "data:", "blob:"].some((it) => request.url().startsWith(it)) || problems.push(request.url()));
  test.after(async () => {
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${test.name.replace(/\W+/g, "-")}.png`) });
    const [isHacked, width] = await page.evaluate(() => [Boolean(globalThis.hacked), document.documentElement.scrollWidth]);
    await Promise.all([page.close(), end()]);
    assert.deepEqual({ isHacked, width, problems }, { isHacked: false, width: device.viewport.width, problems: [] });
  });
  await page.goto(url);
  return Object.assign(page, {
    button: (name) => page.getByRole("button", { name, exact: true }),
    labelled: (name) => page.getByLabel(name, { exact: true }),
    row: (text) => page.getByRole("treeitem").filter({ hasText: text }).first(),
  });
}

/** A finger's drag across an element, from one share of its width to another. */
export async function swipe(page, locator, from, to) {
  await locator.scrollIntoViewIfNeeded();
  const [{ x, y, width, height }, session] = [await locator.boundingBox(), await page.context().newCDPSession(page)];
  const touch = (type, share) => session.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [{ x: x + width * share, y: y + height * 0.7 }] });
  await touch("touchStart", from);
  for (let step = 1; step <= 5; step++) await touch("touchMove", from + ((to - from) * step) / 5);
  await touch("touchEnd");
}

/** The lowest contrast of any text on a page, as WCAG has it. */
export const leastContrast = (page) =>
  page.evaluate(() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const luminance = (colors) => {
      for (const color of ["#fff", ...colors]) Object.assign(pen, { fillStyle: color }).fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((it) => (it / 255 <= 0.04045 ? it / 255 / 12.92 : ((it / 255 + 0.055) / 1.055) ** 2.4));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const behind = (element) => (element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : []);
    const hasText = (element) => element.checkVisibility() && !element.disabled && [...element.childNodes].some((it) => it.data?.trim());
    const contrasts = [...document.body.querySelectorAll("*")].filter(hasText).map((element) => {
      const ratio = luminance([...behind(element), getComputedStyle(element).color]) / luminance(behind(element));
      return Math.max(ratio, 1 / ratio);
    });
    return Math.min(...contrasts);
  });

export async function record(page) {
  await page.button("● Record").click();
  await page.getByText("Recording", { exact: true }).waitFor();
  await shows(page.labelled("The recorded test"), /test\(/);
}

export async function evaluate(page, line, pattern) {
  const answers = page.labelled("Console output").locator(".value, .error");
  const count = await answers.count();
  await page.labelled("Console").fill(line);
  await page.button("Run").click();
  await shows(answers.nth(count), pattern);
}

/** Saves the recorded test, runs it by the command that the page gives, and gives its text. */
export async function save(page, project, file) {
  await page.labelled("File").fill(file);
  await page.button("Save").click();
  await page.labelled("Command").waitFor();
  const command = (await page.labelled("Command").innerText()).replace(/^callboard/, '"$CALLBOARD"');
  const ended = spawnSync("sh", ["-c", command], { cwd: project.folder, env: { ...project.env, DISPLAY: undefined }, encoding: "utf8" });
  assert.match(ended.stdout + ended.stderr, /1 passed/, project.read(file) + ended.stdout + ended.stderr);
  return project.read(file);
}

export const liveFrame = async (page) => Number(await page.labelled("Frame").innerText());

export async function letFramesPass(page, frames) {
  const start = await liveFrame(page);
  await eventually(async () => assert.ok((await liveFrame(page)) >= start + frames));
}
