// Run with `callboard test scenarios/vault`; add `--seeds 100` to try many timings of the guard.

import { always, describe, eventually, expect, inside, never, test, world } from "callboard";

const [player, guard, door] = ["Player", "Guard", "VaultDoor"].map((name) => world.actor(name));
const status = () => player.get("user.status");
const walkTo = (x, y) => player.moveTowards([x, y, 88]);
const placeAt = (x, y) => player.setTransform({ location: [x, y, 88] });

describe("the door", () => {
  test("stays shut without the key", async () => {
    await placeAt(1100, 0);
    await world.sleep(1);
    await expect(door.callMethod("Open")).toFailWith("FAILED_PRECONDITION");
    expect((await walkTo(1500, 0)).hit?.name).toBe("VaultDoor");
  });

  test("is the only way into the vault", async () => {
    const rays = Array.from({ length: 80 }, (_, n) => 10 * n - 395).map((y) => ({
      start: [1100, y, 88],
      end: [1300, y, 88],
    }));
    const { hits } = await world.lineTrace({ rays });
    expect(rays.filter((_, n) => hits[n] === null), "rays that get through").toEqual([]);
  });
});

describe("the trap", () => {
  test.each([-140, 0, 140])("catches a player who crosses the spikes at y = %s", async (y) => {
    await placeAt(450, y);
    await walkTo(700, y);
    expect(await status()).toBe("trapped");
  });

  test("can be passed along the wall", async () => {
    always(async () => expect(await status()).toBe("playing"));
    await walkTo(450, 250);
    await walkTo(700, 250);
  });
});

describe("the guard", () => {
  test("patrols the whole corridor and comes back", async () => {
    never(() => inside(guard, { min: [1200, -400, 0], max: [1600, 400, 200] }));
    await expect(guard).toBeNear([900, 300, 88]);
    await expect(guard).toBeNear([900, -300, 88]);
  });

  test("catches a player who waits beside its route", async () => {
    await placeAt(1000, 0);
    await expect.poll(status).toBe("caught");
  });
});

test("the game can be won", async () => {
  await player.pickUpObject("Key");
  await walkTo(400, -220);
  await walkTo(730, -220);
  await expect(guard).toBeNear([900, 300, 88], { within: 15 });
  await walkTo(1100, -220);
  await walkTo(1100, 0);

  await door.callMethod("Open");
  await world.waitForEvent({ events: ["DoorOpened"] });
  walkTo(1470, 0);
  await eventually(async () => expect(await status()).toBe("won"));
});
