// `callboard open` on the built-in world, and on a server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { test } from "node:test";

import { evaluate, eventually, HOSTILE, leastContrast, letFramesPass, liveFrame, PHONE, Project, record, save, shows, swipe } from "./support.mjs";

const ROOM = `actors = [
  { name = "Floor", shape = "box", size = [6000, 6000, 20], location = [0, 0, -10] },
  { name = "Player", class = "Player", location = [-400, 0, 88], properties = { user.money = 5 } },
  { name = "Crate", class = "Cube", location = [-400, 400, 50] },
  { name = ${JSON.stringify(HOSTILE)}, class = "Sphere", location = [-400, -400, 50] },
]`;

const room = () => new Project({ "room.toml": ROOM });
const OPEN = ["open", "--level", "room.toml"];

async function pause(page) {
  await page.button("Pause").click();
  await page.button("Play").waitFor();
  return liveFrame(page);
}

test("actors can be found, pointed at and changed", async (context) => {
  const page = await room().inspect(context, OPEN);
  await page.row(HOSTILE).waitFor();
  await page.labelled("Search actors and controls").fill("#player");
  await eventually(async () => assert.equal(await page.getByRole("treeitem").count(), 1));
  await page.row("Player").click();
  await shows(page.labelled("Locator"), /^world\.actor\("Player"\)$/);
  await page.labelled("user").fill('{"money": 9}');
  await page.keyboard.press("Enter");
  await evaluate(page, 'await world.actor("Player").get("user.money")', /^9$/);
  await evaluate(page, 'await world.actor("Player").setTransform({ location: [-400, 20, 88] })', /null|undefined|\{/);
  await eventually(async () => assert.equal(await page.labelled("location").inputValue(), "[-400,20,88]"));

  await page.labelled("Search actors and controls").fill("");
  await page.row("Crate").click();
  await shows(page.locator(".labels"), /Crate/);
  const label = await page.locator(".labels").evaluate((it) => it.firstChild.getBoundingClientRect().toJSON());
  await page.row("Floor").click();
  await page.mouse.move(label.x + label.width / 2, label.y + label.height * 1.3);
  await shows(page.locator(".caption"), /^world\.actor\("Crate"\)$/);
  await page.mouse.down().then(() => page.mouse.up());
  await shows(page.labelled("Locator"), /Crate/);
  assert.ok((await leastContrast(page)) >= 4.5);
  assert.equal(await page.stop(), 0);
  await shows(page.getByRole("alert"), /has stopped/);
});

test("time can be paused, stepped, sped up and rewound", async (context) => {
  const page = await room().inspect(context, OPEN);
  const start = await pause(page);
  await page.button("Step").click();
  await eventually(async () => assert.equal(await liveFrame(page), start + 1));
  await evaluate(page, 'await world.actor("Player").moveTowards([200, 0, 88], { tolerance: 0.1 }); await world.actor("Player").location()', /^\[200, 0, 88\]$/);
  assert.equal(await liveFrame(page), start + 121);
  await page.button("Back 1 s").click();
  await eventually(async () => assert.equal(await liveFrame(page), start + 61));
  await page.row("Player").click();
  await eventually(async () => assert.equal(await page.labelled("location").inputValue(), "[-100,0,88]"));
  await page.labelled("Speed").selectOption("fastest");
  await page.button("Play").click();
  await letFramesPass(page, 3000);
  await page.button("Restart").click();
  await eventually(async () => assert.deepEqual([await liveFrame(page), await page.labelled("location").inputValue()], [0, "[-400,0,88]"]));
});

test("the console completes, remembers, and survives mistakes", async (context) => {
  const page = await room().inspect(context, OPEN);
  const field = page.labelled("Console");
  await field.pressSequentially("world.waitForEv");
  await page.getByRole("option", { name: "waitForEvent" }).waitFor();
  await field.press("Tab");
  assert.equal(await field.inputValue(), "world.waitForEvent");
  await evaluate(page, `const name = ${JSON.stringify(HOSTILE)}; console.log(name)`, /undefined/);
  await evaluate(page, "name.length", new RegExp(`^${HOSTILE.length}$`));
  await field.press("ArrowUp");
  assert.equal(await field.inputValue(), "name.length");
  await evaluate(page, 'await world.actor("Plyer").location()', /NOT_FOUND.*Player/);
  await evaluate(page, "1 +* 2", /SyntaxError/);
  await field.fill("await world.sleep(1000)");
  await field.press("Enter");
  await page.button("Stop").click();
  await shows(page.labelled("Console output"), /Stopped/);
  await evaluate(page, "for (;;);", /fuel/i);
  await evaluate(page, 'await world.spawn("Cube", [0, 0, 50], { name: "Late" })', /world\.actor/);
  await page.row("Late").waitFor();
  await page.button("Events").click();
  await shows(page.labelled("Events and logs"), /ActorSpawned.*Late/);
});

for (const file of ["tests/walk.test.js", "test_walk.py"]) {
  test(`play is recorded as ${file}, which passes and can fail`, async (context) => {
    const project = room();
    const page = await project.inspect(context, OPEN);
    await record(page);
    await page.keyboard.down("w");
    await shows(page.labelled("The recorded test"), /"W"/);
    await letFramesPass(page, 60);
    await page.keyboard.up("w");
    await page.button("Assert").click();
    await page.row("Player").click();
    await page.button("Assert its place").click();
    await page.labelled("Assert user").click();
    await shows(page.labelled("The recorded test"), /money/);
    const text = await save(page, project, file);
    assert.match(text, /hold\(.*"W".*[^]*(toBeNear|near)\(/);
    await page.button("Save").click();
    await shows(page.getByRole("alert"), /is there already/);
    project.write("room.toml", ROOM.replace("[-400, 400, 50]", "[-250, 0, 50]"));
    project.run(1, "test", file);
  });
}

for (const file of ["cut.test.js", "test_cut.py"]) {
  test(`moves that end early are recorded so, as ${file}`, async (context) => {
    const project = room();
    const page = await project.inspect(context, OPEN);
    await record(page);
    await page.button("Console").click();
    const move = (y, options = "{}") => `world.moveTowards({ actor: "Player", target: [3000, ${y}, 88], speed: 60 }, ${options})`;
    await evaluate(page, `await ${move(0, "{ timeout: 0.5 }")}`, /DEADLINE_EXCEEDED/);
    await evaluate(page, `${move(900)}.catch(() => {}); 1`, /^1$/);
    await letFramesPass(page, 30);
    await page.labelled("Console").fill(`await ${move(-900)}`);
    await page.button("Run").click();
    await letFramesPass(page, 30);
    await page.button("Stop").click();
    await letFramesPass(page, 30);
    await page.button("Assert").click();
    await page.row("Player").click();
    await page.button("Assert its place").click();
    await page.button("Test").click();
    await shows(page.labelled("The recorded test"), /toBeNear/);
    assert.match(await save(page, project, file), /task3\.cancel\(\)/);
  });
}

test("on a phone, fingers play, rewind and point", async (context) => {
  const page = await room().inspect(context, OPEN, PHONE);
  assert.ok((await page.labelled("The scene").boundingBox()).width > 350);
  await page.row("Crate").tap();
  await shows(page.labelled("Locator"), /Crate/);
  await page.button("● Record").tap();
  await page.getByText("Recording", { exact: true }).waitFor();
  await page.button("Jump").tap();
  await shows(page.labelled("The recorded test"), /Jump/);
  await letFramesPass(page, 60);
  const end = await pause(page);
  await swipe(page, page.labelled("Rewind"), 0.95, 0.3);
  await eventually(async () => assert.ok((await liveFrame(page)) < end / 2));
});

test("a server's world is joined, rewound, and left as it was", async (context) => {
  const project = room();
  const { found: address } = await project.start(context, ["serve", "--listen", "127.0.0.1:0", "--clock", "realtime", "--level", "room.toml"], /listening on (\S+)/);
  const info = () => JSON.parse(project.run(0, "call", "ListWorlds", "--connect", address)).worlds[0];
  const page = await project.inspect(context, ["open", "--connect", address]);
  await page.row("Player").waitFor();
  await letFramesPass(page, 90);
  assert.equal(info().clock, "realtime");
  await pause(page);
  await evaluate(page, 'await world.actor("Crate").destroy()', /./);
  await page.row("Crate").waitFor({ state: "detached" });
  await page.button("Back 1 s").click();
  await page.row("Crate").waitFor();
  // It goes no further than a saved state, since that ends the moves which would have led on.
  await evaluate(page, 'world.actor("Player").moveTowards([3000, 0, 88], { speed: 60, tolerance: 0.1 }).catch(() => {}); 1', /^1$/);
  const start = await liveFrame(page);
  await page.button("Play").click();
  await letFramesPass(page, 200);
  const end = await pause(page);
  await page.button("Back 1 s").click();
  await eventually(async () => assert.ok((await liveFrame(page)) <= end - 60));
  await evaluate(page, 'Math.round((await world.actor("Player").location())[0])', new RegExp(`^${(await liveFrame(page)) - start - 400}$`));
  assert.equal(info().clock, "manual");
  assert.equal(await page.stop(), 0);
  assert.equal(info().clock, "realtime");
  assert.deepEqual(JSON.parse(project.run(0, "call", "ListTasks", "--connect", address)).tasks, []);
});

test("it needs its secret, its host and its origin", async (context) => {
  const project = room();
  const { found: url } = await project.start(context, [...OPEN, "--no-browser"], /^open at (.+)/);
  async function statusOf(path, headers = {}, body = undefined) {
    const [response] = await once(request(new URL(path, url), { method: body ? "POST" : "GET", headers }).end(body), "response");
    return response.resume().statusCode;
  }
  const call = JSON.stringify({ world: [null, { status: [0, 0] }] });
  assert.deepEqual([await statusOf(""), await statusOf("api", {}, call)], [200, 200]);
  for (const [path, headers] of [["/api", {}], ["/0123/api", {}], ["api", { host: "example.test" }], ["api", { origin: "http://127.0.0.1:1" }], ["api", { origin: "null" }]]) {
    assert.equal(await statusOf(path, headers, call), 403, JSON.stringify([path, headers]));
  }
  assert.deepEqual([await statusOf("/"), await statusOf("elsewhere")], [403, 404]);
  assert.match(project.run(2, "open", "--listen", "0.0.0.0:0", "--no-browser"), /only on loopback/);
});
