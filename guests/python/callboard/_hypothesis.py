"""Fits Hypothesis to the sandbox. It has one native module, of a few functions on floats, which this stands in for."""

import inspect
import math
import struct
import sys
from pathlib import Path
from types import ModuleType

# For each width, the formats of a float and of an unsigned integer.
_FORMATS = {16: ("<e", "<H"), 32: ("<f", "<I"), 64: ("<d", "<Q")}


def float_to_int(value: float, width: int = 64) -> int:
    return int(struct.unpack(_FORMATS[width][1], struct.pack(_FORMATS[width][0], value))[0])


def int_to_float(value: int, width: int = 64) -> float:
    return float(struct.unpack(_FORMATS[width][0], struct.pack(_FORMATS[width][1], value))[0])


def float_of(x: float, width: int) -> float:
    return float(x) if width == 64 else int_to_float(float_to_int(float(x), width), width)


def is_negative(x: float) -> bool:
    return math.copysign(1, x) < 0


def _rank(value: float, width: int) -> int:
    """Its place among the floats in order, in which -0 comes just before 0."""
    bits = float_to_int(abs(value), width)
    return ~bits if is_negative(value) else bits


def count_between_floats(x: float, y: float, width: int = 64) -> int:
    return _rank(y, width) - _rank(x, width) + 1


def next_up(value: float, width: int = 64) -> float:
    if math.isnan(value) or value == math.inf:
        return value
    rank = _rank(value, width) + 1
    return -int_to_float(~rank, width) if rank < 0 else int_to_float(rank, width)


def next_down(value: float, width: int = 64) -> float:
    return -next_up(-value, width)


def width_smallest_normals(width: int) -> float:
    return 2.0 ** {16: -14, 32: -126, 64: -1022}[width]


def next_up_normal(value: float, width: int, *, allow_subnormal: bool) -> float:
    value, smallest = next_up(value, width), width_smallest_normals(width)
    if allow_subnormal or not 0 < abs(value) < smallest:
        return value
    return smallest if value > 0 else -0.0


def next_down_normal(value: float, width: int, *, allow_subnormal: bool) -> float:
    return -next_up_normal(-value, width, allow_subnormal=allow_subnormal)


def cathetus(h: float, a: float) -> float:
    """The other side of a right triangle."""
    h, a = abs(h), abs(a)
    if h == math.inf:
        return math.nan if a == math.inf else math.inf
    if not h >= a:
        return math.nan
    # Scaled by a power of two, so that nothing overflows or underflows.
    exponent = math.frexp(h)[1]
    long, short = math.ldexp(h, -exponent), math.ldexp(a, -exponent)
    return min(h, math.ldexp(math.sqrt((long - short) * (long + short)), exponent))


def stand_in(native: ModuleType, version: str) -> None:
    vars(native)["__version__"] = version
    internal = ModuleType(f"{native.__name__}.internal")
    vars(internal)["__path__"] = []
    sys.modules[internal.__name__] = internal
    for name in "floats", "cathetus":
        sys.modules[f"{internal.__name__}.{name}"] = sys.modules[__name__]


def configure(hypothesis: ModuleType) -> None:
    """There is no disk to keep examples on, and world time says nothing about how slow an example is."""
    slow = [hypothesis.HealthCheck.too_slow]
    hypothesis.settings.register_profile("default", database=None, deadline=None, suppress_health_check=slow)
    hypothesis.settings.load_profile("default")
    for name in "branches", "scrutineer":
        # To explain a failure it asks git for the project's folder, and then for the one above the working folder.
        if module := sys.modules.get(f"hypothesis.internal.{name}"):
            vars(module)["_git_repo_root"] = lambda: Path("/")
    _know_utf8(sys.modules["hypothesis.internal.charmap"])


def _know_utf8(charmap: ModuleType) -> None:
    """Without its cache on disk, each test that draws text would try to encode every character, for seconds."""
    usual = charmap.intervals_from_codec

    def intervals_from_codec(codec_name: str) -> object:
        if codec_name != "utf-8":
            return usual(codec_name)
        encodable = charmap.IntervalSet([(0, 0xD7FF), (0xE000, sys.maxunicode)])
        # Later versions also give the characters that do not decode to themselves.
        is_alone = inspect.signature(usual).return_annotation is charmap.IntervalSet
        return encodable if is_alone else (encodable, charmap.IntervalSet([]))

    vars(charmap)["intervals_from_codec"] = intervals_from_codec
