import { afterAll, afterEach, aroundEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, test } from "vitest";

const later = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const no = () => expect(1).toBe(2);

it("it holds", () => {});
it("it does not hold", no);
test.skip("skip", no);
test.todo("todo");
test("no function");
test.skipIf(true)("skipIf true", no);
test.skipIf(false)("skipIf false", no);
test.runIf(false)("runIf false", no);
test("the option skip", { skip: true }, no);
test("skips itself", ({ skip }) => { skip(); no(); });
test("does not skip itself", ({ skip }) => { skip(false); no(); });
test.fails("fails, and does", no);
test.fails("fails, but does not", () => {});
test("the option fails", { fails: true }, no);
test("in time", () => later(10), 5000);
test("too slow", () => later(500), 50);
test("too slow, by an option", { timeout: 50 }, () => later(500));
test("stuck", { timeout: 50 }, () => new Promise(() => {}));
test("takes a callback", (done: any) => { done(); });
test("its own expect", ({ expect }) => expect(1).toBe(2));
test("its own name", ({ task }) => expect(task.name).toBe("its own name"));
test("fails as it finishes", () => onTestFinished(no));
test("declares another", () => test("inner", () => {}));
test.concurrent("concurrent", async ({ expect }) => expect(await later(10)).toBe(1));
let tries = 0;
test("retry", { retry: 2 }, () => expect(++tries).toBe(3));
let repeats = 0;
test("repeats", { repeats: 2 }, () => expect(++repeats).toBeLessThan(3));

test.each([1, 2])("each %d", (n) => expect(n).toBe(1));
test.each([[1, 2], [2, 5]])("each %i doubles to %i", (n, double) => expect(2 * n).toBe(double));
test.each([{ a: { b: 1 } }, { a: { b: 2 } }])("each %# has $a.b", ({ a }) => expect(a.b).toBe(2));
test.skip.each(["a"])("each skipped %s", no);
test.for([[1, 1], [1, 2]])("for %i and %i", ([a, b], { expect }) => expect(a).toBe(b));
test.each`
  actual | wanted
  ${1}   | ${1}
  ${1}   | ${2}
`("table $actual is $wanted", ({ actual, wanted }) => expect(actual).toBe(wanted));

describe.each([1, 2])("block %d", (n) => test("is the first", () => expect(n).toBe(1)));
describe.skip("skipped block", () => test("inside", no));
describe("block with a timeout", { timeout: 50 }, () => test("inside", () => later(500)));
describe("async block", async () => {
  beforeEach(no);
  await Promise.resolve();
  test("keeps its hook", () => {});
});
describe("order of hooks", () => {
  const seen: string[] = [];
  beforeAll(() => void seen.push("all"));
  aroundEach(async (run) => { seen.push("around"); await run(); });
  beforeEach(() => void seen.push("outer"));
  describe("inner", () => {
    beforeEach(async () => { await later(5); seen.push("inner"); });
    test("outermost first", () => expect(seen).toEqual(["all", "around", "outer", "inner"]));
  });
});
describe("afterEach fails", () => { afterEach(no); test("inside", () => {}); });
describe("cleanup fails", () => { beforeEach(() => no); test("inside", () => {}); });
describe("hook is too slow", () => { beforeEach(() => later(500), 50); test("inside", () => {}); });
describe("afterEach in reverse", () => {
  let last = "";
  afterEach(() => expect(last).toBe("second"));
  afterEach(() => void (last = "second"));
  afterAll(() => {});
  test("inside", () => {});
});

const withDoor = test.extend<{ width: number; door: { width: number }; broken: null; untidy: null }>({
  width: 90,
  door: async ({ width }, use) => use({ width }),
  broken: async ({ width }) => expect(width).toBe(0),
  untidy: async ({ width }, use) => { await use(null); expect(width).toBe(0); },
});
withDoor("fixture", ({ door }) => expect(door.width).toBe(90));
withDoor("fixture, wrong", ({ door }) => expect(door.width).toBe(80));
withDoor("fixture fails", ({ broken }) => void broken);
withDoor("fixture fails afterwards", ({ untidy }) => void untidy);
withDoor.extend({ width: 70 })("fixture replaced", ({ door }) => expect(door.width).toBe(70));
withDoor.for([90, 91])("fixture for %d", (width, { door }) => expect(door.width).toBe(width));
test.extend<{ always: null }>({ always: [async ({ task }) => expect(task).toBeNull(), { auto: true }] })("automatic fixture", () => {});
