"""What a scenario tells `callboard explore`. Anywhere else these only emit events that nothing needs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ._errors import CommandError
from ._testing import Check, _attempt, _keep
from ._world import world


def _tell(event: str, **data: Any) -> None:
    world.call("Emit", {"event": event, "data": data})


def explore(
    *,
    player: str | None = None,
    inputs: Sequence[Mapping[str, Any]] = (),
    actions: Sequence[Mapping[str, Any]] = (),
    default_actions: bool = True,
    default_state: bool = True,
    cell_size: float | None = None,
) -> None:
    """Adds to what the explorer finds by itself, or replaces it."""
    defaults = {"defaultActions": default_actions, "defaultState": default_state}
    _tell("ExploreOptions", player=player, inputs=inputs, actions=actions, cellSize=cell_size, **defaults)


def sometimes(name: str, check: Check) -> None:
    """Names a goal, which is reached once `check` holds."""
    is_reached = False

    def judge(_: str) -> None:
        nonlocal is_reached
        if not is_reached and _attempt(check)[1] is None:
            is_reached = True
            _tell("ExploreGoal", name=name, reached=True)

    _tell("ExploreGoal", name=name, reached=False)
    _keep(judge, None)


def distinguish(name: str, read: Callable[[], Any]) -> None:
    """Has the explorer tell states apart by what `read` gives."""
    last: list[Any] = []

    def judge(_: str) -> None:
        try:
            value = read()
        except CommandError as error:
            if error.code != "NOT_FOUND":
                raise
            return
        if last != [value]:
            last[:] = [value]
            _tell("ExploreState", name=name, value=value)

    _keep(judge, None)
