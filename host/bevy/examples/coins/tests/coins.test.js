// Run with `callboard test host/bevy/examples/coins/tests --launch target/debug/examples/coins`.

import { describe, eventually, expect, test, world } from "callboard";

const [player, door] = ["Player", "Door"].map((name) => world.actor(name));
const coins = () => world.find({ tag: "coin" });
const take = async (coin) => player.moveTowards(await coin.location(), { speed: 600 });
const hold = (key) => world.sendInput({ key });
const tap = async (key) => {
  await hold(key);
  await world.sendInput({ key, pressed: false });
  await world.waitFrames({ frames: 1 });
};

describe("the player", () => {
  test("walks three metres a second", async () => {
    await hold("W");
    await world.sleep(1);
    expect(await player.location()).toEqual([300, 0, 90]);
  });

  test("walks half as fast with the stick half pushed, and stops when it is let go", async () => {
    await world.sendInput({ action: "MoveRight", value: -0.5 });
    await world.sleep(1);
    await world.sendInput({ action: "MoveRight", pressed: false });
    await world.sleep(0.5);
    expect(await player.location()).toEqual([0, -150, 90]);
  });

  test("drinks one potion for each press, however long", async () => {
    expect(await world.call("Hurt", { amount: 30 })).toEqual({ health: 70 });
    await hold("Space");
    await world.sleep(0.5);
    expect(await player.get("Health.current")).toBe(100);
    expect(await player.get("Bag.potions")).toBe(1);
  });

  test("drinks twice for two quick taps", async () => {
    await tap("Space");
    await tap("Space");
    expect(await player.get("Bag.potions")).toBe(0);
  });
});

describe("a coin", () => {
  test("goes into the bag at its value", async () => {
    const coin = await world.spawn("Coin", [100, 0, 50], { name: "Gold", properties: { "Coin.value": 10 } });
    await hold("W");
    const { data } = await world.waitForEvent({ events: ["CoinTaken"] });
    expect(data).toMatchObject({ actorName: "Gold", tags: ["coin"], value: 10 });
    expect(await player.get("Bag.coins")).toBe(10);
    await expect(coin.location()).toFailWith("STALE_ID");
  });
});

describe("the door", () => {
  test("stays shut while a coin is left", async () => {
    const [, ...others] = await coins();
    for (const coin of others) await world.destroyActor({ actor: coin });
    const { hit } = await player.moveTowards([1000, 0, 90]);
    expect(hit?.name).toBe("Door");
  });

  test("opens with the last coin", async () => {
    for (const coin of await coins()) await take(coin);
    await world.waitForEvent({ events: ["DoorOpened"], actor: door });
    await player.moveTowards([700, 0, 90]);
    await hold("W");
    await eventually(async () => (await player.location())[0] > 900);
  });

  test("is the only gap in the hedge", async () => {
    const rays = Array.from({ length: 120 }, (_, n) => 10 * n - 595).map((y) => ({
      start: [700, y, 90],
      end: [900, y, 90],
    }));
    const { hits } = await world.lineTrace({ rays });
    expect(rays.filter((_, n) => hits[n] === null), "rays that get through").toEqual([]);
  });
});

test("the cellar's spikes hurt", { level: "Cellar" }, async () => {
  await hold("W");
  await expect.poll(() => player.get("Health.current")).toBeLessThan(90);
});
