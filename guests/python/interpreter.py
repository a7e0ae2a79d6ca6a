"""The `interpreter` world of wit/interpreter.wit, as componentize-py wants it.

This runs once, when the interpreter is built, and every script starts from a copy of the memory that it
leaves. There is no file system to import from later, so the standard library and pytest are
imported here.
"""

import importlib
import pkgutil
import sys

import wit_world
from componentize_py_types import Err
from wit_world.imports import interpreting, plain

from callboard import _boot, _host, _pytest_session

# They are of no use in a sandbox, or do something when they are imported.
LEFT_OUT = {
    "__main__", "__phello__", "_pyrepl", "antigravity", "curses", "ensurepip", "idlelib", "pydoc", "pydoc_data",
    "test", "this", "tkinter", "turtle", "turtledemo", "venv", "wsgiref", "xmlrpc",
}  # fmt: skip


def import_whole(name: str) -> None:
    if name.rpartition(".")[2] in LEFT_OUT:
        return
    try:
        module = importlib.import_module(name)
    except Exception:  # It needs something that WASI lacks.
        return
    for submodule in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        import_whole(submodule.name)


for standard in sorted(sys.stdlib_module_names):
    import_whole(standard)
import_whole("_pytest")
_pytest_session.prepared.append(_pytest_session.Session())

_host.connect(plain.call, plain.start)
_boot.adapt_standard_library()


class WitWorld(wit_world.WitWorld):
    def prepare(self) -> bytes:
        try:
            return _boot.prepare(interpreting.load)
        except _boot.Refused as refusal:
            raise Err(str(refusal)) from None

    def run(self, image: bytes) -> None:
        _boot.run(image, interpreting.load)
