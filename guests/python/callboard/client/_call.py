"""One request, from its sending to its result."""

import asyncio
import contextlib
import os
import re
import sys
import warnings
from collections.abc import Callable
from time import monotonic
from typing import Any

from .. import _unused
from .._errors import CommandError
from .._world import Task
from ._arrays import Convert
from ._connection import Connection, Message

# How long past `wall_timeout` the server has for its own error, which says what the command waited for.
GRACE_SECONDS = 1.0
_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


def wake(future: asyncio.Future[Any], action: Callable[[], None]) -> None:
    """From any thread, has a future's loop run `action` unless the future is done by then."""

    def act() -> None:
        if not future.done():
            action()

    loop = future.get_loop()
    # A loop that has been closed has nobody left to tell.
    with contextlib.suppress(RuntimeError):
        (loop.call_soon if asyncio._get_running_loop() is loop else loop.call_soon_threadsafe)(act)


def _warn(text: str) -> None:
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_code.co_filename.startswith(_PACKAGE):
        frame, level = frame.f_back, level + 1
    warnings.warn(text, stacklevel=level)


class PendingCall(Task):
    def __init__(self, connection: Connection, request: Message, convert: Convert | None = None) -> None:
        self.reply: Message | None = None
        # Holds this call for as long as it may have an error that nobody has seen.
        self.unseen: dict[PendingCall, None] = {}
        self._connection, self._request, self._convert = connection, request, convert
        self._id = request["id"] = connection.new_id()
        limit = request.get("wallTimeout")
        self._deadline = None if limit is None else monotonic() + limit + GRACE_SECONDS

    def send(self) -> None:
        self._connection.send(self._request, self._end)

    def _end(self, reply: Message) -> None:
        self.reply = self.reply or reply
        if reply["status"] == "success":
            self.unseen.pop(self, None)

    def run(self) -> Any:
        """Sends it and waits."""
        try:
            self.send()
            return self.wait()
        except KeyboardInterrupt:
            self.cancel()
            raise

    def as_future(self) -> asyncio.Future[Any]:
        """Sends it. Cancelling the future cancels the command."""
        loop = asyncio.get_running_loop()
        future = _unused.CommandFuture(loop=loop)

        def settle() -> None:
            if not self.reply:
                self._give_up()
            try:
                future.set_result(self._result())
            except Exception as error:
                future.set_exception(error)

        def end(reply: Message) -> None:
            self._end(reply)
            wake(future, settle)

        def clean_up(_: object) -> None:
            if alarm:
                alarm.cancel()
            if future.cancelled():
                self._connection.cancel(self._id)

        self._connection.send(self._request, end)
        alarm = self._deadline and loop.call_later(self._deadline - monotonic(), wake, future, settle)
        future.add_done_callback(clean_up)
        self._connection.watch(future)
        return future

    @property
    def done(self) -> bool:
        _unused.used(self)
        self._connection.wait(lambda: self.reply, 0)
        if not self.reply and self._deadline is not None and monotonic() > self._deadline:
            self._give_up()
        return self.reply is not None

    def wait(self) -> Any:
        _unused.used(self)
        try:
            seconds = None if self._deadline is None else max(0.0, self._deadline - monotonic())
            if not self._connection.wait(lambda: self.reply, seconds):
                self._give_up()
        except BaseException:
            self.cancel()
            raise
        self.unseen.pop(self, None)
        return self._result()

    def cancel(self) -> None:
        _unused.used(self)
        self.unseen.pop(self, None)
        self._abandon("CANCELLED", "the client cancelled it")

    def _give_up(self) -> None:
        limit, command = self._request["wallTimeout"], self._request["command"]
        self._abandon("DEADLINE_EXCEEDED", f"{self._connection.address} did not answer {command} within {limit:g} s")

    def _abandon(self, code: str, message: str) -> None:
        self.reply = self.reply or {"status": "error", "code": code, "message": message}
        self._connection.cancel(self._id)

    def _result(self) -> Any:
        reply = self.reply
        assert reply
        for warning in reply.pop("warnings", ()):
            _warn(f"{self._request['command']}: {warning}")
        if reply["status"] != "success":
            raise CommandError(reply["code"], reply["message"], reply.get("data"))
        if self._convert:
            convert, self._convert = self._convert, None
            convert(reply["data"])
        return reply["data"]


_unused.must_call(PendingCall, re.compile("wait"))
