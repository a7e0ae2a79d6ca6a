// What a scenario tells `callboard explore`. Anywhere else these only emit events that nothing needs.

import { show } from "./format.js";
import { knownOptions } from "./options.js";
import { holds, watchBeside } from "./waiting.js";
import { call } from "./world.js";

const OPTIONS = ["player", "inputs", "actions", "defaultActions", "defaultState", "cellSize"];

const tell = (event, data) => call("Emit", { event, data });

function requireName(name, owner) {
  if (typeof name !== "string" || name === "") throw new TypeError(`\`${owner}\` takes a name first, not ${show(name)}`);
}

export function explore(options) {
  return tell("ExploreOptions", knownOptions(options, "`explore`", OPTIONS));
}

export function sometimes(name, check) {
  requireName(name, "sometimes");
  tell("ExploreGoal", { name, reached: false });
  return watchBeside(check, (result) => holds(result) && tell("ExploreGoal", { name, reached: true }));
}

export function distinguish(name, read) {
  requireName(name, "distinguish");
  if (typeof read !== "function") throw new TypeError(`\`distinguish\` takes a function, not ${show(read)}`);
  let last;
  const look = async () => {
    const value = await read();
    if (JSON.stringify(value) !== last) tell("ExploreState", { name, value });
    last = JSON.stringify(value);
  };
  return watchBeside(look, () => false);
}
