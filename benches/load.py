"""Many pipelining clients in one thread, which check that every request is answered exactly once."""

import json
import resource
import selectors
import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from harness import connect

Message = dict[str, Any]
PATIENCE_SECONDS = 120


def framed(request: Message) -> bytes:
    message = json.dumps(request).encode()
    return struct.pack(">I", len(message)) + message


class Peer:
    """One connection. A request may have `expect`, the code that it is to fail with."""

    def __init__(self, port: int, world: str) -> None:
        self.socket, self.world = connect(port), world
        self.socket.settimeout(PATIENCE_SECONDS)
        self.unanswered: dict[int, str | None] = {}
        self._last_id = 0
        self._unread = b""

    def send(self, requests: Sequence[Message]) -> None:
        frames = []
        for request in requests:
            self._last_id += 1
            message = {"id": self._last_id, "world": self.world, **request}
            self.unanswered[self._last_id] = message.pop("expect", None)
            frames.append(framed(message))
        self.socket.sendall(b"".join(frames))

    def receive(self) -> None:
        if not (chunk := self.socket.recv(1 << 20)):
            raise RuntimeError(f"the server hung up on {len(self.unanswered)} requests")
        unread, start = self._unread + chunk, 0
        while (end := start + 4 + int.from_bytes(unread[start : start + 4], "big")) <= len(unread):
            reply, start = json.loads(unread[start + 4 : end]), end
            if reply["id"] not in self.unanswered:
                raise RuntimeError(f"a second or stray reply: {reply}")
            if reply.get("code") != self.unanswered.pop(reply["id"]):
                raise RuntimeError(f"a wrong reply: {reply}")
        self._unread = unread[start:]

    def ask(self, *requests: Message) -> None:
        self.send(requests)
        while self.unanswered:
            self.receive()


def crowd(port: int, worlds: Sequence[str]) -> list[Peer]:
    """A connection for each entry of `worlds`."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    return [Peer(port, world) for world in worlds]


def drive(peers: Sequence[Peer], rounds: int, requests: Callable[[], Sequence[Message]]) -> None:
    """Has each peer send so many rounds of requests, each as soon as its last round is answered."""
    with selectors.DefaultSelector() as selector:
        left = dict.fromkeys(peers, rounds)
        for peer in peers:
            selector.register(peer.socket, selectors.EVENT_READ, peer)
            peer.send(requests())
        while selector.get_map():
            if not (ready := selector.select(PATIENCE_SECONDS)):
                raise RuntimeError(f"{sum(len(peer.unanswered) for peer in peers)} requests were never answered")
            for key, _ in ready:
                peer = key.data
                peer.receive()
                if not peer.unanswered:
                    left[peer] -= 1
                    if left[peer]:
                        peer.send(requests())
                    else:
                        selector.unregister(peer.socket)


def command(name: str, /, **parameters: Any) -> Message:
    return {"command": name, "parameters": parameters}


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def descriptors(pid: int) -> int:
    return len(list(Path(f"/proc/{pid}/fd").iterdir()))


def processor_seconds(pid: int) -> float:
    """Of the threads that are alive, which a server's game, job and socket threads stay."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
