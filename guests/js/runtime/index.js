// What `import ... from "callboard"` gives. ../index.d.ts describes it.

export { Actor } from "./actor.js";
export { expect } from "./expect.js";
export { env, files } from "./files.js";
export { AssertionError, CommandError } from "./host.js";
export { afterEach, beforeEach, command, describe, test } from "./registry.js";
export { ui } from "./ui.js";
export { vec } from "./vec.js";
export { always, eventually, inside, near, never } from "./waiting.js";
export { world } from "./world.js";
