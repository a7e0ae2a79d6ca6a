// The pages of `callboard test --html`.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { test } from "node:test";

import { eventually, HOSTILE, LAPTOP, leastContrast, PHONE, Project, shows, swipe, visit } from "./support.mjs";

const TESTS = `import { expect, test, world } from "callboard";
const HOSTILE = ${JSON.stringify(HOSTILE)};
test("passes", () => world.spawn("Cube", [0, 0, 50]));
test(HOSTILE, async () => {
  const walker = await world.spawn("Character", [0, 0, 88], { name: HOSTILE, tags: [HOSTILE] });
  await world.spawn("Cube", [300, 300, 90], { name: "Tilted", rotation: [20, 30, 40] });
  const { reached } = await walker.moveTowards([500, 0, 88], { tolerance: 0.1 });
  console.log("said", HOSTILE);
  expect(reached).toBeTruthy();
  await walker.set("user.mood", "calm");
  const { camera } = await world.createCamera({ location: [-300, 0, 150], width: 64, height: 48 });
  await world.captureSnapshot({ camera });
  await world.waitFrames({ frames: 10 });
  console.log("a lonely line");
  await world.waitFrames({ frames: 20 });
  expect((await walker.location())[0]).toBe(600);
});
test("one frame", async () => {
  const cube = await world.spawn("Cube", [1, 2, 50], { name: "Far" });
  console.log("it is at", await cube.location());
  await cube.setTransform({ location: [812345.67, 0, 50] });
  const { state } = await world.saveState();
  await world.waitFrames({ frames: 5 });
  await cube.destroy();
  await world.waitFrames({ frames: 5 });
  await world.restoreState({ state });
  await world.call("GetActorState", { actor: 40 }).catch(() => {});
});
test("busy", async () => {
  const { camera } = await world.createCamera({ location: [-300, 0, 150], width: 32, height: 16 });
  for (let count = 0; count < 6000; count++) await world.actor(camera).location();
  await world.captureSnapshot({ camera });
  for (let count = 0; count < 500; count++) await world.actor(camera).location();
  await world.actor("Nobody").location();
});
test("long lists", () => {
  const list = Array.from({ length: 300 }, (_, index) => index);
  expect(list.with(170, -1)).toEqual(list);
});
test("pictures", async () => {
  await world.spawn("Cube", [0, 0, 50]);
  const { camera } = await world.createCamera({ location: [-300, 0, 80], width: 64, height: 48 });
  await world.call("ConsoleCommand", { command: "HighResScreenshot 80x60" });
  await expect(await world.captureSnapshot({ camera })).toMatchPicture("cube");
});
test("far apart", async () => {
  for (const [name, y] of [["Left", -2000], ["Right", 2000]]) await world.spawn("Cube", [0, y, 50], { name });
});
`;

const project = new Project({ "a.test.js": TESTS.replace("[-300, 0, 80]", "[-200, 0, 80]") });
project.run(0, "test", "--filter", "pictures", "--update");
project.write("a.test.js", TESTS);
project.run(1, "test", "--html", "report", "--seed", "7");
// What is sent to somebody is the report's folder alone.
for (const name of readdirSync(project.folder)) if (name !== "report") rmSync(project.path(name), { recursive: true });

async function open(context, title, device) {
  const page = await visit(context, project.url("report/index.html"), device);
  await page.getByRole("link", { name: title }).click();
  await page.labelled("Timeline").waitFor();
  return page;
}

const frameField = (page) => page.getByRole("spinbutton");
const frame = async (page) => Number(await frameField(page).inputValue());
const isOnFrame = (page, wanted) => eventually(async () => assert.equal(await frame(page), wanted));
const seek = (page, to) => frameField(page).fill(String(to)).then(() => frameField(page).press("Enter"));

async function chooseActor(page, name) {
  await page.button("Actors").click();
  await page.row(name).click();
  await page.button("Steps").click();
}

async function changesScene(page, change) {
  const look = () => page.labelled("The scene").screenshot({ style: "* { outline: none !important }" });
  const before = await look();
  await change();
  assert.ok(!before.equals(await look()), String(change));
}

