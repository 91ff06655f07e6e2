"""Values at rising times, and how to sample them. Keyframes and clips share it."""

from __future__ import annotations

from bisect import bisect_right
from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._tween.recipe import CURRENT, model_for
from tweenery.ease._curve import Curve
from tweenery.mix._base import Mix, whole_form
from tweenery.mix._special import Color
from tweenery.registry._given import given_form
from tweenery.registry._values import Form, ValueType

INFINITY = float("inf")


class Keys:
    """It never changes, so that any number of targets can share it.

    Args:
        curves: The ease of each segment. With None, each value holds until the next.
        slopes: For a cubic spline, each key's slopes in and out, in units a second.
    """

    def __init__(
        self,
        times: list[float],
        values: list[Any],
        curves: list[Curve] | None,
        slopes: list[Any] | None = None,
    ) -> None:
        self.times = times
        self.values = values
        self.curves = curves
        self.slopes = slopes
        self.first: float = times[0]
        self.last: float = times[len(times) - 1]
        span = self.last - self.first
        self._keys_a_second: float = (len(times) - 1) / span if span > 1e-9 else 0.0
        self._forms: dict[Any, list[Form]] = {}

    # Sampling.

    def index_at(self, time: float) -> int:
        """The latest key that is not after `time`, or the first."""
        times = self.times
        if time >= self.last:
            return len(times) - 1
        if time <= self.first:
            return 0
        # Most keys are evenly spaced.
        index = min(int((time - self.first) * self._keys_a_second), len(times) - 2)
        begin, finish = times[index], times[index + 1]
        return index if begin <= time < finish else bisect_right(times, time) - 1

    def time_to_next(self, time: float, backward: bool) -> float:
        """How far it is from `time` to where another key is the latest."""
        index = self.index_at(time)
        if backward:
            return time - self.times[index] if index else INFINITY
        return INFINITY if time >= self.last else self.times[index + 1] - time

    def part_at(self, index: int, time: float) -> float:
        """The eased way from that key to the next."""
        begin = self.times[index]
        if self.curves is None or time <= begin or time >= self.last:
            return 0.0
        finish = self.times[index + 1]
        curve = self.curves[index]
        return curve.at((time - begin) / (finish - begin))

    # Fitting them to a property.

    def fitted(self, accessor: Accessor, mix: Mix | None, held: Any) -> Accessor:
        """The accessor under the interpolator that blends the keys. It now holds `held`."""
        first = self.values[0]
        like = model_for(held, first)
        widest = accessor.fitted(mix, like, held if first is CURRENT else first)
        if widest.kind.opaque or isinstance(widest.mix, Color):
            # Any one value may show that a colour has an alpha, or runs to 255.
            for given in (held, *self.values):
                other = accessor.fitted(mix, like, held if given is CURRENT else given)
                if (other.kind.size, other.kind.high) > (widest.kind.size, widest.kind.high):
                    widest = other
        return widest

    def forms_for(self, accessor: Accessor, current: Form) -> tuple[Accessor, list[Form]]:
        """The forms of its values, and the accessor for just the lanes that they name.

        What a value leaves out is as in the one before. CURRENT stays as it is.
        """
        kind = accessor.kind
        if kind.opaque:
            return accessor, self.values
        key = (kind, tuple(map(type, kind.lanes_of(current))))
        forms = self._forms.get(key)
        used = kind.size
        if forms is None:
            forms, is_shared = [], kind.role != "color"
            form, used = current, 0
            for given in self.values:
                form = current if given is CURRENT else whole_form(kind, given, form)
                forms.append(CURRENT if given is CURRENT else form)
                named = 0 if given is CURRENT else _lanes_named(kind, given, current)
                used, is_shared = max(used, named), is_shared and named == kind.size
            if is_shared:
                self._forms[key] = forms
        return accessor.variant(accessor.mix, kind, used if 0 < used < kind.size else -1), forms


def _lanes_named(kind: ValueType, given: Any, current: Form) -> int:
    return kind.size if kind.required >= kind.size else len(given_form(kind, given, current))
