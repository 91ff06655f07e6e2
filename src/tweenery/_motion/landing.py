"""Where a fling comes to rest: inside its bounds, and on a snap point."""

from __future__ import annotations

import math
from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._errors import brief
from tweenery._tween.bounds import Bounds, lanes_in
from tweenery.mix._base import whole_form
from tweenery.registry._values import is_number

_MOST_POINTS = 100_000


class Landing:
    """The checked `bounds` and `snap` of one property."""

    def __init__(self, accessor: Accessor, bounds: Any, snap: Any) -> None:
        self.kind = accessor.kind
        self.name = brief(accessor.path)
        if not accessor.space.has_lanes and (bounds is not None or snap is not None):
            raise TypeError(f"{self.name} is a quaternion, which has no bounds or snap points")
        self._bounds = Bounds(accessor, bounds)
        self.low, self.high = self._bounds.low, self._bounds.high
        self.function = snap if callable(snap) else None
        self.grid: list[float] | None = None
        self.points: list[list[float]] | None = None
        if snap is not None and self.function is None:
            self._take_snap(snap)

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
        return [float(lane) for lane in self._bounds.inside(lanes)]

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
