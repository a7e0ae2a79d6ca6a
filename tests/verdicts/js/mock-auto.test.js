import _ from "lodash";
import { expect, test, vi } from "vitest";
import * as bank from "./mocked/bank.js";
import Cup, { roll, sides } from "./mocked/dice.js";
import { turn } from "./mocked/game.js";

vi.mock(import("./mocked/dice.js"))
vi.mock("./mocked/bank.js", { spy: true })
vi.mock("lodash", async (original) => ({ default: { ...(await original()).default, sum: () => 0 } }))
const lazy = vi.fn();
vi.mock("./mocked/clock.js", () => ({ tick: lazy }));

test("an automock gives nothing", () => { expect([roll(), new Cup().shake(), sides]).toEqual([undefined, undefined, 6]); });
test("an automock is a spy", () => { vi.mocked(roll).mockReturnValueOnce(3); expect(turn()).toBe(6); });
test("an automock is not the original", () => { expect(roll()).toBe(4); });
test("spy", () => { expect(bank.balance()).toBe(100); expect(bank.balance).toHaveBeenCalledOnce(); });
test("part of a package", () => { expect([_.sum([1, 2]), _.max([1, 2])]).toEqual([0, 2]); });
test("a factory runs when it is needed", async () => { expect((await import("./mocked/clock.js")).tick).toBe(lazy); });
test("mockObject", () => { expect(vi.mockObject({ a: () => 1, b: 2 })).toEqual({ a: expect.any(Function), b: 2 }); });
