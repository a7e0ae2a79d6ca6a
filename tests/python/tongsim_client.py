"""A grpcio client that learns TongSIM's services from the server's reflection."""

import contextlib
import functools

import callboard
import grpc
from conftest import server
from google.protobuf import descriptor_pool, message_factory
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

MANNEQUIN = "/Game/Developer/Characters/UE4Mannequin/BP_UE4Mannequin.BP_UE4Mannequin_C"
WEIGUO = "/Game/TongSim/Characters/Weiguo_V01/BP_Weiguo.BP_Weiguo_C"
COIN = "/Game/Developer/DemoCoin/BP_DemoCoin.BP_DemoCoin_C"
POISON = "/Game/developer/DemoCoin/BP_DemoPoision.BP_DemoPoision_C"
PAPER = "/Game/_Game/BP_Paper_Used.BP_Paper_Used_C"
FLAT = "/Game/Maps/Sublevels/SubLevel_005.SubLevel_005"
YARD = "/Game/Developer/Maps/L_Mulit_Agent_DemoRL.L_Mulit_Agent_DemoRL"
OPTIONS = [("grpc.max_send_message_length", 200 << 20), ("grpc.max_receive_message_length", 100 << 20)]


def v(x, y, z):
    return {"x": x, "y": y, "z": z}


def xyz(vector):
    return (vector.x, vector.y, vector.z)


def at(x, y, z, *, yaw=0, pitch=0, roll=0, scale=1):
    rotation = {"yaw_deg": yaw, "pitch_deg": pitch, "roll_deg": roll}
    return {"location": v(x, y, z), "rotation": rotation, "scale": v(scale, scale, scale)}


class Sim:
    """Each method is an attribute that takes its request's fields. `start` gives a future instead."""

    def __init__(self, channel):
        self.channel = channel
        database = ProtoReflectionDescriptorDatabase(channel)
        pool = descriptor_pool.DescriptorPool(database)
        self.services = [pool.FindServiceByName(name) for name in database.get_services() if "tongsim" in name]
        self.methods = {method.name: method for service in self.services for method in service.methods}

    def start(self, name, /, timeout=300, metadata=None, channel=None, **fields):
        method = self.methods[name]
        request, response = map(message_factory.GetMessageClass, [method.input_type, method.output_type])
        path = f"/{method.containing_service.full_name}/{name}"
        call = (channel or self.channel).unary_unary(path, request.SerializeToString, response.FromString)
        return call.future(request(**fields), timeout=timeout, metadata=metadata)

    def __getattr__(self, name):
        return functools.partial(lambda **fields: self.start(name, **fields).result())

    def code(self, name, /, **fields):
        return self.start(name, **fields).code().name

    def spawn(self, blueprint, *location, **more):
        return self.SpawnActor(blueprint=blueprint, transform=at(*location, **more)).actor.id

    def arena(self, level, *location, **more):
        return self.LoadArena(level_asset_path=level, anchor=at(*location, **more), make_visible=True).arena_id

    def state(self, actor):
        return self.GetActorState(actor_id=actor).actor_state


@contextlib.contextmanager
def simulator(*flags):
    """Its `world` is a JSON client of the same server."""
    with server(*flags) as (json, address), grpc.insecure_channel(address, OPTIONS) as channel:
        sim = Sim(channel)
        with callboard.connect(json) as sim.world:
            yield sim
