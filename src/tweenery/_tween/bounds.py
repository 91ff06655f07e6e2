"""The limits that an option sets on each lane of a property."""

from __future__ import annotations

import math
from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._checks import finite
from tweenery._errors import brief
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import Form, is_number


class Bounds:
    """A pair (low, high) that has been checked, within the range of the property's own type."""

    def __init__(self, accessor: Accessor, given: Any) -> None:
        kind = self._kind = accessor.kind
        self.low, self.high = list(kind.low), list(kind.high)
        if given is None:
            return
        name = brief(accessor.path)
        if not accessor.space.has_lanes:
            what = "not made of numbers" if kind.opaque else "a quaternion"
            raise TypeError(f"{name} is {what}, which has no bounds")
        what = f"the bounds of {name}"
        if not isinstance(given, (tuple, list)) or len(given) != 2:
            raise TypeError(f"{what} must be a pair (low, high), not {brief(given)}")
        low = _side(f"a bound of {name}", given[0], kind.size, -math.inf)
        high = _side(f"a bound of {name}", given[1], kind.size, math.inf)
        self.low = [max(pair) for pair in zip(self.low, low, strict=True)]
        self.high = [min(pair) for pair in zip(self.high, high, strict=True)]
        if any([low > high for low, high in zip(self.low, self.high, strict=True)]):
            raise ValueError(f"{what} leave no room: {brief(given)}; give the lower one first")

    def inside(self, lanes: Any) -> list[Any]:
        sides = zip(lanes, self.low, self.high, strict=True)
        return [min(max(lane, low), high) for lane, low, high in sides]

    def limit(self, form: Form) -> Form:
        if self._kind.scalar:
            return min(max(form, self.low[0]), self.high[0])
        return tuple(self.inside(form))


def _side(what: str, given: Any, size: int, unbounded: float) -> list[float]:
    """None, or an infinity, leaves a side or one of its lanes open."""
    if given is None or is_number(given):
        given = [given] * size
    elif not isinstance(given, (tuple, list)):
        return lanes_in(what, given, size)
    is_open = [each is None or (is_number(each) and each == unbounded) for each in given]
    closed = [0 if skip else each for skip, each in zip(is_open, given, strict=True)]
    lanes = lanes_in(what, closed, size)
    return [unbounded if skip else lane for skip, lane in zip(is_open, lanes, strict=True)]


def lanes_in(what: str, given: Any, size: int, required: int | None = None) -> list[float]:
    """`given` as one float a lane. A single number serves for all of them."""
    if is_number(given):
        return [finite(what, given)] * size
    kind = kind_of(given)
    expected = f"{what} must be a number" + (f", or {size} numbers" if size > 1 else "")
    if kind is None:
        raise TypeError(f"{expected}, not {type(given).__name__} {brief(given)}")
    if not (required or size) <= kind.size <= size:
        raise ValueError(f"{expected}, not {kind.size}: {brief(given)}")
    lanes = given if type(given) in (tuple, list) else kind.unpack(given)
    return [finite(what, lane) for lane in lanes]
