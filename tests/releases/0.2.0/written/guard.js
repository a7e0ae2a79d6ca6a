import { world } from "callboard";

export default async function ({ actor, arena }) {
  const guard = world.actor(actor, arena);
  // A restore starts this again, and a new move would at once change the saved velocity.
  await world.waitFrames();
  await guard.moveTowards(await guard.get("user.post"), { speed: 150 });
}
