// The rules of the game, checked on every frame. The player's `user.status` says how it stands.

import { inside, near, world } from "callboard";

const UNLOCKING_DISTANCE = 200;

export default async function ({ arena }) {
  const [player, key, door, guard, trap, goal] = ["Player", "Key", "VaultDoor", "Guard", "Trap", "Goal"].map((name) =>
    world.actor(name, arena),
  );
  const { id } = await player.state();
  const sight = await guard.get("user.sight");

  async function status() {
    const [x, y] = await player.location();
    if (await inside([x, y, 50], trap)) return "trapped";
    if (await near(player, guard, sight)) return "caught";
    if (await inside([x, y, 50], goal)) return "won";
    return "playing";
  }

  while ((await status()) === "playing") {
    const hasKey = (await key.state()).parent === id;
    if (hasKey && (await near(player, door, UNLOCKING_DISTANCE))) await door.set("door.locked", false);
    await world.waitFrames();
  }
  await player.set("user.status", await status());
}
