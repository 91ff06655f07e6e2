"""The type of every interpolator, and the straight blend that most of them are."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tweenery._checks import callback
from tweenery._errors import brief
from tweenery._lazy import saving
from tweenery.registry._given import given_form
from tweenery.registry._kinds import kind_of
from tweenery.registry._nested import nested_kind
from tweenery.registry._values import OPAQUE, Form, ValueType, plain_number

# From 2**52 on, a float has no fraction left to round.
_HUGE_SQUARED = 2.0**104


def lerp(a: float, b: float, weight: float) -> float:
    return a + (b - a) * weight


def needs_integers(a: Form, b: Form) -> bool:
    """Whether two numbers are integers that `lerp` would blur, and `Mix.blend` does not."""
    return type(a) is int and type(b) is int and (a.bit_length() > 52 or b.bit_length() > 52)


def _huge_lane(integer: bool, a: Any, b: Any, weight: Any, blurred: float) -> Any:
    """Blends integers as integers, rounding half away from zero."""
    if not integer and (type(a) is not int or type(b) is not int):
        return blurred
    above, below = weight.as_integer_ratio()
    scaled = int(a) * below + (int(b) - int(a)) * above
    size = (2 * abs(scaled) + below) // (2 * below)
    return size if scaled > 0 else -size


def whole_form(kind: ValueType, given: Any, like: Form) -> Form:
    """As `given_form`, with the lanes that `given` leaves out taken from `like`."""
    form = given_form(kind, given, like)
    is_whole = kind.scalar or kind.opaque or len(form) == kind.size
    return form if is_whole else form + like[len(form) :]


class Mix:
    """An interpolator. Call it with `(a, b, weight)`; the weight may lie outside 0 to 1."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.is_builtin = True

    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        """The type under which it blends from `a`, a value of `kind`, to `b`."""
        if kind is None or kind.opaque:
            raise TypeError(f"mix.{self.name} blends numbers, not {type(a).__name__} {brief(a)}")
        return kind

    def blend(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        if kind.scalar:
            x = self.blend_lane(a, b, weight)
            return x if x * x < _HUGE_SQUARED else _huge_lane(kind.integer[0], a, b, weight, x)
        if 2 <= kind.size <= 4:  # Vectors are spared the list.
            x, y = self.blend_lane(a[0], b[0], weight), self.blend_lane(a[1], b[1], weight)
            if kind.size == 2:
                if x * x + y * y < _HUGE_SQUARED:
                    return x, y
            else:
                z = self.blend_lane(a[2], b[2], weight)
                w = 0.0 if kind.size == 3 else self.blend_lane(a[3], b[3], weight)
                if x * x + y * y + z * z + w * w < _HUGE_SQUARED:
                    if kind.size == 3:
                        return x, y, z
                    return x, y, z, w
        lanes = []
        for index in range(kind.size):
            x = self.blend_lane(a[index], b[index], weight)
            if x * x < _HUGE_SQUARED:
                lanes.append(x)
            else:
                lanes.append(_huge_lane(kind.integer[index], a[index], b[index], weight, x))
        return tuple(lanes)

    def blend_lane(self, a: float, b: float, weight: float) -> float:
        return a + (b - a) * weight

    def between(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        """As `blend`, but exact at both ends."""
        if weight == 1.0:
            return b
        return a if weight == 0.0 else self.blend(kind, a, b, weight)

    def __call__(self, a: Any, b: Any, weight: float) -> Any:
        kind = self.fit(kind_of(a) or nested_kind(a), a, b)
        start = kind.unpack(a)
        end = whole_form(kind, b, start)
        return kind.pack(self.between(kind, start, end, plain_number(weight)))

    def __reduce__(self) -> Any:
        return saving("values").reduce(self)

    def __deepcopy__(self, memo: Any) -> Any:
        return self if self.is_builtin else saving("values").deep_copy(self, memo)

    def __repr__(self) -> str:
        return f"mix.{self.name}"


class Custom(Mix):
    """A user's interpolator, which sees the property's own values."""

    def __init__(self, function: Callable[[Any, Any, float], Any]) -> None:
        Mix.__init__(self, str(getattr(function, "__name__", "custom")))
        self.is_builtin = False
        self.function = function

    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        return OPAQUE if kind is None else kind

    def blend(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        result = self.function(kind.pack(a), kind.pack(b), weight)
        return whole_form(kind, result, a)


def as_mix(given: object) -> Mix:
    if isinstance(given, Mix):
        return given
    if not callable(given):
        raise TypeError(
            "mix must be an interpolator (a, b, weight), such as tweenery.mix.color,"
            f" or a mapping of property to one, not {brief(given)}"
        )
    return Custom(callback("mix", given, 3))
