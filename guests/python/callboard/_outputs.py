"""Writes output files whole or not at all."""

import os
import secrets
from collections.abc import Callable
from pathlib import Path


def write_file(path: Path, content: bytes) -> None:
    _write(path, content, os.replace)


def write_new_file(path: Path, content: bytes) -> None:
    """Raises `FileExistsError` if there is one already."""

    def claim(draft: Path, path: Path) -> None:
        path.touch(exist_ok=False)
        os.replace(draft, path)

    _write(path, content, claim)


def _write(path: Path, content: bytes, put_in_place: Callable[[Path, Path], None]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".callboard-{secrets.token_hex(6)}.draft")
    try:
        draft.write_bytes(content)
        put_in_place(draft, path)
    finally:
        draft.unlink(missing_ok=True)
