"""The commands that a file declares."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

# Each command's handler, description and parameter schema.
commands: dict[str, tuple[Callable[[Any], Any], str, dict[str, Any] | None]] = {}


def command(
    name: str,
    handler: Callable[[Any], Any] | None = None,
    *,
    description: str | None = None,
    parameters: dict[str, Any] | None = None,
) -> Any:
    """Offers a command once the script is installed. Without `handler` it is a decorator."""
    if handler is None:
        return functools.partial(command, name, description=description, parameters=parameters)
    if name in commands:
        raise ValueError(f"there are two commands named {name!r}")
    commands[name] = (handler, description or inspect.getdoc(handler) or "", parameters)
    return handler
