// Fetch a mug from the dining table and put it on the coffee table.
//
//     callboard run scenarios/examples/carry.js

import { expect, world } from "callboard";

export default async function () {
  await world.loadLevel({ levelPath: "MyTestMap" });
  const ada = await world.spawn("Character", [0, 0, 88]);
  const mug = world.actor("Mug");

  await ada.pickUpObject(mug);
  expect((await mug.state()).parent).toBe(ada.ref);

  const { location, bounds } = await world.actor("CoffeeTable").state();
  await ada.dropObject({ location: [location[0] + 20, location[1], bounds.max[2]] });
  await world.sleep(1);
  expect((await mug.state()).bounds.min[2]).toBeCloseTo(bounds.max[2], 0);
}
