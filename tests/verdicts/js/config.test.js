import { sides } from "@/dice.js";

test("an alias, and a setup file's matcher", () => { expect(sides).toBeEven(); });
test("that matcher fails", () => { expect(3).toBeEven(); });
test("a setup file's hook", () => { globalThis.isBroken = true; });
test("env and define", () => { expect([process.env.LIVES, __EDITION__]).toEqual(["3", "demo"]); });
