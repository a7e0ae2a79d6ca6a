"""The Python package keeps every name and parameter that a release had. Run as a program, this lists today's."""

import importlib
import inspect
import typing

import pytest
from conftest import ROOT

MODULES = ["callboard", *(f"callboard.{it}" for it in ["client.types", "envs", "errors", "types", "vec"])]
RELEASES = sorted((ROOT / "tests/releases").iterdir())


def promises(path, value):
    """A line for each thing that a caller can rely on."""
    yield path
    if typing.is_typeddict(value):
        yield from (f"{path}[{key}]" for key in value.__annotations__)
    elif inspect.isclass(value):
        ours = [base for base in value.__mro__ if base.__module__.startswith("callboard")]
        for name in {name for base in ours for name in vars(base) if name == "__init__" or not name.startswith("_")}:
            yield from promises(f"{path}.{name}", getattr(value, name))
    elif inspect.isfunction(value):
        parameters = inspect.signature(value).parameters.values()
        named = [it for it in parameters if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD) and it.name != "self"]
        needed = [it.name for it in named if it.default is it.empty]
        # A parameter that has gained a default can still be given.
        optional = [it.name for it in named if it.default is not it.empty and it.kind is not it.KEYWORD_ONLY]
        for count in range(len(optional) + 1):
            yield f"{path} needs only ({', '.join(needed + optional[:count])})"
        for place, it in enumerate(named):
            yield f"{path}({it.name}=)" if it.kind is it.KEYWORD_ONLY else f"{path}({it.name}, at {place})"


def public_names(module):
    return getattr(module, "__all__", None) or [name for name in vars(module) if not name.startswith("_")]


def todays():
    modules = map(importlib.import_module, MODULES)
    named = ((f"{it.__name__}.{name}", getattr(it, name)) for it in modules for name in public_names(it))
    return {line for path, value in named for line in promises(path, value)}


@pytest.mark.parametrize("release", RELEASES, ids=lambda it: it.name)
def test_a_releases_names_and_parameters_are_all_there(release):
    kept = set((release / "made/python-api.txt").read_text().splitlines())
    assert kept
    assert sorted(kept - todays()) == []


if __name__ == "__main__":
    print(*sorted(todays()), sep="\n")
