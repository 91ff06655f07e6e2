"""The ends of a track as the caller gave them, for what can only be settled at its start."""

from __future__ import annotations

from typing import Any, Final

from tweenery.mix._base import Mix
from tweenery.mix._special import fraction_of, multiply, normalized
from tweenery.registry._given import given_form, offset_lanes
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import Form, ValueType, is_number, plain_number

# A factor and a delta, either of which may be None.
Adjustment = tuple[Any, Any] | None


class Current:
    """The type of `CURRENT`."""

    def __repr__(self) -> str:
        return "CURRENT"

    def __reduce__(self) -> str:
        return "CURRENT"


CURRENT: Final = Current()
"""As a start or an end: the value that the property has when the tween starts."""


def snapshot(value: Any) -> Any:
    """A copy that the caller's later changes do not reach."""
    if type(value) is list:
        return [snapshot(each) for each in value]
    kind = kind_of(value)
    if kind is None or kind.scalar or isinstance(value, tuple):
        return value
    return kind.pack(kind.unpack(value))


class Recipe:
    def __init__(self, start: Any, end: Any, mix: Mix | None) -> None:
        self.start = snapshot(start)
        self.end = snapshot(end)
        self.mix = mix
        # The binding before any interpolator was fitted to it.
        self.binding: Any = None
        self.start_adjustment: Adjustment = None
        self.end_adjustment: Adjustment = None


def adjusted(kind: ValueType, form: Form, adjustment: Adjustment) -> Form:
    """factor * form + delta. A quaternion's factor scales its turn, and its delta adds one."""
    if adjustment is None:
        return form
    factor, delta = adjustment
    if kind.opaque:
        raise TypeError("factor and delta need a value that is made of numbers")
    if kind.role == "quaternion":
        if factor is not None:
            form = fraction_of(normalized(form), plain_number(factor))
        return form if delta is None else multiply(form, normalized(given_form(kind, delta, form)))
    factors = _per_lane(kind, 1 if factor is None else factor, 1)
    deltas = _per_lane(kind, 0 if delta is None else delta, 0)
    lanes = zip(factors, kind.lanes_of(form), deltas, strict=True)
    return kind.form_of([plain_number(times * lane + plus) for times, lane, plus in lanes])


def _per_lane(kind: ValueType, given: Any, neutral: int) -> tuple[Any, ...]:
    if is_number(given):
        return (plain_number(given),) * kind.size
    return kind.lanes_of(offset_lanes(kind, given, neutral))
