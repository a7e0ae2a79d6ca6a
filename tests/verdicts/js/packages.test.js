import fc from "fast-check";
import _ from "lodash";
import chunk from "lodash/chunk.js";
import { expect, test } from "vitest";
import { z } from "zod";

test("lodash", () => { expect(_.groupBy([1, 2, 3], (it) => it % 2)).toEqual({ 0: [2], 1: [1, 3] }); });
test("lodash: one function", () => { expect(chunk([1, 2, 3], 2)).toEqual([[1, 2], [3]]); });
test("zod: fits", () => { z.object({ name: z.string() }).parse({ name: "Ada" }); });
test("zod: does not fit", () => { z.object({ name: z.string() }).parse({ name: 1 }); });
test("zod: an address", () => { z.url().parse("https://example.com/a?b=1"); });
test("zod: no address", () => { z.url().parse("example"); });
test("fast-check: true", () => { fc.assert(fc.property(fc.integer(), fc.integer(), (a, b) => a + b === b + a)); });
test("fast-check: false", () => { fc.assert(fc.property(fc.nat(), (n) => n < 1000)); });
