"""`expect(locator).to_be_visible()` and its kin."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from . import _unused
from ._errors import Mismatch
from ._testing import eventually, match_picture
from ._ui import Locator, Screen, Words
from .generated.types import UiElement


def _fits(text: str, wanted: Words, compare: Callable[[str, str], bool]) -> bool:
    text = " ".join(text.split())
    return bool(wanted.search(text)) if isinstance(wanted, re.Pattern) else compare(text, " ".join(wanted.split()))


class Expectation:
    """Each assertion waits until it holds, for `within` seconds of world time at most."""

    def __init__(self, subject: Locator | Screen, negated: bool = False, origin: object = None) -> None:
        # What `expect` gave, if this is its opposite.
        self._origin = origin or self
        self._subject = subject
        self._negated = negated

    @property
    def not_(self) -> "Expectation":
        """The opposite. So is each assertion's twin, such as `not_to_have_text`."""
        return Expectation(self._subject, not self._negated, self._origin)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("not_to_"):
            return _unused.named(getattr(self.not_, name.removeprefix("not_")), name)
        raise AttributeError(f"`expect` has no `{name}`")

    @property
    def _locator(self) -> Locator:
        if not isinstance(self._subject, Locator):
            raise TypeError("of all of `ui`, only `to_match_picture` can be expected")
        return self._subject

    def _wait(self, wanted: str, read: Callable[[], tuple[bool, Any]], within: float) -> None:
        _unused.used(self._origin)
        expected = f"not {wanted}" if self._negated else wanted

        def check() -> bool:
            holds, seen = read()
            if holds == self._negated:
                raise Mismatch(f"expected {self._locator} {expected}, but got {seen!r}", expected, repr(seen))
            return True

        eventually(check, within=within)

    def _field(self, wanted: str, field: str, holds: Callable[[Any], bool], within: float) -> None:
        def read() -> tuple[bool, Any]:
            element: UiElement = self._locator._only()
            seen = dict(element)[field]
            if field == "value" and (seen is None or (wanted == "to be checked" and not isinstance(seen, bool))):
                raise TypeError(f"a {element['role']} cannot be expected {wanted}")
            return holds(seen), seen

        self._wait(wanted, read, within)

    def to_be_visible(self, *, within: float = 10) -> None:
        """A player can see it."""
        if self._negated:
            # What is not there is not visible.
            self._wait("to be visible", lambda: (self._locator.is_visible(), True), within)
        else:
            self._field("to be visible", "visible", bool, within)

    def to_be_hidden(self, *, within: float = 10) -> None:
        """It is hidden, or not there."""
        self.not_.to_be_visible(within=within)

    def to_be_enabled(self, *, within: float = 10) -> None:
        """It takes input."""
        self._field("to be enabled", "enabled", bool, within)

    def to_be_disabled(self, *, within: float = 10) -> None:
        """It takes no input."""
        self.not_.to_be_enabled(within=within)

    def to_be_focused(self, *, within: float = 10) -> None:
        """Keys go to it."""
        self._field("to have the focus", "focused", bool, within)

    def to_be_checked(self, *, within: float = 10) -> None:
        """It is checked, or selected."""
        self._field("to be checked", "value", bool, within)

    def to_have_text(self, text: Words, *, within: float = 10) -> None:
        """This is all of its text. Runs of white space count as one space."""
        self._field(f"to have the text {text!r}", "text", lambda seen: _fits(seen, text, str.__eq__), within)

    def to_contain_text(self, text: Words, *, within: float = 10) -> None:
        """This is a part of its text."""
        self._field(f"to contain {text!r}", "text", lambda seen: _fits(seen, text, str.__contains__), within)

    def to_have_value(self, value: Words | float | bool, *, within: float = 10) -> None:
        """It has this text or number."""

        def holds(seen: Any) -> bool:
            text = f"{seen:.15g}" if isinstance(seen, float) else str(seen)
            return bool(value.search(text)) if isinstance(value, re.Pattern) else value in (seen, text)

        self._field(f"to have the value {value!r}", "value", holds, within)

    def to_have_count(self, count: int, *, within: float = 10) -> None:
        """So many elements match."""
        self._wait(f"to fit {count} elements", lambda: ((found := self._locator.count()) == count, found), within)

    def to_match_picture(
        self,
        name: str,
        *,
        tolerance: float = 0,
        threshold: float = 0,
        mask: Sequence[Locator | Mapping[str, float]] = (),
    ) -> None:
        """Compares its screenshot with the test's stored picture, as `match_picture` does."""
        _unused.used(self._origin)
        if self._negated:
            raise TypeError("a picture cannot be expected not to match")
        picture = self._subject.screenshot()
        origin = self._subject._only()["rect"] if isinstance(self._subject, Locator) else None
        left, top = (max(0, round(origin["x"])), max(0, round(origin["y"]))) if origin else (0, 0)
        rects = [it for it in mask if not isinstance(it, Locator)]
        for element in (element for it in mask if isinstance(it, Locator) for element in it.elements()):
            rect = element["rect"]
            rects.append(
                {"x": rect["x"] - left, "y": rect["y"] - top, "width": rect["width"], "height": rect["height"]}
            )
        match_picture(name, picture, tolerance=tolerance, threshold=threshold, mask=rects)


def expect(subject: Locator | Screen) -> Expectation:
    """Assertions on a locator. For values, use `assert`."""
    if not isinstance(subject, Locator | Screen):
        raise TypeError(f"`expect` takes a locator, not {subject!r}; for values, use `assert`")
    expectation = Expectation(subject)
    _unused.must_use(expectation, "`expect` checks nothing until an assertion is called, as in `.to_be_visible()`")
    return expectation


_unused.must_call(Expectation)
