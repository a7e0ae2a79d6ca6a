import { call, Reply, run, test } from "./.callboard/guests/assemblyscript/callboard";

/** Spawns a character and walks it forward. */
function walk(distance: f64): Reply {
  const hero = call("SpawnActor", `{"class": "Character", "location": [0, 0, 88]}`).text("actor");
  return call("MoveTowards", `{"actor": ${hero}, "target": [${distance}, 0, 88]}`);
}

test("a character walks to its target", () => {
  assert(walk(300).bool("reached"), "it did not get there");
});

run((): string => {
  console.log("off we go");
  return walk(500).text("location");
});
