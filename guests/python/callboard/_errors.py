"""The SDK's exceptions."""

from typing import Any, ClassVar


class CommandError(Exception):
    """A command failed. Programs branch on `code`, or on its class in `callboard.errors`; people read `message`."""

    _classes: ClassVar[dict[str, type["CommandError"]]] = {}

    def __init_subclass__(cls, code: str | None = None) -> None:
        if code:
            cls._classes[code] = cls

    def __new__(cls, code: str = "", *_: Any, **__: Any) -> "CommandError":
        return super().__new__(cls._classes.get(code, cls) if cls is CommandError else cls)

    def __reduce__(self) -> tuple[Any, ...]:
        return CommandError, (self.code, self.message, self.data)

    def __init__(self, code: str, message: str, data: Any = None) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message
        self.data = data


class Mismatch(AssertionError):
    """A failed assertion that knows, as text, what it wanted and what it got."""

    def __init__(self, message: str, expected: str | None = None, actual: str | None = None) -> None:
        super().__init__(message)
        self.expected = expected
        self.actual = actual
