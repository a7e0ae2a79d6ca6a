"""Which game a private server is to drive."""

import dataclasses
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any


@dataclasses.dataclass
class Game:
    """With none of `godot`, `launch` and `engine`, it stands for the built-in world."""

    godot: str | os.PathLike[str] | None = None
    launch: str | None = None
    engine: str | None = None
    window: bool = False
    #: What `launch` runs in, and `godot` is found from.
    folder: Path | None = None

    def __bool__(self) -> bool:
        return bool(self.godot or self.launch or self.engine)

    def or_of_project(self, settings: Mapping[str, Any], file: Path | None) -> "Game":
        """The game of a `callboard.toml`, unless this names one."""
        if self or not file:
            return self
        engine = settings.get("engine")
        first = next(iter(engine), None) if isinstance(engine, list) else engine
        game = Game(settings.get("godot"), settings.get("launch"), first, self.window, file.parent)
        return game or self

    def flags(self) -> list[str]:
        """For `callboard serve`, started in `folder`."""
        named = {"godot": self.godot and os.fspath(self.godot), "launch": self.launch, "engine": self.engine}
        return [*(f"--{name}={value}" for name, value in named.items() if value), *["--window"] * self.window]
