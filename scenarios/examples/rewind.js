// Solve a physics puzzle by trying a shot, rewinding, and trying the next.
//
//     callboard run scenarios/examples/rewind.js --level scenarios/examples/rewind.toml

import { expect, world } from "callboard";

const SPEED = 1300;

/** Rolls the ball, and tells whether the prize has fallen. */
async function shoot(degrees) {
  const angle = (degrees * Math.PI) / 180;
  await world.setVelocity({ actor: "Ball", velocity: [SPEED * Math.cos(angle), SPEED * Math.sin(angle), 0] });
  await world.sleep(3);
  return (await world.actor("Prize").location())[2] < 50;
}

export default async function () {
  await world.sleep(0.2);
  const { state } = await world.saveState();
  for (let degrees = 0; degrees < 90; degrees++) {
    if (await shoot(degrees)) {
      const { hash } = await world.stateHash();
      await world.restoreState({ state });
      await shoot(degrees);
      expect((await world.stateHash()).hash, "the same shot again").toBe(hash);
      return { degrees, misses: degrees };
    }
    await world.restoreState({ state });
  }
  throw new Error("no shot brings the prize down");
}
