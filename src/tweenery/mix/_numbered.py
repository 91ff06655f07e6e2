"""The default interpolator of text that is no colour."""

from __future__ import annotations

from typing import Any

from tweenery._errors import brief
from tweenery.mix._base import Mix
from tweenery.registry._values import Form, ValueType


class Numbered(Mix):
    """Blends the numbers of two texts that differ in nothing else."""

    def __init__(self, name: str) -> None:
        Mix.__init__(self, name)
        self._numerals: Any = None

    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        if self._numerals is None:  # It needs `re`, which is slow to import.
            import tweenery.mix._numerals as numerals

            self._numerals = numerals
        if not (isinstance(a, str) and isinstance(b, str) and self._numerals.plan(a, b)):
            raise TypeError(
                f"it holds {brief(a)}, and text blends by itself only if the ends differ in their"
                " numbers alone; pass mix=tweenery.mix.text, tweenery.mix.color, or"
                " tweenery.mix.format('{:,.0f}') to count"
            )
        found: ValueType = self._numerals.numbered_kind(a)
        return found

    def blend(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        return self._numerals.between(a, b, weight)
