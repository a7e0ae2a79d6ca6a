// `callboard open` and the pages of tests, on real engines.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { test } from "node:test";

import { evaluate, eventually, inCheckout, letFramesPass, Project, record, save, shows, started, visit } from "./support.mjs";

const PATIENT = ["--engine-timeout", "120"];

function withGame(folder) {
  const project = new Project();
  cpSync(inCheckout(folder), project.path("game"), { recursive: true, dereference: true, filter: (path) => !path.endsWith("/tests") });
  return project;
}

const onScreen = (page, text) => page.labelled("The screen").getByText(text, { exact: true });
const recorded = (page, pattern) => shows(page.labelled("The recorded test"), pattern);

async function click(page, text) {
  const { x, y, width, height } = await eventually(async () => (await onScreen(page, text).boundingBox()) ?? assert.fail(text));
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 60 });
}

test("Godot 4: a game without a window is played in the page", async (context) => {
  const project = withGame("host/godot4/example");
  const page = await project.inspect(context, ["open", "--godot", "game", ...PATIENT]);
  await onScreen(page, "Start").click();
  await shows(page.labelled("Locator"), /^ui\.getByRole\("button", \{ name: "Start", exact: true \}\)$/);
  await record(page);
  await click(page, "Start");
  await page.row("Player").waitFor();
  await eventually(async () => assert.equal(await page.button("Flat").getAttribute("aria-pressed"), "true"));
  await page.keyboard.down("d");
  await page.row("ScoreLabel").filter({ hasText: "1" }).waitFor();
  await page.keyboard.up("d");
  await page.button("Assert").click();
  for (const name of ["ScoreLabel", "Player"]) {
    await page.row(name).click();
    await page.keyboard.press("Enter");
  }
  await recorded(page, /toBeNear/);
  assert.match(await save(page, project, "apple.test.js"), /getByRole\("button", \{ name: "Start", exact: true \}\)\.click\(\)[^]*toHaveText\("\d"\)/);
  await page.button("Back 1 s").click();
  await page.button("Console").click();
  await evaluate(page, '(await world.actor("Player").location()).length', /^3$/);
});

test("Godot 4: a form's typing and choices are recorded by their controls", async (context) => {
  const project = withGame("host/godot4/example");
  const page = await project.inspect(context, ["open", "--godot", "game", "--level", "settings", ...PATIENT]);
  await record(page);
  await click(page, "Picker");
  await letFramesPass(page, 2);
  await page.keyboard.type("ABc!?");
  for (const text of ["English", "☑ English"]) await click(page, text);
  await recorded(page, /text: "ABc!\?"[^]*getByRole\("option", \{ name: "English"/);
  assert.doesNotMatch(await save(page, project, "form.test.js"), /sendMouse/);
});

test("Godot 4: play in the game's own window is recorded", async (context) => {
  const project = withGame("host/godot4/example");
  const { found } = await started(context, "Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x400x24"], {}, /^(\d+)/);
  project.env.DISPLAY = `:${found}`;
  const user = (...words) => execFileSync("xdotool", words, { env: project.env });
  const page = await project.inspect(context, ["open", "--godot", "game", "--window", ...PATIENT]);
  await page.getByAltText("The game's picture").waitFor();
  await record(page);
  await page.button("right").waitFor();
  await letFramesPass(page, 30);
  const [screen, start] = [await page.labelled("The screen").boundingBox(), await onScreen(page, "Start").boundingBox()];
  const scale = 640 / screen.width;
  user("mousemove", ...[start.x + 20 - screen.x, start.y + 10 - screen.y].map((it) => String(Math.round(it * scale))), "sleep", "0.3", "click", "1");
  await page.row("Player").waitFor();
  user("keydown", "d");
  await page.row("ScoreLabel").filter({ hasText: "1" }).waitFor();
  user("keyup", "d");
  await recorded(page, /hold\(.*"D"/);
  await page.button("Assert").click();
  await page.row("Player").click();
  await page.button("Assert its place").click();
  await recorded(page, /toBeNear/);
  assert.match(await save(page, project, "apple.test.js"), /name: "Start", exact: true \}\)\.click\(\)/);
});

test("Godot 4: a test's page shows its menus and its 2D world, and a test can pause", async (context) => {
  const project = withGame("host/godot4/example");
  project.write("a.test.js", `import { test, ui, world } from "callboard";
    test("starts", async () => {
      await ui.getByRole("button", { name: "Start" }).click();
      await world.sleep(3);
      await world.pause();
    });`);
  project.run(1, "test", "--godot", "game", "--html", "report", ...PATIENT);
  const report = await visit(context, project.url("report/index.html"));
  await report.getByRole("link", { name: "starts" }).click();
  await shows(report.locator(".labels"), /Player/);
  assert.equal(await report.button("Flat").getAttribute("aria-pressed"), "true");
  await report.row("Click").click();
  await onScreen(report, "Settings").waitFor();

  const page = await project.inspect(context, ["test", "--ui", "--godot", "game", ...PATIENT]);
  await page.button("Run all").click();
  await page.button("Resume").waitFor();
  await evaluate(page, 'await ui.getByName("ScoreLabel").count()', /^1$/);
  await page.button("Resume").click();
  await page.row("starts").getByRole("img", { name: "passed" }).waitFor();
});

test("Bevy: a menu is recorded", async (context) => {
  const project = new Project();
  const page = await project.inspect(context, ["open", "--launch", `${process.env.EXAMPLES}/menu`, ...PATIENT]);
  await record(page);
  await click(page, "Start");
  await page.button("Assert").click();
  await onScreen(page, "Status: start 1").click();
  await recorded(page, /start 1/);
  await save(page, project, "menu.test.js");
});

test("Godot 3: a game behind the protocol is shown, and has a console", async (context) => {
  const launch = `godot3-server --path '${inCheckout("host/godot/example")}'`;
  const page = await new Project().inspect(context, ["open", "--launch", launch, ...PATIENT]);
  await page.row("Player").click();
  await shows(page.labelled("Locator"), /Player/);
  await letFramesPass(page, 10);
  await evaluate(page, '(await world.actor("Player").location()).length', /^3$/);
});
