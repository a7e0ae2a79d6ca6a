// These pass unchanged on the built-in world, on Bevy and on Godot. They work high above the level's own things.
import { expect, test, world } from "callboard";

const HEIGHT = 5000;
const cube = (x, y, options) => world.spawn("Cube", [x, y, HEIGHT], options);

test("a spawned actor is where it was put", async () => {
  await cube(100, -200, { name: "Crate", tags: ["cargo"] });
  const [crate] = await world.find({ tag: "cargo" });
  expect((await crate.state()).name).toBe("Crate");
  await expect(crate).toBeNear([100, -200, HEIGHT], { tolerance: 0.1 });
});

test("a move takes frames, and ends at what is in its way", async () => {
  const crate = await cube(0, 0);
  await cube(600, 0, { name: "Wall" });
  const move = crate.moveTowards([300, 0, HEIGHT]);
  await world.waitFrames({ frames: 30 });
  expect((await crate.location())[0]).toBeCloseTo(150, 0);
  expect((await move).reached).toBe(true);
  expect(world.frames).toBe(60);

  const blocked = await crate.moveTowards([900, 0, HEIGHT]);
  expect([blocked.reached, blocked.hit.name]).toEqual([false, "Wall"]);
  expect(blocked.location[0]).toBeCloseTo(500, -1);
});

test("a ray finds the side that faces it", async () => {
  const crate = await cube(0, 300);
  const rays = [500, -500].map((y) => ({ start: [0, 0, HEIGHT], end: [0, y, HEIGHT] }));
  const [hit, miss] = (await world.lineTrace({ rays })).hits;
  expect([hit.actor, miss]).toEqual([crate.ref, null]);
  expect(hit.distance).toBeCloseTo(250, 0);
  expect(hit.normal[1]).toBeCloseTo(-1, 1);
});

test("a property keeps its value", async () => {
  const crate = await cube(0, 0);
  await crate.set("user.cargo", { kind: "thé", tins: 12 });
  expect(await crate.get("user.cargo.tins")).toBe(12);
  expect((await crate.get("user.cargo")).kind).toBe("thé");
});

test("an event tells of an actor's end", async () => {
  const crate = await cube(0, 0, { name: "Crate" });
  const told = world.waitForEvent({ events: ["ActorDestroyed"], actor: "Crate" }, { timeout: 1 });
  await crate.call("DestroyActor");
  expect((await told).data.actor).toBe(crate.ref);
});

test("an error has its code", async () => {
  const codeOf = (call) => call.then(() => "none", (error) => error.code);
  const crate = await cube(0, 0);
  await crate.call("DestroyActor");
  expect(await codeOf(crate.state())).toBe("STALE_ID");
  expect(await codeOf(world.actor("Nobody").state())).toBe("NOT_FOUND");
  expect(await codeOf(world.call("Teleport"))).toBe("UNIMPLEMENTED");
});
