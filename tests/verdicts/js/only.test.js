import { describe, expect, test } from "vitest";

test("left out", () => expect(1).toBe(2));
test.only("chosen", () => expect(1).toBe(2));
describe.only("chosen block", () => test("inside", () => {}));
