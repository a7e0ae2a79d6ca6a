"""PyBullet's CPU renderer on a mesh. It prints the seconds for each picture, and the median depth in cm.

Usage: python -m arena.with_pybullet SCENE.json WIDTH, where the scene is one of scenes.py.
"""

import importlib
import json
import math
import sys
import time
from pathlib import Path
from typing import Any

bullet: Any = importlib.import_module("pybullet")
numpy: Any = importlib.import_module("numpy")
NEAR, FAR = 0.1, 1000
SECONDS = 0.7


def main(file: str, width: int) -> None:
    scene = json.loads(Path(file).read_text())
    bullet.connect(bullet.DIRECT)
    for mesh in scene["meshes"]:
        bullet.createMultiBody(baseVisualShapeIndex=bullet.createVisualShape(bullet.GEOM_MESH, fileName=mesh))
    eye, (pitch, yaw, _) = numpy.array(scene["location"]) / 100, numpy.radians(scene["rotation"])
    ahead = numpy.array([math.cos(pitch) * math.cos(yaw), math.cos(pitch) * math.sin(yaw), math.sin(pitch)])
    # The meshes have Y up, as Callboard reads them.
    view = bullet.computeViewMatrix(eye[[0, 2, 1]], (eye + ahead)[[0, 2, 1]], [0, 1, 0])
    lens = bullet.computeProjectionMatrixFOV(math.degrees(2 * math.atan(0.75)), 4 / 3, NEAR, FAR)

    def picture() -> Any:
        return bullet.getCameraImage(width, width * 3 // 4, view, lens, flags=bullet.ER_NO_SEGMENTATION_MASK)

    depth, start, count = float(numpy.median(picture()[3])), time.process_time(), 0
    while time.process_time() - start < SECONDS:
        picture()
        count += 1
    print("\n", (time.process_time() - start) / count, 100 * FAR * NEAR / (FAR - (FAR - NEAR) * depth))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
