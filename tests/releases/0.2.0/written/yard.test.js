import { expect, files, test, world } from "callboard";

test("the settings give a level, a folder and a list of commands", async () => {
  const { actors } = await world.queryState({ tag: "coin" });
  expect(actors.length).toBe(Number(await files.readText("given/coins.txt")));
  expect(await world.stateHash().catch((error) => error.code)).toBe("PERMISSION_DENIED");
  expect(actors.map(({ name }) => name)).toMatchSnapshot();
  expect(world.frameRate).toBe(30);
  expect([new Map([[1, undefined]]), new Date(0), new Uint8Array([7]), NaN, -0, 1n]).toMatchSnapshot("not JSON");
});
