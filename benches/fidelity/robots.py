"""The robots that come with PyBullet, loaded as they are into both engines."""

import base64
import importlib
import math
import random
from pathlib import Path
from typing import Any

from harness import Server

bullet: Any = importlib.import_module("pybullet")
DATA = Path(importlib.import_module("pybullet_data").getDataPath())
ROBOTS = {"the Panda": "franka_panda/panda.urdf", "the KUKA arm": "kuka_iiwa/model.urdf", "R2-D2": "r2d2.urdf"}
FORMATS = {".urdf", ".obj", ".mtl", ".stl", ".png", ".jpg"}
HEIGHT = 3


def upload(server: Server, robot: str) -> None:
    folder = (DATA / robot).parent
    for file in folder.glob("*" if folder == DATA else "**/*"):
        if file.suffix.lower() in FORMATS:
            data = base64.b64encode(file.read_bytes()).decode()
            server.call("UploadAsset", {"name": file.relative_to(DATA).as_posix(), "data": data})


def link_error(server: Server, robot: str, poses: int = 5) -> float:
    """The most, in mm, by which a link is from PyBullet's, once motors have taken it to a pose against gravity."""
    if not bullet.isConnected():
        bullet.connect(bullet.DIRECT)
    bullet.resetSimulation()
    theirs = bullet.loadURDF(str(DATA / robot), [0, 0, HEIGHT], useFixedBase=True)
    joints = [bullet.getJointInfo(theirs, index) for index in range(bullet.getNumJoints(theirs))]
    server.call("ResetLevel")
    server.call("SpawnActor", {"class": robot, "location": [0, 0, 100 * HEIGHT], "properties": {"mobility": "static"}})
    draw, worst = random.Random(0), 0.0
    for _ in range(poses):
        for index, name, kind, *_, low, high in (joint[:10] for joint in joints if joint[2] != bullet.JOINT_FIXED):
            position = draw.uniform(low, high) if low < high else draw.uniform(-3, 3)
            bullet.resetJointState(theirs, index, position)
            ours = position * 100 if kind == bullet.JOINT_PRISMATIC else math.degrees(position)
            server.call("SetJointMotor", {"joint": name.decode(), "position": ours, "velocity": 120})
        server.call("Step", {"frames": 360})
        for joint in joints:
            x, y, z = bullet.getLinkState(theirs, joint[0], computeForwardKinematics=True)[4]
            location = server.call("GetActorLocation", {"actor": joint[12].decode()})["location"]
            worst = max(worst, 10 * math.dist(location, (100 * x, -100 * y, 100 * z)))
    return worst
