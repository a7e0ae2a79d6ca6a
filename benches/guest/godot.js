import { world } from "callboard";

export default async function ([frames]) {
  const player = world.actor("Player");
  let goal = 200;
  for (let frame = 0; frame < frames; frame += 1) {
    const [x] = await player.location();
    if (Math.abs(x - goal) < 1) goal = -goal;
    await world.sendInput({ action: "right", pressed: goal > 0 });
    await world.waitFrames({ frames: 1 });
  }
  return Math.round((await player.location())[0]);
}
