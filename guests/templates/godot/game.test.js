import { expect, test, world } from "callboard";

// Each test gets a fresh game, and fails if that logs an error.
test("the game starts, and runs for two seconds", async () => {
  await world.sleep(2);
  const { levelPath } = await world.getLevelInfo();
  expect(levelPath).not.toBe("");
});
