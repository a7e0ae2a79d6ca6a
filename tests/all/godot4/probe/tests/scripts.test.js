import { expect, test, world } from "callboard";

const probe = world.actor("Probe");
const call = async (method, ...args) => (await probe.callMethod(method, { args })).value;
const refusal = (action) => action.then(() => "it was done", (error) => `${error.code}: ${error.message}`);

for (const turn of ["first", "second"]) {
  test(`the ${turn} test finds no static and no file of the other`, async () => {
    expect(await call("visit")).toBe(2);
    expect(await call("scribble")).toEqual(["# A name", false]);
  });
}

test("a frame is one physics tick, and the game's clock is the world's", async () => {
  const [ticks, [, , before]] = [await probe.get("ticks"), await call("chance")];
  await world.sleep(5);
  expect(await probe.get("ticks")).toBe(ticks + 300);
  expect((await call("chance"))[2] - before).toBeCloseTo(5000, -1);
});

test("properties go by path, and keep their types", async () => {
  await probe.set("bag.at.y", 0.1);
  await probe.set("bag.list.1", "two");
  expect(await probe.get("bag")).toEqual({ at: [1, 0.1, 3], list: [1, "two"] });
  expect(await refusal(probe.set("ticks", "many"))).toContain("must be a whole number");
  expect(await refusal(probe.get("tiks"))).toContain("`ticks`");
  await call("tie");
  expect(await refusal(probe.get("endless"))).toContain("RESOURCE_EXHAUSTED");
  expect((await world.stateHash()).hash).toBeTruthy();
});

test("a method's arguments are checked", async () => {
  expect(await call("scaled", [1, 2, 3])).toEqual([2, 4, 6]);
  expect((await probe.callMethod("scaled", { args: { vector: [1, 0, 0], factor: 5 } })).value).toEqual([5, 0, 0]);
  expect(await refusal(call("scaled"))).toContain("needs `vector`");
  expect(await refusal(call("scaled", "up"))).toContain("must be a Vector3");
  expect(await refusal(call("scald"))).toContain("`scaled`");
});

test("a signal and a method that awaits are waited for", async () => {
  const waits = [probe.waitForSignal("rung"), call("when_rung"), world.waitForEvent({ events: ["rung"] })];
  await call("ring_after", 1);
  expect(world.time).toBeCloseTo(1, 1);
  const [signal, returned, event] = await Promise.all(waits);
  expect([signal.args, returned, event.data.args]).toEqual([[3], 3, [3]]);
  expect(await refusal(probe.waitForSignal("rung", { timeout: 1 }))).toContain("the signal `rung`");
});

test("a sound ends in world time", async () => {
  await call("play", 2);
  expect(Math.abs((await probe.get("sound_ticks")) - 120)).toBeLessThan(12);
});

test("a port of the game's is on loopback", async () => {
  expect(await call("listens_on_loopback_alone")).toBe(true);
});

test("an error can be expected", async () => {
  await world.expectError("probe.gd");
  await call("throw");
});

test("bodies fall and rays meet them", { level: "Empty" }, async () => {
  const ball = await world.spawn("PhysicsBall", [100, 0, 300]);
  const landed = await world.waitForEvent({ events: ["Collision"], actor: ball });
  expect(landed.data.otherName).toBe("Floor");
  await world.sleep(2);
  await expect(ball).toBeNear([100, 0, 50], { tolerance: 3 });
  const { hits } = await world.lineTrace({ rays: [{ start: [100, 0, 500], end: [100, 0, 0] }] });
  expect(hits[0].distance).toBeCloseTo(400, -1);
});
