"""A stand-in for an Unreal plugin of the usual kind: no Hello, frames, ids or error codes. Usage: PORT [HELLO].

HELLO is what it does on `Hello`: refuse (the default), ignore or hang-up.
"""

import json
import os
import socket
import struct
import sys
from pathlib import Path

actors = {}
held_back = []


def answer(request, send):
    command, parameters = request["command"], request["parameters"]

    def reply(status, message, data=None):
        # Its JSON library has only floats.
        send({"id": float(request["id"]), "status": status, "message": message, "data": data})

    match command:
        case "ConsoleCommand":
            reply("success", f"Executed: {parameters['cmd']}")
        case "LoadLevel":
            reply("pending", "Loading")
            actors.clear()
            reply("success", "Loaded")
        case "SpawnActor":
            name = f"{parameters['class']}_{len(actors)}"
            actors[f"/Game/Map.Map:PersistentLevel.{name}"] = None
            reply("success", "Spawned", {"actorName": name, "actorPath": list(actors)[-1]})
        case "SetActorMaterial" if parameters["actorPath"] in actors:
            actors[parameters["actorPath"]] = parameters["materialPath"]
            reply("success", "Painted")
        case "SetActorMaterial":
            reply("error", "Actor not found")
        case "Describe":
            reply("success", "OK", {"actors": actors, "process": os.getpid()})
        case "Slow":
            reply("pending", "Working")
            held_back.append(lambda: reply("success", "OK", {"was": "slow"}))
        case "Release":
            reply("success", "OK", {"was": "quick"})
            held_back.pop()()
        case "Print":
            print(parameters["line"], file=sys.stderr, flush=True)
            reply("success", "OK")
        case "Toss":
            tosses = Path("tosses")
            tosses.write_text(text := (tosses.read_text() if tosses.exists() else "") + "x")
            reply("success", "OK", {"heads": len(text) % 2 == 0})
        case "Crash":
            print("the heap is corrupt", flush=True)
            os._exit(139)
        case "Silent":
            pass
        case "Hello" if sys.argv[2:] == ["ignore"]:
            pass
        case "Hello" if sys.argv[2:] == ["hang-up"]:
            raise ConnectionError
        case _:
            reply("error", f"Unknown command: {command}")


def serve(connection):
    def send(message):
        text = json.dumps(message).encode()
        connection.sendall(struct.pack(">I", len(text)) + text)

    with connection, connection.makefile("rb") as stream:
        while header := stream.read(4):
            answer(json.loads(stream.read(struct.unpack(">I", header)[0])), send)


with socket.create_server(("127.0.0.1", int(sys.argv[1]))) as listener:
    while True:
        try:
            serve(listener.accept()[0])
        except ConnectionError:
            continue
