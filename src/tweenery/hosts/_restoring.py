"""For fields that put back what they found, such as no value at all, when motion comes home."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tweenery.registry import register_values
from tweenery.registry._found import Found, FoundFloat, FoundInt
from tweenery.registry._values import NUMBER

Setter = Callable[[Any, Any], object]


def found(value: Any, stored: Any) -> Any:
    """A number, or a tuple of numbers, that stands for `stored`. Whole lanes must be ints."""
    numbers = value if isinstance(value, tuple) else (value,)
    lanes: list[Found] = []
    for number in numbers:
        lane: Found = FoundInt(number) if isinstance(number, int) else FoundFloat(number)
        lane.stored, lane.numbers = stored, numbers
        lanes.append(lane)
    return tuple(lanes) if numbers is value else lanes[0]


def home_of(value: Any) -> Found | None:
    """A lane of the value, if the value is all that this lane was found in."""
    if not isinstance(value, tuple):
        return value if isinstance(value, Found) else None
    for lane in value:
        if type(lane) is FoundInt or type(lane) is FoundFloat:
            for now, then in zip(value, lane.numbers, strict=False):
                if now - then:  # `!=` would be true of any found lane.
                    break
            else:
                return lane
    return None


def restoring(write: Setter, restore: Setter | None = None) -> Setter:
    """A setter that gives what was stored to `restore`, by default `write`, in place of a find."""
    put_back = restore or write

    def assign(target: Any, value: Any) -> None:
        home = None if type(value) is float or type(value) is int else home_of(value)
        if home is None:
            write(target, value)
        else:
            put_back(target, home.stored)

    return assign


register_values(Found, lambda value: None if isinstance(value, str) else NUMBER)
