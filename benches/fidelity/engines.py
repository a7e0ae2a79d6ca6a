"""Each engine at its default settings, but for gravity, friction and no damping of free motion."""

import importlib
import math
from collections.abc import Iterable
from typing import Any

from fidelity.model import GRAVITY, Body, Joint, Scene, Vector
from harness import Server

mujoco: Any = importlib.import_module("mujoco")
bullet: Any = importlib.import_module("pybullet")


def metres(centimetres: Iterable[float]) -> list[float]:
    return [value / 100 for value in centimetres]


def between(start: Vector, end: Vector) -> list[float]:
    return metres(b - a for a, b in zip(start, end, strict=True))


def in_si(joint: Joint, position: float) -> float:
    return math.radians(position) if joint.kind == "hinge" else position / 100


def force_in_si(joint: Joint) -> float:
    return joint.force / (10_000 if joint.kind == "hinge" else 100)


class Callboard:
    def __init__(self, server: Server, scene: Scene) -> None:
        self.call, self.scene = server.call, scene
        self.call("ResetLevel")
        for actor in self.call("QueryState")["actors"]:
            if actor["class"] != "Environment":
                self.call("DestroyActor", {"actor": actor["id"]})
        self.bodies = [self.spawn(body) for body in scene.bodies]
        self.joints = []
        for index, joint in enumerate(scene.joints):
            other = None if joint.parent is None else self.bodies[joint.parent]
            ends = {"actor": self.bodies[joint.body], "other": other}
            made = self.call("CreateJoint", {"kind": joint.kind, "anchor": joint.anchor, "axis": joint.axis, **ends})
            self.joints.append(made["joint"])
            if joint.force:
                self.drive(index, 0)

    def spawn(self, body: Body) -> Any:
        size = body.size if isinstance(body.size, tuple) else (body.size,) * 3
        shape = "PhysicsCube" if isinstance(body.size, tuple) else "PhysicsBall"
        own: dict[str, Any] = {"mass": body.mass} if body.mass else {"mobility": "static"}
        properties = {"friction": self.scene.friction, "restitution": 0, "angularDamping": 0, **own}
        place = {"location": body.at, "rotation": [-body.tilt, 0, 0], "scale": metres(size)}
        actor = self.call("SpawnActor", {"class": shape, "properties": properties, **place})["actor"]
        if body.mass:
            self.call("SetVelocity", {"actor": actor, "velocity": body.velocity})
        return actor

    def run(self, seconds: float) -> None:
        self.call("Step", {"frames": round(seconds * 60)})

    def location(self, body: int) -> Vector:
        x, y, z = self.call("GetActorLocation", {"actor": self.bodies[body]})["location"]
        return x, y, z

    def drive(self, joint: int, position: float) -> None:
        force = self.scene.joints[joint].force
        self.call("SetJointMotor", {"joint": self.joints[joint], "position": position, "maxForce": force})


def text(numbers: Iterable[float]) -> str:
    return " ".join(map(str, numbers))


