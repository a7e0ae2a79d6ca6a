// Build a gripper from three sliders, and move a cube with it by friction alone.
//
//     callboard run scenarios/examples/gripper.js

import { expect, world } from "callboard";

const NEWTON = 100;

const box = (size, location, mass) =>
  world.spawn("PhysicsCube", location, { scale: size.map((side) => side / 100), properties: { mass } });

async function slider(actor, other, axis) {
  const { joint } = await world.createJoint({ kind: "slider", actor, other, axis, anchor: await actor.location() });
  await world.setJointMotor({ joint, position: 0 });
  return joint;
}

export default async function () {
  const cube = await box([4, 4, 4], [0, 0, 2], 0.2);
  const palm = await box([8, 3, 2], [0, 0, 10], 1);
  const wrist = await slider(palm, undefined, [0, 0, 1]);
  const fingers = [];
  for (const side of [-1, 1]) fingers.push(await slider(await box([1, 3, 6], [3 * side, 0, 4], 0.1), palm, [-side, 0, 0]));

  for (const joint of fingers) await world.setJointMotor({ joint, position: 1, maxForce: 10 * NEWTON });
  await world.sleep(0.5);
  await world.setJointMotor({ joint: wrist, position: 30, velocity: 20 });
  await world.sleep(3);
  const [, , height] = await cube.location();
  expect(height).toBeCloseTo(32, 0);
  const { force } = await world.getContacts({ actor: cube });
  expect(force[2] / NEWTON, "the fingers bear its weight").toBeCloseTo(0.2 * 9.8, 1);

  for (const joint of fingers) await world.setJointMotor({ joint, position: 0 });
  await world.sleep(1);
  expect((await cube.location())[2]).toBeCloseTo(2, 0);
  return { height };
}
