// One errand in seven languages, which all leave the world in the same state.

import { CommandError, type Hit, type Vec3, world } from "callboard";

function goal(obstacle: Hit | null): Vec3 {
  return obstacle ? [obstacle.distance, 200, 88] : [800, 0, 88];
}

export default async function (): Promise<{ reached: boolean }> {
  await world.spawnActor({ class: "Cube", location: [400, 0, 50], name: "Crate" });
  await world.spawnActor({ class: "Character", location: [0, 0, 88], name: "Hero" });
  await world.spawnActor({ class: "Character", location: [0, -300, 88], name: "Friend" });

  const { hits } = await world.call("LineTrace", { rays: [{ start: [50, 0, 60], end: [800, 0, 60] }] });
  const walk = world.moveTowards({ actor: "Hero", target: goal(hits[0]) });
  await world.moveTowards({ actor: "Friend", target: [600, -300, 88], speed: 450 });
  const { reached } = await walk;

  await world.destroyActor({ actor: "Ghost" }).catch((error: unknown) => {
    if (!(error instanceof CommandError && error.code === "NOT_FOUND")) throw error;
    return world.spawnActor({ class: "Cube", location: [0, 600, 50], name: "Gravestone" });
  });
  console.log("the errand is done");
  return { reached };
}
