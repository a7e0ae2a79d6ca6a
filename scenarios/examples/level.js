// A level of your own: its classes, its mesh, and coins that move with the seed.
//
//     callboard run scenarios/examples/level.js --level scenarios/examples/level.toml

import { expect, world } from "callboard";

export default async function () {
  const coins = async (seed) => {
    await world.resetLevel({ seed });
    const { actors } = await world.queryState({ tag: "coin" });
    return actors.map((coin) => coin.location);
  };
  const first = await coins(1);
  expect(first).toHaveLength(5);
  expect(await coins(2)).not.toEqual(first);
  expect(await coins(1)).toEqual(first);

  const { location } = await world.findSpawnPoint({ region: "Lawn", class: "Coin" });
  const coin = await world.spawn("Coin", location);
  expect(await coin.get("user.worth")).toBe(10);
  expect((await world.actor("Pyramid").state()).bounds.max[2]).toBe(150);
  return first;
}
