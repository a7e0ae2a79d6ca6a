// Throw a ball through a hoop, then wait for what it did. No event is missed by acting first.
//
//     callboard run scenarios/examples/events.js

import { expect, world } from "callboard";

export default async function () {
  const hoop = await world.spawn("Trigger", [300, 0, 170]);
  const ball = await world.spawn("PhysicsBall", [0, 0, 50], { scale: [0.3, 0.3, 0.3], properties: { mass: 2 } });
  await ball.addImpulse([1200, 0, 1000]);

  const through = await world.waitForEvent({ events: ["TriggerEnter"], actor: hoop });
  expect(through.data.other).toBe(ball.ref);

  const landing = await world.waitForEvent({ events: ["Collision"], actor: ball });
  expect(landing.data.otherName).toBe("Floor");
  return landing.data.point;
}