class MuJoCo:
    """It has no default motor. Ours is a position servo that gives its whole force at 1° or 5 mm from its goal."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        held = {joint.body: joint for joint in scene.joints}
        roots = [index for index in range(len(scene.bodies)) if index not in held or held[index].parent is None]
        motors = "".join(
            f'<position name="{index}" joint="{joint.body}" kp="{self.stiffness(joint)}" '
            f'forcerange="{-force_in_si(joint)} {force_in_si(joint)}"/>'
            for index, joint in enumerate(scene.joints)
            if joint.force
        )
        self.model = mujoco.MjModel.from_xml_string(
            f'<mujoco><option gravity="0 0 {-GRAVITY / 100}"/><default><geom friction="{scene.friction}"/></default>'
            f"<worldbody>{''.join(self.body(index, (0, 0, 0)) for index in roots)}</worldbody>"
            f"<actuator>{motors}</actuator></mujoco>"
        )
        self.data = mujoco.MjData(self.model)
        for index, body in enumerate(scene.bodies):
            if any(body.velocity):
                self.data.joint(str(index)).qvel[:3] = metres(body.velocity)

    @staticmethod
    def stiffness(joint: Joint) -> float:
        return force_in_si(joint) / in_si(joint, 1 if joint.kind == "hinge" else 0.5)

    def body(self, index: int, origin: Vector) -> str:
        body = self.scene.bodies[index]
        inside = f'<freejoint name="{index}"/>' if body.mass else ""
        for joint in (joint for joint in self.scene.joints if joint.body == index):
            inside = (
                f'<joint name="{index}" type="{joint.kind.removesuffix("r")}" axis="{text(joint.axis)}" '
                f'pos="{text(between(body.at, joint.anchor))}" damping="{self.stiffness(joint) * 0.01}"/>'
            )
        if isinstance(body.size, tuple):
            inside += f'<geom type="box" size="{text(side / 200 for side in body.size)}" mass="{body.mass}"/>'
        else:
            inside += f'<geom size="{body.size / 200}" mass="{body.mass}"/>'
        inside += "".join(self.body(joint.body, body.at) for joint in self.scene.joints if joint.parent == index)
        return f'<body name="{index}" pos="{text(between(origin, body.at))}" euler="0 {body.tilt} 0">{inside}</body>'

    def run(self, seconds: float) -> None:
        mujoco.mj_step(self.model, self.data, round(seconds / self.model.opt.timestep))

    def location(self, body: int) -> Vector:
        mujoco.mj_kinematics(self.model, self.data)
        x, y, z = map(float, self.data.body(str(body)).xpos * 100)
        return x, y, z

    def drive(self, joint: int, position: float) -> None:
        self.data.actuator(str(joint)).ctrl = in_si(self.scene.joints[joint], position)


class PyBullet:
    """All joints make one multibody, whose base is the world."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        if not bullet.isConnected():
            bullet.connect(bullet.DIRECT)
        bullet.resetSimulation()
        bullet.setGravity(0, 0, -GRAVITY / 100)
        self.places = self.add_links() if scene.joints else {}
        for index, body in enumerate(scene.bodies):
            if index not in self.places:
                turn = bullet.getQuaternionFromEuler([0, math.radians(body.tilt), 0])
                made = bullet.createMultiBody(body.mass, self.shape(body), -1, metres(body.at), turn)
                bullet.resetBaseVelocity(made, metres(body.velocity))
                self.places[index] = (made, -1)
        for made, link in self.places.values():
            # It multiplies two surfaces' frictions.
            bullet.changeDynamics(made, link, lateralFriction=scene.friction**0.5)
            bullet.changeDynamics(made, -1, linearDamping=0, angularDamping=0)
        for index in range(len(scene.joints)):
            self.drive(index, 0)

    @staticmethod
    def shape(body: Body, offset: Iterable[float] = (0, 0, 0)) -> Any:
        if isinstance(body.size, tuple):
            half = [side / 200 for side in body.size]
            return bullet.createCollisionShape(bullet.GEOM_BOX, halfExtents=half, collisionFramePosition=offset)
        return bullet.createCollisionShape(bullet.GEOM_SPHERE, radius=body.size / 200, collisionFramePosition=offset)

    def add_links(self) -> dict[int, tuple[Any, int]]:
        joints, bodies = self.scene.joints, self.scene.bodies
        order = [None, *(joint.body for joint in joints)]
        anchors = [(0.0, 0.0, 0.0), *(joint.anchor for joint in joints)]
        offsets = [between(joint.anchor, bodies[joint.body].at) for joint in joints]
        made = bullet.createMultiBody(
            linkMasses=[bodies[joint.body].mass for joint in joints],
            linkCollisionShapeIndices=[self.shape(bodies[it.body], at) for it, at in zip(joints, offsets, strict=True)],
            linkVisualShapeIndices=[-1] * len(joints),
            linkPositions=[between(anchors[order.index(joint.parent)], joint.anchor) for joint in joints],
            linkOrientations=[(0, 0, 0, 1)] * len(joints),
            linkInertialFramePositions=offsets,
            linkInertialFrameOrientations=[(0, 0, 0, 1)] * len(joints),
            linkParentIndices=[order.index(joint.parent) for joint in joints],
            linkJointTypes=[bullet.JOINT_REVOLUTE if it.kind == "hinge" else bullet.JOINT_PRISMATIC for it in joints],
            linkJointAxis=[joint.axis for joint in joints],
        )
        return {joint.body: (made, link) for link, joint in enumerate(joints)}

    def run(self, seconds: float) -> None:
        for _ in range(round(seconds * 240)):
            bullet.stepSimulation()

    def location(self, body: int) -> Vector:
        made, link = self.places[body]
        if link < 0:
            x, y, z = bullet.getBasePositionAndOrientation(made)[0]
        else:
            x, y, z = bullet.getLinkState(made, link, computeForwardKinematics=True)[0]
        return x * 100, y * 100, z * 100

    def drive(self, joint: int, position: float) -> None:
        it = self.scene.joints[joint]
        made, link = self.places[it.body]
        bullet.setJointMotorControl2(made, link, bullet.POSITION_CONTROL, in_si(it, position), force=force_in_si(it))
