// Four copies of a flat, up to 50 km apart, in which the same walk ends in the same state.
//
//     callboard run scenarios/examples/arenas.js

import { expect, world } from "callboard";

export default async function () {
  const arenas = [];
  for (const x of [0, 3000, 6000, 5_000_000]) {
    const { arena } = await world.loadArena({ levelPath: "MyTestMap", anchor: { location: [x, 0, 0] } });
    arenas.push(arena);
  }
  const hashes = () => Promise.all(arenas.map(async (arena) => (await world.stateHash({ arena })).hash));
  const [fresh] = await hashes();

  // With `arena`, coordinates and names are that arena's own.
  const walkers = await Promise.all(arenas.map((arena) => world.spawn("Character", [0, 0, 88], { arena })));
  await Promise.all(walkers.map((walker) => walker.navigateToLocation([700, -200, 0])));
  const [walked, ...others] = await hashes();
  expect(others).toEqual([walked, walked, walked]);

  await world.resetArena({ arena: arenas[0] });
  expect(await hashes()).toEqual([fresh, walked, walked, walked]);
  return await world.localToWorld({ arena: arenas[3], location: await walkers[3].location() });
}
