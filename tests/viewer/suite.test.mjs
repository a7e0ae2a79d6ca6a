// `callboard test --ui`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { evaluate, eventually, HOSTILE, PHONE, Project, shows } from "./support.mjs";

const IMPORTS = 'import { describe, expect, test, world } from "callboard";\n';
const TESTS = `${IMPORTS}describe("cubes", () => {
  test("move", { tags: ["quick"] }, async () => {
    const cube = await world.spawn("Cube", [0, 0, 50], { name: "Box" });
    await cube.setTransform({ location: [100, 0, 50] });
  });
  test(${JSON.stringify(HOSTILE)}, () => expect(1).toBe(2));
});`;
const PAUSES = {
  "a.test.js": `${IMPORTS}test("waits", async () => {
  const cube = await world.spawn("Cube", [0, 0, 50], { name: "Box" });
  await world.pause();
  expect(await cube.get("user.seen")).toBe(true);
});`,
  "test_a.py": `from callboard import world

def test_waits():
    cube = world.spawn("Cube", [0, 0, 50], name="Box")
    world.pause()
    assert cube.get("user.seen")
`,
};

const has = (page, name, status) => page.row(name).getByRole("img", { name: status, exact: true }).waitFor();

test("tests are filtered, run, stepped through and watched", async (context) => {
  const project = new Project({ "a.test.js": TESTS });
  const page = await project.inspect(context, ["test", "--ui"]);
  await page.row(HOSTILE).waitFor();
  await page.labelled("Filter by name or @tag").fill("@quick");
  await page.button("Run these 1").click();
  await has(page, "move", "passed");
  await page.labelled("Filter by name or @tag").fill("");
  await has(page, HOSTILE, "not run");
  await page.row(HOSTILE).click();
  await page.keyboard.press("Enter");
  await shows(page.labelled("Step"), /expected 1 to be 2/);
  await has(page, "a.test.js", "failed");

  await page.getByLabel("Watch").click();
  await eventually(async () => assert.ok(await page.getByLabel("Watch").isChecked()));
  project.write("a.test.js", TESTS.replace("toBe(2)", "toBe(1)"));
  await has(page, HOSTILE, "passed");
  project.write("b.test.js", "test(");
  await page.row("b.test.js").waitFor();

  await page.row("move").click();
  await page.button("Actors").click();
  await page.row("Box").click();
  await page.button("Steps").click();
  await page.row("SetActorTransform").click();
  await shows(page.locator(".source .here"), /setTransform/);
  await shows(page.labelled("Actor"), /\[100, 0, 50\]/);
  await page.button("Before").click();
  await shows(page.labelled("Actor"), /location\s+\[0, 0, 50\]/);
  assert.equal(await page.stop(), 0);
});

for (const [file, text] of Object.entries(PAUSES)) {
  test(`${file} pauses with the console open, and fails without the inspector`, async (context) => {
    const project = new Project({ [file]: text });
    assert.match(project.run(1, "test"), /pause[^]*--ui/);
    const page = await project.inspect(context, ["test", "--ui"]);
    await page.button("Run all").click();
    await shows(page.locator(".source .here"), /world\.pause\(\)/);
    await page.row("Box").waitFor();
    await evaluate(page, 'await world.actor("Box").set("user.seen", true)', /./);
    await page.button("Resume").click();
    await has(page, "waits", "passed");
  });
}

test("a paused test can be stopped", async (context) => {
  const page = await new Project({ "a.test.js": PAUSES["a.test.js"] }).inspect(context, ["test", "--ui"]);
  await page.button("Run all").click();
  await page.button("Resume").waitFor();
  await page.labelled("Test list").getByRole("button", { name: "Stop" }).click();
  await has(page, "waits", "not run");
});

test("a picture that differs can be accepted, on a phone too", async (context) => {
  const source = (distance) => `${IMPORTS}test("looks", async () => {
    await world.spawn("Cube", [0, 0, 50]);
    const { camera } = await world.createCamera({ location: [${distance}, 0, 80], width: 64, height: 48 });
    await expect(await world.captureSnapshot({ camera })).toMatchPicture("cube");
  });`;
  const project = new Project({ "a.test.js": source(-200) });
  project.run(0, "test", "--update");
  project.write("a.test.js", source(-300));
  project.run(1, "test");
  const page = await project.inspect(context, ["test", "--ui"], PHONE);
  await page.button("Run looks").tap();
  await page.getByAltText("difference").waitFor();
  await page.button("Accept").tap();
  await has(page, "looks", "passed");
  project.run(0, "test");
});
