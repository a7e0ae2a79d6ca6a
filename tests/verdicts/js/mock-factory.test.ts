import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { balance } from "./mocked/bank.js";
import { tick, ticks } from "./mocked/clock.js";
import { best, turn } from "./mocked/game.js";

const { roll } = vi.hoisted(() => ({ roll: vi.fn(() => 1) }));
const late: string = "read later";
vi.mock("./mocked/dice.js", () => ({ roll }));
vi.mock("./mocked/bank.js");
vi.mock("node:fs", () => ({ readFileSync: () => late }));

test("a factory reaches other files", () => { expect(turn()).toBe(2); });
test("the original is gone", () => { expect(turn()).toBe(8); });
test("a hoisted spy", () => { roll.mockReturnValueOnce(5); expect(turn()).toBe(10); expect(roll).toHaveBeenCalledOnce(); });
test("what the factory left out", () => { best(); });
test("__mocks__", () => { expect({ balance }.balance()).toBe(-1); });
test("one of Node's", () => { expect(readFileSync("a")).toBe("read later"); });
test("imports stay live", () => { const before = ticks; tick(); expect(ticks).toBe(before + 1); });
test("importActual", async () => { expect((await vi.importActual<typeof import("./mocked/dice.js")>("./mocked/dice.js")).sides).toBe(6); });
test("a dynamic import", async () => { expect((await import("./mocked/dice.js")).roll).toBe(roll); });
