"""`ui`: locators, which find their elements anew each time that they are used, and the mouse and the keyboard."""

import re
from collections.abc import Sequence
from typing import Any

from . import _unused
from ._errors import CommandError, Mismatch
from ._testing import eventually
from ._world import world
from .generated.types import ScreenPicture, UiElement

Words = str | re.Pattern[str]
Point = Sequence[float]
_FLAGS = {re.IGNORECASE: "i", re.MULTILINE: "m", re.DOTALL: "s", re.VERBOSE: "x"}


def _required(value: str, what: str) -> str:
    """A field that is None would match everything."""
    if not isinstance(value, str):
        raise TypeError(f"a locator's {what} must be a string, not {value!r}")
    return value


def _words(field: str, words: Words, exact: bool) -> dict[str, Any]:
    if isinstance(words, re.Pattern):
        flags = "".join(letter for flag, letter in _FLAGS.items() if words.flags & flag)
        return {field: (flags and f"(?{flags})") + words.pattern, "compare": "pattern"}
    return {field: _required(words, field), "compare": "exact" if exact else "contains"}


def _listed(elements: Sequence[UiElement]) -> str:
    def line(it: UiElement) -> str:
        label = it["label"] and f' "{it["label"]}"'
        return f"\n  {it['role']}{label} at {it['path']}{'' if it['visible'] else ' (hidden)'}"

    return "".join(map(line, elements[:10]))


class _Scope:
    def __init__(self, filters: Sequence[dict[str, Any]] = ()) -> None:
        self._filters = filters

    def _narrowed(self, include_hidden: bool, **fields: Any) -> "Locator":
        return Locator([*self._filters, fields if include_hidden else {**fields, "visible": True}])

    def get_by_role(
        self, role: str, *, name: Words | None = None, exact: bool = False, include_hidden: bool = False
    ) -> "Locator":
        """Visible elements of an ARIA role. `name` is the label that a player reads."""
        label = {} if name is None else _words("label", name, exact)
        return self._narrowed(include_hidden, role=_required(role, "role"), **label)

    def get_by_text(self, text: Words, *, exact: bool = False, include_hidden: bool = False) -> "Locator":
        """Visible elements that show a text: a part of it in any letter case, unless `exact`."""
        return self._narrowed(include_hidden, **_words("text", text, exact))

    def get_by_label(self, label: Words, *, exact: bool = False, include_hidden: bool = False) -> "Locator":
        """Visible elements by their accessible name, text, placeholder or tooltip."""
        return self._narrowed(include_hidden, **_words("label", label, exact))

    def get_by_name(self, name: str) -> "Locator":
        """Elements by their node's name, hidden or not."""
        return self._narrowed(True, name=_required(name, "name"))

    def get_by_path(self, path: str) -> "Locator":
        """Elements by their node's path or its last steps, hidden or not."""
        return self._narrowed(True, path=_required(path, "path"))


