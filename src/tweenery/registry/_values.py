"""How a value is taken apart into numbers and put together again.

Inside the engine every value travels as a *form*: a bare number, or a tuple of
numbers called lanes. Forms are immutable, so taking one is also taking a copy.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from numbers import Complex, Number, Real
from typing import Any, Literal

from tweenery._errors import brief
from tweenery.registry._found import Found, FoundInt

Form = Any
Role = Literal["number", "vector", "color", "rect", "quaternion", "opaque"]
Bounds = float | Sequence[float | None] | None

INFINITY = float("inf")


def nearest_integer(number: float) -> int:
    """Rounds half away from zero."""
    whole = math.trunc(number)
    if abs(number - whole) >= 0.5:
        whole += 1 if number > 0 else -1
    return int(whole)


class Exact(float):
    """The form of a number that a float cannot hold. It keeps the number, to end on it."""

    source: Any


def plain_number(value: Any) -> Any:
    """A finite int or float, from any real number but a bool."""
    if type(value) is float and math.isfinite(value):
        return value
    if type(value) is int and -1_000_000_000 < value < 1_000_000_000:
        return value  # Comparing it with the float below is far slower.
    if type(value) is not int and type(value) is not Exact and not isinstance(value, Found):
        if not is_number(value):
            relative = isinstance(value, str) and value.strip()[:2] in ("+=", "-=")
            hint = "; for an offset, use tweenery.by" if relative else ""
            raise TypeError(f"expected a number, not {type(value).__name__} {brief(value)}{hint}")
        value = int(value) if hasattr(type(value), "__index__") else float(value)
    if not -1.7e308 < value < 1.7e308:
        raise ValueError(f"expected a finite number, not {brief(value)}")
    return value


def is_number(value: object) -> bool:
    if type(value) is float or type(value) is int:
        return True
    if isinstance(value, (bool, Enum)):
        return False
    # Decimal is a Number that claims to be neither.
    return isinstance(value, Real) or (isinstance(value, Number) and not isinstance(value, Complex))


def _per_lane(setting: Any, size: int, default: object) -> tuple[Any, ...]:
    settings = tuple(setting) if isinstance(setting, (tuple, list)) else (setting,) * size
    if len(settings) != size:
        raise ValueError(f"expected one setting or {size}, one for each lane, not {setting!r}")
    return tuple([default if each is None else each for each in settings])


class ValueType:
    """Describes one type of value. `register_value` makes these from the same arguments."""

    def __init__(
        self,
        name: str,
        lanes: int | str | Sequence[str],
        *,
        split: Callable[[Any], Any] | None = None,
        build: Callable[..., Any] | None = None,
        role: Role = "vector",
        integer: bool | Sequence[bool] = False,
        low: Bounds = None,
        high: Bounds = None,
        keys: Sequence[Any] | None = None,
        views: Mapping[str, int | tuple[int, ...]] | None = None,
        required: int | None = None,
        parse: Callable[[Any], Any] | None = None,
        css: bool = False,
        markup: str | None = None,
    ) -> None:
        if role not in ("number", "vector", "color", "rect", "quaternion", "opaque"):
            raise ValueError(f"role must be 'vector', 'color', 'rect' or 'quaternion': {role!r}")
        if isinstance(lanes, int):
            self.names: tuple[str, ...] = ()
            self.size = lanes
        else:
            self.names = tuple(lanes.split() if isinstance(lanes, str) else lanes)
            self.size = len(self.names)
        self.name = name
        self.role = role
        self.scalar = role == "number"
        self.opaque = role == "opaque"
        self.split = split
        self.build = build
        # Turns a host's own spellings of an end, such as "50%", into numbers.
        self.parse = parse
        # As a colour, it blends premultiplied, and text that states no alpha is opaque.
        self.css = css
        # For text: the language that its host reads it in. See `mix._typing.DIALECTS`.
        self.markup = markup
        self.keys = None if keys is None else tuple(keys)
        self.views = dict(views or {})
        # An RGB value for an RGBA property leaves the alpha to others.
        self.required = required or (3 if role == "color" else self.size)
        self.integer: tuple[bool, ...] = _per_lane(integer, self.size, False)
        self.low: tuple[float, ...] = _per_lane(low, self.size, -INFINITY)
        self.high: tuple[float, ...] = _per_lane(high, self.size, INFINITY)
        unbounded = self.low.count(-INFINITY) + self.high.count(INFINITY) == 2 * self.size
        self.limited = any(self.integer) or not unbounded
        # What lies between these is within the range of every lane.
        self._floor = max(self.low, default=0.0)
        self._ceiling = min(self.high, default=0.0)
        self._variants: dict[object, ValueType] = {}

    def unpack(self, value: Any) -> Form:
        """The form of a value of this type."""
        if self.opaque:
            return value
        if self.split is not None:
            value = self.split(value)
        if self.scalar:
            return plain_number(value)
        lanes = tuple(value)
        for lane in lanes:
            if plain_number(lane) is not lane:
                lanes = tuple([plain_number(each) for each in lanes])
                break
        if len(lanes) != self.size:
            raise ValueError(f"expected {self.size} numbers, not {len(lanes)}: {brief(value)}")
        return lanes

    def pack(self, form: Form) -> Any:
        """A fresh value, rounded and clamped as this type needs."""
        return self.build_from(self.limit(form) if self.limited else form)

    def build_from(self, form: Form) -> Any:
        build = self.build
        if build is None:
            return form
        return build(form) if self.scalar else build(*form)

    def limit(self, form: Form) -> Form:
        if self.scalar:
            return self.limit_lane(form, 0)
        if 2 <= self.size <= 4:  # Vectors and colours are spared the list.
            x, y = self.limit_lane(form[0], 0), self.limit_lane(form[1], 1)
            if self.size == 2:
                return x, y
            z = self.limit_lane(form[2], 2)
            return (x, y, z) if self.size == 3 else (x, y, z, self.limit_lane(form[3], 3))
        lanes = []
        for index in range(self.size):
            lanes.append(self.limit_lane(form[index], index))
        return tuple(lanes)

    def limit_lane(self, number: Any, index: int) -> Any:
        amount: float = number
        if not self._floor < amount < self._ceiling:
            if number < self.low[index]:
                amount = number = self.low[index] + 0 * number
            elif number > self.high[index]:
                amount = number = self.high[index] + 0 * number
        if self.integer[index] and type(number) is not int and type(number) is not FoundInt:
            return nearest_integer(amount)
        return number

    def assign(self, value: Any, index: int, number: Any) -> None:
        """Changes one lane of a mutable value in place."""
        key = self.keys[index]  # type: ignore[index]
        if type(key) is str:
            setattr(value, key, number)
        else:
            value[key] = number

    def lanes_of(self, form: Form) -> tuple[Any, ...]:
        return (form,) if self.scalar else form

    def form_of(self, lanes: Any) -> Form:
        return lanes[0] if self.scalar else tuple(lanes)

    def add(self, form: Form, other: Form, times: float) -> Form:
        """`form + times * other`, lane by lane."""
        if self.scalar:
            return form + times * other
        lanes = []
        for index in range(self.size):
            lanes.append(form[index] + times * other[index])
        return tuple(lanes)

    def variant(
        self,
        role: Role | None = None,
        integer: bool | tuple[bool, ...] | None = None,
        low: Any = None,
        high: Any = None,
    ) -> ValueType:
        """This type under the stricter rules of one field or interpolator."""
        key = (role, integer, low, high)
        if key not in self._variants:
            self._variants[key] = ValueType(
                self.name,
                self.names or self.size,
                split=self.split,
                build=self.build,
                role=role or self.role,
                integer=self.integer if integer is None else integer,
                low=self.low if low is None else low,
                high=self.high if high is None else high,
                keys=self.keys,
                views=self.views,
                required=None if role else self.required,
                parse=self.parse,
                css=self.css,
                markup=self.markup,
            )
        return self._variants[key]

    def part(self, lanes: int | tuple[int, ...]) -> ValueType:
        """The type of one lane, or of a tuple of several."""
        if lanes not in self._variants:
            chosen = (lanes,) if isinstance(lanes, int) else lanes
            self._variants[lanes] = ValueType(
                "number" if isinstance(lanes, int) else "tuple",
                len(chosen),
                role="number" if isinstance(lanes, int) else "vector",
                integer=[self.integer[lane] for lane in chosen],
                low=[self.low[lane] for lane in chosen],
                high=[self.high[lane] for lane in chosen],
            )
        return self._variants[lanes]

    def lane(self, name: object) -> int | None:
        """The index that a lane's name or position stands for."""
        if type(name) is int:
            return name % self.size if -self.size <= name < self.size else None
        if name in self.names:
            return self.names.index(name)
        # Vectors and colours answer to each other's lane names. Other records do not.
        if self.role != "quaternion" and "".join(self.names) in "xyzw rgba":
            for letters in ("xyzw", "rgba"):
                if name in tuple(letters[: self.size]):
                    return letters.index(str(name))
        return None

    def __repr__(self) -> str:
        return f"<value type {self.name}>"


NUMBER = ValueType("number", 1, role="number")
OPAQUE = ValueType("object", 1, role="opaque")
