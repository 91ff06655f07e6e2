"""Where a fling comes to rest: inside its bounds, and on a snap point."""

from __future__ import annotations

import math
from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._errors import brief
from tweenery._motion.spring_input import lanes_in
from tweenery.mix._base import whole_form
from tweenery.registry._values import is_number

_MOST_POINTS = 100_000


class Landing:
    """The checked `bounds` and `snap` of one property."""

    def __init__(self, accessor: Accessor, bounds: Any, snap: Any) -> None:
        kind = self.kind = accessor.kind
        self.name = brief(accessor.path)
        if not accessor.space.has_lanes and (bounds is not None or snap is not None):
            raise TypeError(f"{self.name} is a quaternion, which has no bounds or snap points")
        self.low, self.high = list(kind.low), list(kind.high)
        if bounds is not None:
            self._take_bounds(bounds)
        self.function = snap if callable(snap) else None
        self.grid: list[float] | None = None
        self.points: list[list[float]] | None = None
        if snap is not None and self.function is None:
            self._take_snap(snap)

    def _take_bounds(self, bounds: Any) -> None:
        what = f"the bounds of {self.name}"
        if not isinstance(bounds, (tuple, list)) or len(bounds) != 2:
            raise TypeError(f"{what} must be a pair (low, high), not {brief(bounds)}")
        low, high = self._side(bounds[0], -math.inf), self._side(bounds[1], math.inf)
        self.low = [max(pair) for pair in zip(self.low, low, strict=True)]
        self.high = [min(pair) for pair in zip(self.high, high, strict=True)]
        if any([low > high for low, high in zip(self.low, self.high, strict=True)]):
            raise ValueError(f"{what} leave no room: {brief(bounds)}; give the lower one first")

    def _side(self, given: Any, unbounded: float) -> list[float]:
        """None, or an infinity, leaves a side or one of its lanes open."""
        what = f"a bound of {self.name}"
        size = self.kind.size
        if given is None or is_number(given):
            given = [given] * size
        elif not isinstance(given, (tuple, list)):
            return lanes_in(what, given, size)
        is_open = [each is None or (is_number(each) and each == unbounded) for each in given]
        closed = [0 if skip else each for skip, each in zip(is_open, given, strict=True)]
        lanes = lanes_in(what, closed, size)
        return [unbounded if skip else lane for skip, lane in zip(is_open, lanes, strict=True)]

    def _take_snap(self, snap: Any) -> None:
        what = f"the snap of {self.name}"
        size = self.kind.size
        if is_number(snap) or isinstance(snap, str) or not hasattr(snap, "__iter__"):
            items = None
        elif not hasattr(snap, "__len__"):
            raise TypeError(f"{what} must have a length; pass list(...) of {brief(snap)}")
        elif len(snap) > _MOST_POINTS:
            raise ValueError(f"{what} has over {_MOST_POINTS:,} points; use a grid or a function")
        else:
            items = list(snap)
        if items is None or (items and not self.kind.scalar and all(map(is_number, items))):
            self.grid = lanes_in(what, snap, size)
            if min(self.grid) < 0.0:
                raise ValueError(f"{what} is the size of a grid, and cannot be {brief(snap)}")
            return
        points = [lanes_in(f"a snap point of {self.name}", each, size) for each in items]
        self.points = [point for point in points if point == self._inside(point)]
        if not self.points:
            raise ValueError(f"{what} has no point within its bounds: {brief(snap)}")

    def _inside(self, lanes: list[float]) -> list[float]:
        sides = zip(lanes, self.low, self.high, strict=True)
        return [float(min(max(lane, low), high)) for lane, low, high in sides]

    def near(self, free: list[float]) -> list[float]:
        """Where it lands, if left to itself it would stop at `free`."""
        if self.points is not None:
            return min(self.points, key=lambda point: math.dist(point, free))
        lanes = self._inside(free)
        if self.grid is not None:
            return [
                self._on_grid(lane, index, self.grid[index]) for index, lane in enumerate(lanes)
            ]
        if self.function is not None:
            kind = self.kind
            form = kind.form_of(lanes)
            given = self.function(kind.pack(form))
            try:
                chosen = whole_form(kind, given, form)
            except (TypeError, ValueError) as error:
                error.add_note(f"the snap function of {self.name} must return where it rests")
                raise
            return self._inside(list(kind.lanes_of(chosen)))
        return lanes

    def _on_grid(self, lane: float, index: int, size: float) -> float:
        """The nearest line within the bounds. With none there, the lane stays as it is."""
        if not size:
            return lane
        low, high = self.low[index], self.high[index]
        nearest = round(lane / size)
        for line in (nearest, nearest - 1, nearest + 1):
            if low - 1e-9 * size <= line * size <= high + 1e-9 * size:
                return float(min(max(line * size, low), high))
        return lane
