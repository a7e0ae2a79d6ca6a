"""Callboard for Python: `launch()` or `connect()` gives a world. `callboard.envs` has the learning environments."""

from . import _sdk
from ._runner import run
from ._sdk import *  # noqa: F403
from ._sweep import sweep
from ._sweep_results import SweepResults
from .client import AsyncClientWorld, ClientWorld, connect, launch

__all__ = ["AsyncClientWorld", "ClientWorld", "SweepResults", "connect", "launch", "run", "sweep"]
__all__ += _sdk.__all__
