// The interpreter reads and writes small JSON itself. Whatever goes to the world and back is what `JSON` makes of it.

import { expect, test, world } from "callboard";

class Point {
  toJSON() {
    return [1, 2];
  }
}
const LEAVES = [
  [0, -0, 7, -1.5, 0.1 + 0.2, 1e21, 5e-324, 2 ** 53 - 1, 123456.789012345, 1e15, 1e-7, null, true, false],
  ["", "plain", 'a "quote"', "back\\slash", "line\n", "été", "🙂", "\x7f", "x".repeat(3000)],
  [new Point(), new Date(0), Object(4), { toJSON: () => 3 }, Object.create(null), undefined, () => {}],
].flat();
const pick = (items) => items[Math.floor(Math.random() * items.length)];

function draw(depth) {
  const items = () => Array.from({ length: depth > 2 ? pick([0, 1, 2, 3, 70]) : pick([0, 1, 3]) }, () => draw(depth - 1));
  const key = () => pick(["a", "b", "0", "", "é", "Ã©", 'q"', "__proto__", "length"]);
  const number = () => Number(((Math.random() - 0.5) * 10 ** pick([-3, 0, 3, 9])).toPrecision(pick([1, 6, 14, 15, 16, 17])));
  const object = () => Object.fromEntries(items().map((item) => [key(), item]));
  return pick([number, () => pick(LEAVES), ...(depth > 0 ? [items, object] : [])])();
}

test("values come back as JSON has them", async () => {
  const deep = JSON.parse(`${"[".repeat(20)}1${"]".repeat(20)}`);
  for (const item of [...LEAVES, deep, ...Array.from({ length: 400 }, () => draw(3))]) {
    await world.call("SetProperty", { actor: "Floor", property: "user.it", value: [item] });
    const { value } = await world.call("GetProperty", { actor: "Floor", property: "user.it" });
    expect(value).toEqual(JSON.parse(JSON.stringify([item])));
  }
});

test("a getter's error is the call's", async () => {
  const parameters = {
    get actor() {
      throw new Error("from the getter");
    },
  };
  expect(await world.call("GetActorState", parameters).catch((error) => error.message)).toBe("from the getter");
});
