import { world } from "callboard";

/** Spawns a character and walks it forward. */
export async function walk(distance) {
  const hero = await world.spawn("Character", [0, 0, 88]);
  return await hero.moveTowards([distance, 0, 88]);
}

export default async function ({ distance = 500 }) {
  const { location } = await walk(distance);
  console.log("arrived after", world.frames, "frames");
  return { location };
}
