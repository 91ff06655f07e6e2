"""The type of every ease, and the wrapper that makes a user's function one."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from tweenery._errors import brief
from tweenery._lazy import saving
from tweenery.ease._checks import real


class Curve:
    """An immutable ease. Call it with a progress from 0 to 1. `ease.get` makes one."""

    __slots__ = ("_jumps", "_kinks", "_label", "_origin")

    def __init__(self, label: str, kinks: tuple[float, ...] | None = ()) -> None:
        self._label = label
        self._kinks = kinks
        # If it is a staircase, every weight is a whole number divided by this.
        self._jumps = 0.0
        # What a pickle makes it from: a kind of `_saving.values`, and its arguments.
        self._origin: tuple[Any, ...] = ("ease", label)

    def at(self, t: float) -> float:
        """The frame loop's entry, which trusts that 0 <= t <= 1.

        Once compiled it is a C method, so plain modules call the curve itself.
        """
        raise TypeError("a bare Curve has no shape; make one with ease.get()")

    def __call__(self, t: float) -> float:
        """The weight at progress `t`, which is clamped to 0..1."""
        if type(t) is not float:
            t = real(t, "the progress")
        if t != t:
            raise ValueError("the progress must be a number from 0 to 1, not nan")
        return self.at(0.0 if t <= 0.0 else 1.0 if t > 1.0 else t)

    @property
    def kinks(self) -> tuple[float, ...] | None:
        """Where the curve or its slope jumps or is singular, in order. None if unknown."""
        return self._kinks

    def __reduce__(self) -> Any:
        return saving("format").call(*self._origin)

    def __copy__(self) -> Curve:
        return self

    def __deepcopy__(self, memo: object) -> Curve:
        return self

    def __repr__(self) -> str:
        return f"<ease {self._label}>"


def made_by(curve: Curve, *origin: Any) -> Curve:
    """Notes how to make a new curve again."""
    curve._origin = origin
    return curve


class Function(Curve):
    """A user's function, with each result checked."""

    __slots__ = ("_function",)

    def __init__(self, function: Callable[[float], float], label: str = "") -> None:
        label = label or str(getattr(function, "__name__", None) or brief(function))
        Curve.__init__(self, label, None)
        self._function = function
        self._origin = ("ease", function)

    def __deepcopy__(self, memo: Any) -> Any:
        """A method follows its object."""
        return saving("values").deep_copy(self, memo)

    def at(self, t: float) -> float:
        weight = self._function(t)
        if type(weight) is not float:
            weight = real(weight, "the result of the ease " + self._label)
        if math.isfinite(weight):
            return weight
        raise ValueError(f"the ease {self._label} gave {weight} at t={t}; expected a finite number")
