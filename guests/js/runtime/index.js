// What `import ... from "callboard"` gives to a script that needs no test framework, which the host tells from the
// names here. testing/index.js has the rest, and ../index.d.ts describes both.

export { Actor } from "./actor.js";
export { command } from "./commands.js";
export { distinguish, explore, sometimes } from "./explore.js";
export { env, files } from "./files.js";
export { AssertionError, CommandError } from "./host.js";
export { ui } from "./ui.js";
export { vec } from "./vec.js";
export { always, eventually, inside, near, never } from "./waiting.js";
export { world } from "./world.js";
