// What the kept recording shows.
import { expect, world } from "callboard";

export default async function () {
  const ada = await world.spawn("Character", [0, 0, 88], { name: "Ada", tags: ["visitor"] });
  const { camera } = await world.createCamera({ location: [40, 0, 70], width: 16, height: 12, parent: ada });
  const { reached } = await ada.moveTowards([300, 100, 88]);
  expect(reached).toBe(true);
  await world.captureSnapshot({ camera });
  await world.emit({ event: "Arrived", data: { who: "Ada" } });
  await world.actor("Coin_1").destroy();
  console.log("Ada has arrived");
  return { reached };
}
