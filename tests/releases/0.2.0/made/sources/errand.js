// One errand in seven languages, which all leave the world in the same state.

import { world } from "callboard";

export default async function () {
  await world.spawn("Cube", [400, 0, 50], { name: "Crate" });
  const hero = await world.spawn("Character", [0, 0, 88], { name: "Hero" });
  const friend = await world.spawn("Character", [0, -300, 88], { name: "Friend" });

  const { hits } = await world.lineTrace({ rays: [{ start: [50, 0, 60], end: [800, 0, 60] }] });
  const [blocked] = hits;
  const goal = blocked ? [blocked.distance, 200, 88] : [800, 0, 88];
  const [walk] = await Promise.all([hero.moveTowards(goal), friend.moveTowards([600, -300, 88], { speed: 450 })]);

  try {
    await world.actor("Ghost").destroy();
  } catch (error) {
    if (error.code !== "NOT_FOUND") throw error;
    await world.spawn("Cube", [0, 600, 50], { name: "Gravestone" });
  }
  console.log("the errand is done");
  return { reached: walk.reached };
}