test("a failure opens on its line, and can be looked through", async (context) => {
  const page = await open(context, HOSTILE);
  const [step, actor] = [page.labelled("Step"), page.labelled("Actor")];
  assert.equal(await frame(page), 130);
  await shows(step, /expected 500 to be 600[^]*a\.test\.js:16/);
  await shows(page.locator(".source .here"), /toBe\(600\)/);
  assert.ok((await page.locator("h1").innerText()).includes(HOSTILE));
  await shows(actor, /location\s+\[500, 0, 88\][^]*mood: "calm"/);
  await changesScene(page, () => seek(page, 50));
  await shows(actor, /location\s+\[250, 0, 88\][^]*velocity\s+\[300, 0, 0\]/);
  assert.doesNotMatch(await actor.innerText(), /mood/);
  assert.equal(await page.locator(".overlay").count(), 0);
  await changesScene(page, () => page.getByLabel("Trails").uncheck());
  await changesScene(page, () => page.getByLabel("Follow").check());
  await changesScene(page, () => page.dragAndDrop(".stage", ".stage", { targetPosition: { x: 100, y: 200 } }));
  await chooseActor(page, "Tilted");
  await shows(actor, /rotation\s+\[20, 30, 40\]/);

  await page.row("MoveTowards").click();
  await shows(step, /0 to 100[^]*target: \[500, 0, 88\][^]*reached: true/);
  await shows(page.locator(".source .here"), /moveTowards/);
  await page.button("After").click();
  await isOnFrame(page, 100);
  await page.row(`said ${HOSTILE}`).click();
  await shows(page.locator(".source .here"), /console\.log/);
  await page.row("toBeTruthy").click();
  await shows(page.locator(".source .here"), /reached/);
  await page.row("CaptureSnapshot").click();
  await eventually(async () => assert.equal(await step.locator("img").evaluate((it) => it.naturalWidth), 64));
  await page.button("Play").click();
  await isOnFrame(page, 130);
  await page.button("Play").waitFor();
});

test("the keyboard does what the focused control should", async (context) => {
  const page = await open(context, HOSTILE);
  await page.button("Actors").press("Space");
  await page.labelled("Actors and controls").waitFor();
  assert.equal(await frame(page), 130);
  await page.row("Tilted").click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Shift+ArrowLeft");
  await isOnFrame(page, 119);
  await shows(page.labelled("Actor"), /Tilted/);
  await changesScene(page, () => page.labelled("The scene").press("a"));
  await changesScene(page, () => page.labelled("The scene").press("+"));
  const scrolled = () => page.labelled("Source").evaluate((it) => it.scrollTop);
  const before = await scrolled();
  await page.labelled("Source").press("ArrowDown");
  await eventually(async () => assert.ok((await scrolled()) > before));
  await page.button("Steps").press("Enter");
  await page.labelled("Steps").press("Home");
  await page.keyboard.press("ArrowDown");
  await shows(page.labelled("Step"), /Spawn/);
});

test("the timeline picks marks, and follows the frame when zoomed", async (context) => {
  const page = await open(context, HOSTILE);
  const timeline = page.labelled("Timeline");
  const { width } = await timeline.boundingBox();
  await timeline.click({ position: { x: 2 + (110 / 131) * (width - 6), y: 19 } });
  await shows(page.labelled("Step"), /a lonely line/);
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -500);
  await seek(page, 20);
  await timeline.click({ position: { x: width - 10, y: 105 } });
  assert.ok(Math.abs((await frame(page)) - 20) < 25, `it is on ${await frame(page)}`);
});

test("a phone has room for the scene, and a finger scrubs", async (context) => {
  const page = await open(context, HOSTILE, PHONE);
  const { width, height } = await page.labelled("The scene").boundingBox();
  assert.ok(width > 350 && height > 200, `${width} by ${height}`);
  await page.row("MoveTowards").tap();
  await shows(page.labelled("Step"), /reached: true/);
  await swipe(page, page.labelled("Timeline"), 0.8, 0.25);
  await eventually(async () => assert.ok(Math.abs((await frame(page)) - 32) <= 2));
});

test("an actor is shown as each step found it", async (context) => {
  const page = await open(context, "one frame");
  await chooseActor(page, "Far");
  for (const [step, state] of [["it is at", /\[1, 2, 50\]/], ["SetActorTransform", /\[812345\.67, 0, 50\]/], ["ActorSpawned", /\[1, 2, 50\]/], ["Destroyed", /does not exist/], ["RestoreState", /812345\.67/]]) {
    await page.row(step).click();
    await shows(page.labelled("Actor"), state);
  }
  await page.row("SetActorTransform").click();
  await page.button("Before").click();
  await shows(page.labelled("Actor"), /\[1, 2, 50\]/);
});

