// One errand in seven languages, which all leave the world in the same state.

import * as cb from "./.callboard/guests/assemblyscript/callboard";

cb.run((): string => {
  cb.spawnActor({ className: "Cube", location: [400, 0, 50], name: "Crate" });
  const hero = cb.spawnActor({ className: "Character", location: [0, 0, 88], name: "Hero" }).actor;
  const friend = cb.spawnActor({ className: "Character", location: [0, -300, 88], name: "Friend" }).actor;

  const blocked = cb.lineTrace({ rays: [{ start: [50, 0, 60], end: [800, 0, 60] }] }).hits[0];
  const goal: cb.Vec3 = blocked ? [blocked.distance, 200, 88] : [800, 0, 88];
  const walk = cb.startMoveTowards({ actor: hero, target: goal });
  cb.moveTowards({ actor: friend, target: [600, -300, 88], speed: 450 });
  const reached = walk.wait().reached;

  if (cb.startDestroyActor({ actor: cb.actorNamed("Ghost") }).code == cb.ErrorCode.NotFound) {
    cb.spawnActor({ className: "Cube", location: [0, 600, 50], name: "Gravestone" });
  }
  console.log("the errand is done");
  return `{"reached": ${reached}}`;
});