class Locator(_Scope):
    """A way to find elements. What acts on or reads one element fails if several match.

    `within` is the seconds of world time to wait at most, and `point` is from the element's top left.
    """

    def __repr__(self) -> str:
        def words(fields: dict[str, Any]) -> str:
            return ", ".join(f"{name} {it!r}" for name, it in fields.items() if name not in ("visible", "compare"))

        return " > ".join(f"[{words(fields)}]" for fields in self._filters)

    def __bool__(self) -> bool:
        raise TypeError("a locator is neither true nor false; use `expect(locator).to_be_visible()` or `count()`")

    def _call(self, command: str, **fields: Any) -> Any:
        return world.call(command, {"element": self._filters[-1], "inside": self._filters[:-1], **fields})

    def nth(self, index: int) -> "Locator":
        """One of its matches, from 0."""
        if "nth" in self._filters[-1]:
            raise TypeError(f"{self} is one element already")
        return Locator([*self._filters[:-1], {**self._filters[-1], "nth": index + 0}])

    def first(self) -> "Locator":
        """Its first match."""
        return self.nth(0)

    def last(self) -> "Locator":
        """Its last match."""
        return self.nth(-1)

    def elements(self) -> list[UiElement]:
        """Those that match now."""
        return list(self._call("QueryUi")["elements"])

    def count(self) -> int:
        """How many match now."""
        return len(self.elements())

    def all(self) -> list["Locator"]:
        """One locator for each that matches now."""
        return [self.nth(index) for index in range(self.count())]

    def _only(self) -> UiElement:
        found = self._call("QueryUi")
        elements: list[UiElement] = found["elements"]
        if len(elements) > 1:
            advice = "narrow it down, or pick one by `nth`"
            raise CommandError(
                "INVALID_ARGUMENT", f"{self} fits {len(elements)} elements; {advice}:{_listed(elements)}"
            )
        if not elements:
            hint = f". The nearest are:{_listed(found['nearest'])}" if found["nearest"] else ""
            raise Mismatch(f"nothing matches {self}{hint}", "an element", "none")
        return elements[0]

    def element(self, *, within: float = 10) -> UiElement:
        """The element, once it is there."""
        element: UiElement = eventually(self._only, within=within)
        return element

    def text(self, *, within: float = 10) -> str:
        """The text that it shows."""
        return self.element(within=within)["text"]

    def value(self, *, within: float = 10) -> Any:
        """A field's text, a slider's number, or whether it is checked."""
        return self.element(within=within)["value"]

    def is_visible(self) -> bool:
        """Whether it is visible now."""
        return self.count() > 0 and self._only()["visible"]

    def click(self, *, button: str = "left", point: Point | None = None, within: float = 10) -> None:
        """Clicks it, once it is visible, enabled, still and uncovered."""
        self._call("Click", button=button, point=point, within=within)

    def dblclick(self, *, button: str = "left", point: Point | None = None, within: float = 10) -> None:
        """Clicks it twice."""
        self._call("Click", count=2, button=button, point=point, within=within)

    def tap(self, *, point: Point | None = None, within: float = 10) -> None:
        """Taps it with a finger."""
        self._call("Click", touch=True, point=point, within=within)

    def hover(self, *, point: Point | None = None, within: float = 10) -> None:
        """Moves the mouse onto it."""
        self._call("Hover", point=point, within=within)

    def fill(self, text: str | float, *, within: float = 10) -> None:
        """Replaces a field's text, or drags a slider to a number."""
        self._call("Fill", text=str(text) if isinstance(text, int | float) else text, within=within)

    def focus(self, *, within: float = 10) -> None:
        """Has keys go to it."""
        self._call("Focus", within=within)

    def press(self, keys: str, *, within: float = 10) -> None:
        """Focuses it, and presses a key or a chord such as `Control+A`."""
        self._call("PressKeys", keys=keys, within=within)

    def type(self, text: str, *, within: float = 10) -> None:
        """Focuses it, and types a character on each frame."""
        self._call("TypeText", text=text, within=within)

    def scroll(self, down: int = 0, *, right: int = 0, point: Point | None = None, within: float = 10) -> None:
        """Turns the wheel over it by so many notches."""
        self._call("Scroll", down=down, right=right, point=point, within=within)

    def drag_to(
        self,
        place: "Locator | Point",
        *,
        point: Point | None = None,
        frames: int = 10,
        touch: bool = False,
        within: float = 10,
    ) -> None:
        """Drags it onto another element, or to a point of the window."""
        to: dict[str, Any] = {"toPoint": place}
        if isinstance(place, Locator):
            to = {"toElement": place._filters[-1], "toInside": place._filters[:-1]}
        self._call("Drag", **to, point=point, frames=frames, touch=touch, within=within)

    def drag_by(
        self, by: Point, *, point: Point | None = None, frames: int = 10, touch: bool = False, within: float = 10
    ) -> None:
        """Drags it by so many pixels."""
        self._call("Drag", by=by, point=point, frames=frames, touch=touch, within=within)

    def set_checked(self, checked: bool, *, within: float = 10) -> None:
        """Clicks it unless it is so already."""
        before = self.element(within=within)
        if not isinstance(before["value"], bool):
            raise TypeError(f"{self} is a {before['role']}, which cannot be checked")
        if before["value"] != checked:
            self.click(within=within)
            # It may be gone, as the item of a menu that has closed.
            if any(it["value"] != checked for it in self.elements()):
                raise Mismatch(f"a click did not change {self}", str(checked), str(before["value"]))

    def check(self, *, within: float = 10) -> None:
        """Clicks it unless it is checked."""
        self.set_checked(True, within=within)

    def uncheck(self, *, within: float = 10) -> None:
        """Clicks it if it is checked."""
        self.set_checked(False, within=within)

    def select_option(self, label: Words, *, within: float = 10) -> None:
        """Opens a combobox and clicks an option, or clicks one of a list."""
        if self.element(within=within)["role"] == "combobox":
            self.click(within=within)
        self.get_by_role("option", name=label, exact=True).click(within=within)

    def screenshot(self, *, within: float = 10) -> ScreenPicture:
        """Its part of what the player sees."""
        self.element(within=within)
        world.wait_frames()
        picture: ScreenPicture = world.call("Screenshot", {"clip": self._only()["rect"]})
        return picture


def _send(command: str, **fields: Any) -> None:
    """Sends input, and lets the frame pass that takes it in."""
    world.call(command, fields)
    world.wait_frames()


class Keyboard:
    """Keys go to whatever has the focus."""

    def press(self, keys: str) -> None:
        """Presses a key, or a chord such as `Control+A`."""
        world.call("PressKeys", {"keys": keys})

    def type(self, text: str) -> None:
        """Types a character on each frame."""
        world.call("TypeText", {"text": text})

    def down(self, key: str) -> None:
        """Holds a key."""
        _send("SendInput", key=key)

    def up(self, key: str) -> None:
        """Lets a key go."""
        _send("SendInput", key=key, pressed=False)


class Mouse:
    """Points are in the window's pixels."""

    def move(self, x: float, y: float) -> None:
        """Puts the mouse somewhere."""
        _send("SendMouse", point=[x, y])

    def click(self, x: float, y: float, *, button: str = "left", count: int = 1) -> None:
        """Clicks whatever is there."""
        world.call("Click", {"point": [x, y], "button": button, "count": count})

    def down(self, button: str = "left") -> None:
        """Holds a button."""
        _send("SendMouse", button=button)

    def up(self, button: str = "left") -> None:
        """Lets a button go."""
        _send("SendMouse", button=button, pressed=False)

    def wheel(self, right: int, down: int) -> None:
        """Turns the wheel by so many notches."""
        _send("SendMouse", right=right, down=down)


class Screen(_Scope):
    """The menus of the game that `world` stands for."""

    keyboard = Keyboard()
    mouse = Mouse()

    def screenshot(self) -> ScreenPicture:
        """What the player sees, after a frame that shows what commands have changed. It needs a window."""
        world.wait_frames()
        picture: ScreenPicture = world.call("Screenshot")
        return picture


ui = Screen()

_unused.must_call(Locator)
