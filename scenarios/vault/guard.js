// A guard walks its route, and rests at each end for a time that the seed decides.

import { world } from "callboard";

export default async function ({ actor, arena }) {
  const guard = world.actor(actor, arena);
  for (;;) {
    for (const target of await guard.get("user.route")) {
      await guard.moveTowards(target, { speed: 150 });
      await world.sleep(1 + Math.random());
    }
  }
}
