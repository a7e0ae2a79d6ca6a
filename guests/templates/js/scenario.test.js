import { expect, test } from "callboard";
import { walk } from "./scenario.js";

test("a character walks to its target", async () => {
  const { reached, location } = await walk(300);
  expect(reached).toBe(true);
  expect(location).toBeNear([300, 0, 88]);
});
