import { world } from "callboard";

export default async function ([, actor, calls]) {
  let sum = 0;
  for (let call = 0; call < calls; call += 1) sum += (await world.getActorLocation({ actor })).location[0];
  return sum;
}
