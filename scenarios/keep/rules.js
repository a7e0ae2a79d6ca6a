// What has to hold however the keep is played, and what a player should be able to do:
//
//     callboard explore scenarios/keep/rules.js

import { always, sometimes, world } from "callboard";

export default function () {
  const player = world.actor("Player");
  always(async () => (await player.get("user.money")) >= 0);
  sometimes("the chest is opened", () => player.get("user.rich"));
}
