import { world } from "callboard";

export default async function ({ actor, arena }) {
  await world.actor(actor, arena).set("user.ruled", true);
}
