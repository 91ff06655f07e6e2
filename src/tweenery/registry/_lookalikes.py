"""Vectors, colours and quaternions of classes that nobody has registered."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

from tweenery.registry._values import ValueType, is_number

_SPELLINGS = ("xyzw", "xyz", "xy", "rgba", "rgb")
# All different, and of length 1, for a quaternion that normalises itself.
_FRACTIONS = (0.1, 0.3, 0.5, 0.65**0.5)
_WHOLES = (1, 2, 3, 4)


def may_be_a_vector(cls: type, value: Any) -> bool:
    """A sprite has an x and a y too, but is no sequence and cannot be scaled and added."""
    is_row = hasattr(cls, "__len__") and hasattr(cls, "__getitem__")
    if value.__class__ is not cls or not (is_row or _does_sums(cls)):
        return False
    return _lane_names(value) is not None


def lookalike_kind(value: Any) -> ValueType | None:
    cls: Any = type(value)
    names = _lane_names(value)
    if names is None:
        return None
    lanes = attrgetter(*names)(value)
    if not all(map(is_number, lanes)) or _count_fields(value) > len(names):
        return None
    if hasattr(cls, "__len__") and len(value) != len(names):
        return None
    if not _does_sums(cls) and [value[at] for at in range(len(names))] != list(lanes):
        return None
    order = getattr(value, "order", None)  # Euler angles mean nothing without it.
    is_frozen = getattr(value, "is_frozen", False) is True
    return _describe(cls, names, (order,) if isinstance(order, str) else (), is_frozen)


def _does_sums(cls: type) -> bool:
    return hasattr(cls, "__add__") and hasattr(cls, "__mul__")


def _lane_names(value: Any) -> str | None:
    return next((each for each in _SPELLINGS if all(hasattr(value, n) for n in each)), None)


def _count_fields(value: Any) -> int:
    """Any more than its lanes would be lost by building a new one."""
    slots = {name for base in type(value).__mro__ for name in vars(base).get("__slots__", ())}
    return len(getattr(value, "__dict__", ())) + len(slots - {"__dict__", "__weakref__"})


@lru_cache(maxsize=256)
def _describe(cls: Any, names: str, extras: tuple[str, ...], is_frozen: bool) -> ValueType | None:
    """Finds out how the class is called, by building one and reading it back."""
    builds: list[Callable[..., Any]] = [
        lambda *lanes: cls(*lanes, *extras),
        lambda *lanes: cls(lanes, *extras),
    ]
    is_rotation = names == "xyzw" and "quat" in cls.__name__.lower()
    if is_rotation:
        names = "wxyz"
        builds += [partial(_with_w_last, build) for build in builds]
    for sample in (_FRACTIONS, _WHOLES):
        for build in builds:
            made = _built(build, names, sample[: len(names)])
            if made is not None:
                return ValueType(
                    cls.__name__,
                    list(names),
                    split=attrgetter(*names),
                    build=build,
                    role="quaternion" if is_rotation else "vector",
                    integer=sample is _WHOLES,
                    keys=list(names) if not is_frozen and _is_mutable(made, names[0]) else None,
                )
    return None


def _with_w_last(build: Callable[..., Any], w: float, *axis: float) -> Any:
    return build(*axis, w)


def _built(build: Callable[..., Any], names: str, sample: tuple[float, ...]) -> Any:
    try:
        made = build(*sample)
        misses = [abs(getattr(made, n) - lane) for n, lane in zip(names, sample, strict=True)]
    except Exception:  # Whatever it raises, this is not how it is called.
        return None
    return made if max(misses) < 1e-3 else None


def _is_mutable(made: Any, name: str) -> bool:
    try:
        setattr(made, name, getattr(made, name))
    except (AttributeError, TypeError):
        return False
    return True