test("the filter finds what rows show", async (context) => {
  const page = await open(context, "one frame");
  for (const [wanted, found] of [["no such thing", /No step matches/], ["actor: 40", /^[^\n]*\n?.?\n?GetActorState[^\n]*$/], ["812345", /SetActorTransform/], ["NOT_FOUND", /GetActorState/]]) {
    await page.labelled("Filter steps").fill(wanted);
    await shows(page.labelled("Steps"), found);
  }
});

test("past the limit, the failure and the capture are kept", async (context) => {
  const page = await open(context, "busy");
  await page.locator(".overlay img").waitFor();
  for (const [wanted, found] of [["Nobody", /GetActorLocation/], ["capture", /CaptureSnapshot/], ["not shown", /\d{4} commands/]]) {
    await page.labelled("Filter steps").fill(wanted);
    await shows(page.labelled("Steps"), found);
  }
});

test("the difference of two long lists is marked, under the source line", async (context) => {
  const page = await open(context, "long lists");
  const { y } = await page.locator(".source .here").boundingBox();
  assert.ok(y < LAPTOP.viewport.height / 2, `it is at ${y}`);
  await shows(page.locator(".difference pre del"), /^\s*170,\s*$/);
  await shows(page.locator(".difference pre ins"), /^\s*-1,\s*$/);
});

test("pictures show side by side, and can be enlarged", async (context) => {
  const page = await open(context, "pictures");
  const widthOf = (image) => image.evaluate((it) => it.decode().then(() => it.naturalWidth));
  for (const name of ["stored", "actual", "difference"]) assert.equal(await widthOf(page.getByAltText(name)), 64);
  await page.getByAltText("difference").click();
  assert.ok((await page.locator("dialog img").boundingBox()).width > 500);
  await page.keyboard.press("Escape");
  await page.row("HighResScreenshot").click();
  assert.equal(await widthOf(page.labelled("Step").locator("img")), 80);
});

test("Overview leaves no actor out, however narrow the page", async (context) => {
  const page = await open(context, "far apart", PHONE);
  await page.button("Overview").tap();
  for (const name of ["Left", "Right"]) {
    await chooseActor(page, name);
    await shows(page.locator(".labels"), new RegExp(name));
  }
});

test("a page has a way back, a seed, a command, and a link to its moment", async (context) => {
  const page = await open(context, HOSTILE);
  await shows(page.locator("header"), /seed 7/);
  await shows(page.labelled("Rerun command"), /^callboard test .*a\.test\.js.* --seed 7/);
  await page.row("MoveTowards").click();
  await seek(page, 44);
  await page.waitForURL(/frame=44/);
  const other = await visit(context, page.url());
  await isOnFrame(other, 44);
  await shows(other.labelled("Step"), /MoveTowards/);
  await page.getByRole("link", { name: "All results" }).click();
  await page.labelled("Search tests").waitFor();
});

test("sent alone, a failure's page works, and a pass's says what it lacks", async (context) => {
  for (const [title, found] of [["passes", /viewer\.js/], ["long lists", /toEqual/]]) {
    const address = new URL((await open(context, title)).url());
    copyFileSync(address, project.path("alone.html"));
    await shows((await visit(context, project.url("alone.html"))).locator("body"), found);
  }
});

test("the index can be searched and filtered, on a phone too", async (context) => {
  const page = await visit(context, project.url("report/index.html"), PHONE);
  await shows(page.locator("header"), /3 passed, 4 failed/);
  assert.ok((await page.locator("td pre").first().boundingBox()).width > 300);
  await shows(page.locator("[data-name=time]").first(), /\d m?s$/);
  const colorOf = (status) => page.locator(`td .${status}`).first().evaluate((it) => getComputedStyle(it).color + getComputedStyle(it).backgroundColor);
  assert.notEqual(await colorOf("passed"), await colorOf("failed"));
  const hasRows = (count) => eventually(async () => assert.equal(await page.locator("tbody tr").count(), count));
  await page.labelled("Status").selectOption({ label: "failed (4)" });
  await hasRows(4);
  await page.labelled("Search tests").fill("nobody");
  await hasRows(1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`all text can be read in ${colorScheme} colours`, async (context) => {
    const page = await open(context, "long lists", { ...LAPTOP, colorScheme });
    assert.ok((await leastContrast(page)) >= 4.5, String(await leastContrast(page)));
    await page.goBack();
    await page.locator("table").waitFor();
    assert.ok((await leastContrast(page)) >= 4.5, String(await leastContrast(page)));
  });
}
