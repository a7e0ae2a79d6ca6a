// Drive a player with keys, then with a velocity.
//
//     callboard run scenarios/examples/input.js

import { expect, world } from "callboard";

export default async function () {
  const player = await world.spawn("Player", [0, 0, 88]);

  await world.sendInput({ key: "W" });
  await world.sleep(1);
  await world.sendInput({ key: "W", pressed: false });
  await world.step();
  expect(await player.location()).toEqual([300, 0, 88]);

  await player.setMovement([0, 100, 0]);
  await world.sleep(2);
  expect(await player.location()).toEqual([300, 200, 88]);
}
