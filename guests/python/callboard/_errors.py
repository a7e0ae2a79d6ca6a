"""The SDK's exceptions."""

from typing import Any


class CommandError(Exception):
    """A command failed. Programs branch on `code`; people read `message`."""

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
