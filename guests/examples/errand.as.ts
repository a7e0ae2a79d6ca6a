// One errand in seven languages, which all leave the world in the same state.

import { attempt, call, run, start } from "./.callboard/guests/assemblyscript/callboard";

function spawn(className: string, name: string, location: string): void {
  call("SpawnActor", `{"class": "${className}", "name": "${name}", "location": ${location}}`);
}

run((): string => {
  spawn("Cube", "Crate", "[400, 0, 50]");
  spawn("Character", "Hero", "[0, 0, 88]");
  spawn("Character", "Friend", "[0, -300, 88]");

  const found = call("LineTrace", `{"rays": [{"start": [50, 0, 60], "end": [800, 0, 60]}]}`);
  const goal = found.has("hits.0") ? `[${found.number("hits.0.distance")}, 200, 88]` : "[800, 0, 88]";
  const walk = start("MoveTowards", `{"actor": "Hero", "target": ${goal}}`);
  call("MoveTowards", `{"actor": "Friend", "target": [600, -300, 88], "speed": 450}`);
  const reached = walk.bool("reached");

  if (attempt("DestroyActor", `{"actor": "Ghost"}`).code == "NOT_FOUND") {
    spawn("Cube", "Gravestone", "[0, 600, 50]");
  }
  console.log("the errand is done");
  return `{"reached": ${reached}}`;
});
