// Each passes under Vitest and fails under Callboard. docs/javascript.md lists them.
import { expect, test } from "vitest";

test("a generator", function* () { yield expect(1).toBe(2); });
test("an unknown option", { timout: 1 }, () => {});
test("a promise as a value", () => { expect(Promise.resolve(false)).toBeTruthy(); });
test("a promise is not its value", () => { expect(Promise.resolve(1)).not.toEqual(1); });
test("null in toBeCloseTo", () => { expect(null).toBeCloseTo(0); });
