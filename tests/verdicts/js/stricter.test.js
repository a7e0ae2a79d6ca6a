// Each passes under Vitest and fails under Callboard. docs/javascript.md lists them.
import { assert, expect, test } from "vitest";

test("a generator", function* () { yield expect(1).toBe(2); });
test("an unknown option", { timout: 1 }, () => {});
test("a promise as a value", () => { expect(Promise.resolve(false)).toBeTruthy(); });
test("a promise is not its value", () => { expect(Promise.resolve(1)).not.toEqual(1); });
test("null in toBeCloseTo", () => { expect(null).toBeCloseTo(0); });
test("a matcher that is not called", () => { void expect(false).toBeTruthy; });
test("no matcher", () => { expect(1 === 2); });
test("a promise in assert", () => { assert(Promise.resolve(false)); });
test("two promises", () => { expect([Promise.resolve(1)]).toEqual([Promise.resolve(2)]); });
test("an async predicate", () => { expect([1].every(async () => false)).toBe(true); });
