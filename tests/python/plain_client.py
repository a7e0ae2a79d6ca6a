"""A client with nothing of Callboard's in it. Usage: plain_client.py HOST:PORT"""

import json
import socket
import struct
import sys

host, port = sys.argv[1].rsplit(":", 1)
connection = socket.create_connection((host, int(port)), timeout=120)
stream = connection.makefile("rb")


def call(request_id, command, **parameters):
    message = json.dumps({"id": request_id, "command": command, "parameters": parameters}).encode()
    connection.sendall(struct.pack(">I", len(message)) + message)
    (length,) = struct.unpack(">I", stream.read(4))
    reply = json.loads(stream.read(length))
    assert reply["id"] == request_id and reply["status"] == "success", reply
    return reply["data"]


rates = call(1, "ConsoleCommand", cmd="stat fps")
level = call(2, "LoadLevel", levelPath="/Game/Maps/MyTestMap")
path = call(3, "SpawnActor", **{"class": "StaticMeshActor", "location": [0, 0, 300]})["actorPath"]
call(4, "SetActorMaterial", actorPath=path, materialPath="/Game/Materials/Red")
print(json.dumps({"rates": rates, "level": level, "actor": call(5, "GetActorState", actorPath=path)}))
