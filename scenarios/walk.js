// A character crosses a furnished flat, and a ball drops behind it.
//
//     callboard run scenarios/walk.js

import { world } from "callboard";

const rounded = (vector) => `[${vector.map(Math.round).join(", ")}]`;

export default async function () {
  await world.loadLevel({ levelPath: "MyTestMap" });
  const ada = await world.spawn("Character", [0, 0, 88], { name: "Ada" });
  const ball = await world.spawn("PhysicsBall", [-120, 0, 200], { scale: [0.3, 0.3, 0.3] });

  let stoppedBy = null;
  for (const [place, target] of [
    ["the hall", [420, 205, 88]],
    ["the study", [640, 205, 88]],
    ["the bedroom", [640, -300, 88]],
  ]) {
    const { reached, location, hit } = await ada.moveTowards(target);
    const news = reached ? `reached ${place}` : `was stopped by ${hit.name}`;
    console.log(`frame ${world.frames}: Ada ${news} at ${rounded(location)}`);
    stoppedBy = hit?.name ?? null;
  }

  console.log(`frame ${world.frames}: the ball has fallen to ${rounded(await ball.location())}`);
  return { stoppedBy, seconds: Number(world.time.toFixed(2)) };
}
