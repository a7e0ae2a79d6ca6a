// A camera on a character's head, and a screenshot in the output folder.
//
//     callboard run scenarios/examples/cameras.js

import { expect, world } from "callboard";

export default async function () {
  await world.loadLevel({ levelPath: "MyTestMap" });
  const ada = await world.spawn("Character", [250, 0, 88], { rotation: [0, -90, 0] });
  const eyes = { parent: ada, location: [0, 0, 70], rotation: [-15, 0, 0], width: 320, height: 240 };
  const { camera } = await world.createCamera(eyes);

  const { boxes } = await world.captureSnapshot({ camera, depth: true, segmentation: true });
  const { id } = await world.actor("Sofa").state();
  const sofa = boxes.find((box) => box.actor === id);
  expect(sofa.x + sofa.width / 2).toBe(160);

  const { path } = await world.consoleCommand({ cmd: `HighResScreenshot 640x360 ${camera}` });
  return { sofa, path };
}
