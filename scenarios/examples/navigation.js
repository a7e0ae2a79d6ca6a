// Plan a path, walk it, and be stopped by a locked door.
//
//     callboard run scenarios/examples/navigation.js

import { expect, world } from "callboard";

export default async function () {
  await world.loadLevel({ levelPath: "MyTestMap" });
  const ada = await world.spawn("Character", [0, 0, 88]);
  const bathroom = [700, 450, 0];

  const path = await world.queryNavigationPath({ start: await ada.location(), end: bathroom });
  console.log(`${Math.round(path.length)} cm, by way of ${path.points.length - 2} corners`);
  expect((await ada.navigateToLocation(bathroom)).reached).toBe(true);

  await world.actor("BathroomDoor").callMethod("Close");
  await world.waitForEvent({ events: ["DoorClosed"] });
  await world.actor("BathroomDoor").callMethod("Lock");
  const { location } = await world.getRandomReachablePoint({ origin: [0, 0, 0], radius: 200 });
  const { reached, hit } = await ada.navigateToLocation(location);
  expect([reached, hit.name]).toEqual([false, "BathroomDoor"]);

  await world.actor("BathroomDoor").callMethod("Unlock");
  expect((await ada.navigateToLocation(location)).reached).toBe(true);
}
