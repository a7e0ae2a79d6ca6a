// Run with `callboard test host/godot/example/tests --launch "godot3-server --path host/godot/example"`.
// With `--plant-bug` among Godot's arguments, the tests of the door's price fail.

import { describe, eventually, expect, test, world } from "callboard";

const [player, door, game] = ["Player", "Door", "Game"].map((name) => world.actor(name));
const AT_THE_DOOR = [-3100, 0, 88];

const hold = (action, pressed = true) => world.sendInput({ action, pressed });
const coins = async () => (await world.queryState({ tag: "coin" })).actors;

async function tap(action) {
  await hold(action);
  await hold(action, false);
  await world.waitFrames({ frames: 2 });
}

describe("the player", () => {
  test("walks at four metres a second while the action is held", async () => {
    await hold("move_forward");
    await world.sleep(1);
    await hold("move_forward", false);
    await world.sleep(0.5);
    await expect(player).toBeNear([-3600, 0, 88], { tolerance: 2, within: 0.1 });
  });

  test("is stopped by the wall", async () => {
    await player.setTransform({ location: [-3200, 400, 88] });
    await world.sendInput({ key: "W" });
    const { data } = await world.waitForEvent({ events: ["Collision"], tag: "wall" });
    expect(data).toMatchObject({ actorName: "Player", otherName: "RightWall" });
    await world.sleep(0.5);
    await expect(player).toBeNear([-3054, 400, 88], { tolerance: 2, within: 0.1 });
  });

  test("jumps and lands", async () => {
    await world.waitFrames({ frames: 5 });
    await tap("jump");
    await world.waitForEvent({ events: ["jumped"] });
    await eventually(async () => (await player.location())[2] > 150, { within: 1 });
    await expect(player).toBeNear([-4000, 0, 88], { tolerance: 2, within: 1 });
  });

  test("stands still while the game is paused", async () => {
    await tap("pause");
    const before = await player.location();
    await hold("move_right");
    await world.sleep(0.5);
    expect(await player.location()).toEqual(before);
    await tap("pause");
    await eventually(async () => (await player.location())[1] > 100, { within: 1 });
  });
});

describe("coins", () => {
  test("lie where the seed puts them", async () => {
    const placesFor = async (seed) => {
      await world.resetLevel({ seed });
      return (await coins()).map((coin) => coin.location);
    };
    const first = await placesFor(7);
    expect(first.length).toBe(3);
    expect(await placesFor(8)).not.toEqual(first);
    expect(await placesFor(7)).toEqual(first);
  });

  test("add their worth to the score, and vanish", async () => {
    const coin = await world.spawn("Coin", [-3850, 0, 90], { properties: { worth: 5 } });
    await hold("move_forward");
    const { data } = await world.waitForEvent({ events: ["collected"] });
    expect(data).toMatchObject({ actor: coin.ref, otherName: "Player" });
    expect(await game.get("score")).toBe(5);
    await world.waitForEvent({ events: ["ActorDestroyed"] });
    await expect(coin.state()).toFailWith("STALE_ID");
  });
});

describe("the door", () => {
  test.each([3, 1])("stays shut for a player who is %d short", async (missing) => {
    await world.call("GiveCoins", { count: 3 - missing });
    await player.setTransform({ location: AT_THE_DOOR });
    await tap("interact");
    expect(await door.get("is_open")).toBe(false);
    const { data } = await world.waitForEvent({ events: ["refused"] });
    expect(data.args).toEqual([missing]);
  });

  test("blocks the view until it has risen", async () => {
    const rays = [{ start: [-3200, 0, 88], end: [-2800, 0, 88] }];
    const look = async () => (await world.lineTrace({ rays })).hits[0];
    expect((await look()).actor).toBe((await door.state()).id);
    await door.set("price", 0);
    await door.callMethod("try_to_open");
    await world.waitForEvent({ events: ["opened"] });
    expect(await look()).toBe(null);
  });
});

test("three coins lead down to the cellar", async () => {
  for (const { location: [x, y] } of await coins()) {
    await player.setTransform({ location: [x, y, 88] });
    await world.waitForEvent({ events: ["collected"] });
  }
  await player.setTransform({ location: AT_THE_DOOR });
  await tap("interact");
  await world.waitForEvent({ events: ["opened"] });
  await hold("move_forward");
  const { data } = await world.waitForEvent({ events: ["LevelLoaded"] });
  expect(data.levelPath).toBe("res://cellar.tscn");
  await expect.poll(() => game.get("score")).toBe(13);
});
