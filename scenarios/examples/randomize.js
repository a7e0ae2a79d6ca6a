// Give each arena its own looks and physics, from the run's seed.
//
//     callboard run scenarios/examples/randomize.js

import { expect, world } from "callboard";

export default async function () {
  const between = (low, high) => low + Math.random() * (high - low);
  const color = () => [between(0, 1), between(0, 1), between(0, 1)];
  const { textures } = await world.listAssets();

  const cameras = [];
  for (const x of [0, 3000, 6000]) {
    const { arena } = await world.loadArena({ levelPath: "MyTestMap", anchor: { location: [x, 0, 0] } });
    const [environment, floor, ball] = ["Environment", "Floor", "Ball"].map((name) => world.actor(name, arena));
    await environment.set("sun", { direction: [between(-1, 1), between(-1, 1), -1], intensity: between(0.2, 0.8) });
    await environment.set("sky.color", color());
    await floor.set("color", color());
    await floor.set("texture", textures[Math.floor(between(0, textures.length))]);
    await floor.set("friction", between(0.2, 1));
    await ball.set("mass", between(0.2, 2));
    const view = { location: [0, 0, 150], width: 64, height: 48, fov: between(60, 100), arena };
    cameras.push((await world.createCamera(view)).camera);
  }

  const { snapshots } = await world.captureSnapshots({ cameras });
  expect(snapshots[0].color).not.toEqual(snapshots[1].color);
  const { properties } = await world.describeClass({ class: "Environment" });
  return properties.map((property) => property.name);
}
