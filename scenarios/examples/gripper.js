// Have a robot arm pick up a cube by friction alone, and put it down elsewhere.
//
//     callboard run scenarios/examples/gripper.js --level scenarios/examples/gripper.toml

import { expect, world } from "callboard";

const NEWTON = 100;

/** Takes the tool to a place, pointing down. */
async function reach(location, yaw) {
  const { reached } = await world.solveIk({ actor: "tool", location, rotation: [0, yaw + 180, 180], driveSeconds: 1 });
  expect(reached).toBe(true);
  await world.sleep(1.5);
}

async function grip(position) {
  await world.setJointMotor({ joint: "grip", position });
  await world.sleep(0.5);
}

export default async function () {
  const cube = world.actor("Cube");
  await reach([40, 0, 12], 0);
  await reach([40, 0, 2.5], 0);
  await grip(2);
  await reach([40, 0, 20], 0);
  const { force } = await world.getContacts({ actor: cube });
  expect(force[2] / NEWTON, "the fingers bear its weight").toBeCloseTo(0.2 * 9.8, 1);

  await reach([0, 40, 20], 90);
  await reach([0, 40, 2.6], 90);
  await grip(0);
  await expect(cube).toBeNear([0, 40, 2], { tolerance: 0.5 });
  return { location: await cube.location() };
}
