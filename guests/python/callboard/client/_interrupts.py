"""Holds Ctrl-C back while bytes are between a socket and their buffer, where it would lose them."""

import importlib
import signal
import threading
from collections.abc import Callable
from typing import Any

# `signal` wraps these in conversions that cost several times the system call.
_signal = importlib.import_module("_signal")


def uninterrupted(work: Callable[[], None]) -> None:
    """Runs something that never blocks. A Ctrl-C meanwhile takes effect afterwards."""
    usual = _signal.getsignal(signal.SIGINT)
    if not callable(usual) or threading.current_thread() is not threading.main_thread():
        return work()
    held: list[Any] = []
    try:
        _signal.signal(signal.SIGINT, lambda _, frame: held.append(frame))
        work()
    finally:
        _signal.signal(signal.SIGINT, usual)
        if held:
            usual(signal.SIGINT, held[0])
