// The commands that a file declares as its top level runs.

import { knownOptions } from "./options.js";

export const registry = { commands: new Map(), closed: false };

export function command(name, first, second) {
  const [options, action] = typeof first === "function" ? [second, first] : [first, second];
  if (typeof name !== "string" || typeof action !== "function") throw new TypeError("a command needs a name and a function");
  if (registry.closed) throw new Error(`the command "${name}" must be declared at the top level of its file`);
  if (registry.commands.has(name)) throw new Error(`there are two commands named "${name}"`);
  registry.commands.set(name, { action, options: knownOptions(options, "`command`", ["description", "parameters"]) });
}
