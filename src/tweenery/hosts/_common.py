"""What several frameworks have in common."""

from collections.abc import Callable
from functools import cache
from typing import Any

from tweenery.registry import Field, ValueType
from tweenery.registry._values import is_number

BYTE: dict[str, Any] = {"integer": True, "low": 0, "high": 255}
FRACTION: dict[str, Any] = {"low": 0, "high": 1}
INT32: dict[str, Any] = {"integer": True, "low": -(2**31), "high": 2**31 - 1}

# Always written as a plain tuple: an arcade sprite keeps a list, and skips one that equals it.
PAIR = Field(value=ValueType("tuple", "x y"))
# A plain tuple of bytes, and the field that is its last lane.
RGBA = Field(value=ValueType("tuple", "r g b a", role="color", **BYTE))
ALPHA = Field(shares=("color", 3), exact=True, **BYTE)
# The name of a `box_field`, which no attribute of a program can hide.
BOX = "pos and size"
# For `deciding`.
WIDTH, HEIGHT, ANGLE = 1, 2, 4


@cache
def text_kind(markup: str, check: Callable[[str], object] | None = None) -> ValueType:
    """For text that its host reads as markup. `check` raises ValueError if that is broken."""
    return ValueType("str", 1, role="opaque", markup=markup, parse=check)


def lanes_of(field: str, names: str, exact: bool = True) -> dict[str, Field]:
    """Fields that are other names for the lanes of `field`, in order."""
    lanes = enumerate(names.split())
    return {name: Field(shares=(field, lane), exact=exact) for lane, name in lanes}


def deciding(field: Field, *facts: int) -> Field:
    """Marks a field that others say in other numbers. Each lane has a bit for what it decides."""
    field.facts = facts
    return field


def box_field(pos: str, size: Any) -> Field:
    """Where a target is and how large as one storage, so that an edge holds while it grows.

    `size` is the host's descriptor, since programs like that name.
    """

    def read(target: Any) -> tuple[float, ...]:
        return (*getattr(target, pos), *size.__get__(target))

    def write(target: Any, box: tuple[float, ...]) -> None:
        if box[2:] != tuple(size.__get__(target)):
            size.__set__(target, box[2:])
        setattr(target, pos, box[:2])

    return Field(read, write, value=ValueType("tuple", "x y width height"))


def uniform(size: int) -> Callable[[Any], Any]:
    """Takes one number for all the lanes of a scale."""
    return lambda given: (given,) * size if is_number(given) else given


def refuse_bytes(given: Any) -> Any:
    """For colours of 0 to 1, which an end of 0 to 255 would saturate at once."""
    # A little over 1 is an overshoot.
    if type(given) in (tuple, list) and any([is_number(lane) and lane > 2 for lane in given]):
        raise ValueError(f"its channels run from 0 to 1, not to {max(given)}; divide them by 255")
    return given
