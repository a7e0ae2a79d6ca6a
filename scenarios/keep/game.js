// The game: potions cost money, the levers unlock the treasury in one order, and the well sends the player back.

import { world } from "callboard";

const PRICE = 3;
const ORDER = ["Moon", "Sun", "Star"];
const START = [150, 0, 88];

export default async function () {
  const player = world.actor("Player");
  const add = async (name, amount) => player.set(`user.${name}`, (await player.get(`user.${name}`)) + amount);

  async function pull(lever) {
    const pulled = await player.get("user.levers");
    if (pulled === ORDER.length) return;
    await player.set("user.levers", lever === ORDER[pulled] ? pulled + 1 : 0);
    if ((await player.get("user.levers")) === ORDER.length) await world.actor("Gate").set("door.locked", false);
  }

  const places = {
    async Shop() {
      if ((await player.get("user.money")) < PRICE) return;
      await add("money", -PRICE);
      await add("potions", 1);
    },
    Well: () => player.setTransform({ location: START }),
    Chest: () => player.set("user.rich", true),
  };

  for (;;) {
    const { data } = await world.waitForEvent({ events: ["TriggerEnter"], actor: "Player" });
    await (ORDER.includes(data.actorName) ? pull(data.actorName) : places[data.actorName]());
  }
}
