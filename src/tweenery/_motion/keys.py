"""Values at rising times, and how to sample them. Keyframes and clips share it."""

from __future__ import annotations

from bisect import bisect_right
from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._access.lent import lend
from tweenery._lazy import saving
from tweenery._tween.recipe import CURRENT, model_for
from tweenery.ease._curve import Curve
from tweenery.mix._base import Mix, whole_form
from tweenery.mix._colors import Color
from tweenery.registry._colors import are_color_texts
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
        # Whether any value is None or a bool, which no interpolator takes.
        self.has_flags: bool = any([value is None or type(value) is bool for value in values])
        self._forms: dict[Any, list[Form]] = {}
        self._has_vectors: Any = None

    def __reduce__(self) -> Any:
        return saving("values").reduce(self)

    # Sampling.

    def index_at(self, time: float) -> int:
        """The latest key that is not after `time`, or the first."""
        times = self.times
        if time >= self.last:
            return len(times) - 1
        if time <= self.first:
            return 0
        # Most keys are evenly spaced.
        index = int((time - self.first) * self._keys_a_second)
        if index + 1 < len(times):
            begin, finish = times[index], times[index + 1]
            if begin <= time < finish:
                return index
        return bisect_right(times, time) - 1

    def time_to_next(self, index: int, time: float, backward: bool) -> float:
        """How far it is from `time` to where another key than this is the latest."""
        if not index if backward else time >= self.last:
            return INFINITY
        edge = self.times[index if backward else index + 1]
        return time - edge if backward else edge - time

    def part_at(self, index: int, time: float) -> float:
        """The eased way from that key to the next."""
        begin = self.times[index]
        if self.curves is None or time <= begin or time >= self.last:
            return 0.0
        finish = self.times[index + 1]
        curve = self.curves[index]
        return curve.at((time - begin) / (finish - begin))

    # Fitting them to a property.

    def lend(self) -> bool:
        """Comes before its very values are shown. Whether any is a mutable vector."""
        if self._has_vectors is None:
            self._has_vectors = lend(self.values)
        return self.is_lent()

    def is_lent(self) -> bool:
        return self._has_vectors is True

    def fitted(self, accessor: Accessor, mix: Mix | None, held: Any) -> Accessor:
        """The accessor under the interpolator that blends the keys. It now holds `held`."""
        first = self.values[0]
        like = held if are_color_texts(held, held) else model_for(held, first)
        widest = accessor.fitted(mix, like, held if first is CURRENT else first)
        if widest.kind.opaque or isinstance(widest.mix, Color):
            # Any one value may show that a colour has an alpha, or runs to 255.
            for given in self.values if isinstance(held, str) else (held, *self.values):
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


def blended(accessor: Accessor, start: Form, end: Form, part: float) -> Form:
    """What the accessor's interpolator gives between two forms."""
    if accessor.is_number and type(start) is float and type(end) is float and part != 1.0:
        low: float = start
        high: float = end
        return low + (high - low) * part
    return accessor.mix.between(accessor.kind, start, end, part)


def _lanes_named(kind: ValueType, given: Any, current: Form) -> int:
    return kind.size if kind.required >= kind.size else len(given_form(kind, given, current))
