import { world } from "callboard";

export default async function ([, actor, frames]) {
  let sum = 0;
  for (let frame = 0; frame < frames; frame += 1) {
    const [x, y] = (await world.getActorLocation({ actor })).location;
    await world.setMovement({ actor, velocity: [-y, x, 0] });
    await world.step();
    sum += Math.abs(x);
  }
  return sum;
}
