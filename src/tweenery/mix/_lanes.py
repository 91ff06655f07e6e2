"""Interpolators that take each lane by itself: rounded, as an angle, or in steps."""

from __future__ import annotations

import math
from typing import Any

from tweenery.mix._base import Mix, lerp
from tweenery.registry._values import ValueType


class Integer(Mix):
    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        return Mix.fit(self, kind, a, b).variant(integer=True)


class Angle(Mix):
    def __init__(self, name: str, turn: float) -> None:
        Mix.__init__(self, name)
        self.turn = turn

    def blend_lane(self, a: float, b: float, weight: float) -> float:
        return lerp(a, a + math.remainder(b - a, self.turn), weight)


class Stairs(Mix):
    """A straight blend that lands on each step of `steps()`, though 22 * (15 / 22) is not 15."""

    def __init__(self, jumps: float) -> None:
        Mix.__init__(self, "number")
        self.jumps = jumps

    def blend_lane(self, a: float, b: float, weight: float) -> float:
        done = math.floor(weight * self.jumps + 0.5)
        rise = (b - a) * done  # Multiplied before it is divided.
        if math.fabs(weight * self.jumps - done) < 1e-9 and math.isfinite(rise):
            return a + rise / self.jumps
        return lerp(a, b, weight)
