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
from tweenery._lazy import saving
from tweenery.registry._found import Found, FoundInt

Form = Any
Role = Literal["number", "vector", "color", "rect", "quaternion", "opaque"]
Bounds = float | Sequence[float | None] | None

INFINITY = float("inf")
# From 2**52 on, a float has no fraction left to round.
HUGE_SQUARED = 2.0**104


def _lerp(a: Any, b: Any, weight: float) -> float:
    # Compiled, an int gets to a double without a float object only by way of a C integer.
    if type(a) is int and type(b) is int and -1_000_000_000 < a < 1_000_000_000:
        if -1_000_000_000 < b < 1_000_000_000:
            first: int = a
            last: int = b
            return first + (last - first) * weight
    low: float = a
    high: float = b
    return low + (high - low) * weight


def nearest_integer(number: float) -> int:
    """Rounds half away from zero."""
    if not -1e18 < number < 1e18:
        return int(number)
    whole = int(number)  # Compiled, it is a C integer, which is far quicker.
    rest = number - whole
    if rest >= 0.5:
        whole += 1
    elif rest <= -0.5:
        whole -= 1
    return whole


class Exact(float):
    """The form of a number that a float cannot hold. It keeps the number, to end on it."""

    source: Any

    def __reduce__(self) -> Any:
        return saving("format").call("exact", float(self), self.source)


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
        self._is_indexed = split is None and self.keys in ((0, 1), (0, 1, 2))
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
        self._all_integer, self._any_integer = all(self.integer), any(self.integer)
        self._variants: dict[object, ValueType] = {}
        # `reader(given, like)` takes the place of the usual way to read an end.
        self.reader: Any = None
        # For a dict or a list of values: see `_nested`.
        self.shape: Any = None
        # The type of each lane, where one is a Decimal or a Fraction.
        self.lane_kinds: Any = None
        # A value to which adding a tuple of lanes is quicker than `build`.
        self.origin: Any = None

    def unpack(self, value: Any) -> Form:
        """The form of a value of this type."""
        if self.opaque:
            return value
        if self.split is not None:
            value = self.split(value)
        if self.scalar:
            return plain_number(value)
        if not self._is_indexed or type(value) is list or len(value) != self.size:
            lanes = tuple(value)
        elif self.size == 2:  # Iterating over a host's vector takes several times as long.
            lanes = (value[0], value[1])
        else:
            lanes = (value[0], value[1], value[2])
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
        if self.size == 2:  # Vectors and colours are spared the list.
            x, y = form
            return self.limit_lane(x, 0), self.limit_lane(y, 1)
        if 3 <= self.size <= 4:
            x, y = self.limit_lane(form[0], 0), self.limit_lane(form[1], 1)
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
                amount = number = self.low[index] + 0 * abs(number)
            elif number > self.high[index]:
                amount = number = self.high[index] + 0 * abs(number)
        is_whole = type(number) is int or type(number) is FoundInt
        if (self._all_integer or self.integer[index]) and not is_whole:
            return nearest_integer(amount)
        return number

    def value_between(self, a: Form, b: Form, weight: float) -> Any:
        """`pack` of a straight blend of up to four lanes, with no form made on the way.

        None if a number is so large that `Mix.blend` must keep it exact.
        """
        if self.scalar:
            x = _lerp(a, b, weight)
            return self.build_from(self._lane_of(x, 0)) if x * x < HUGE_SQUARED else None
        start, end = a, b
        x, y = _lerp(start[0], end[0], weight), _lerp(start[1], end[1], weight)
        z = _lerp(start[2], end[2], weight) if self.size > 2 else 0.0
        w = _lerp(start[3], end[3], weight) if self.size > 3 else 0.0
        if not x * x + y * y + z * z + w * w < HUGE_SQUARED:
            return None
        lanes: tuple[Any, ...]
        if self.size == 2:
            lanes = (self._lane_of(x, 0), self._lane_of(y, 1))
        elif self.size == 3:
            lanes = (self._lane_of(x, 0), self._lane_of(y, 1), self._lane_of(z, 2))
        else:
            first, second = self._lane_of(x, 0), self._lane_of(y, 1)
            lanes = (first, second, self._lane_of(z, 2), self._lane_of(w, 3))
        if self.build is None:
            return lanes
        return self.build(*lanes) if self.origin is None else self.origin + lanes

    def _lane_of(self, number: float, index: int) -> Any:
        if self._floor <= number <= self._ceiling:
            if self._all_integer:
                return nearest_integer(number)
            if not self._any_integer:
                return number
        return self.limit_lane(number, index)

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
            other = self._variants[key] = ValueType(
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
            other.reader, other.shape, other.lane_kinds = self.reader, self.shape, self.lane_kinds
        return self._variants[key]

    def part(self, lanes: int | tuple[int, ...]) -> ValueType:
        """The type of one lane, or of a tuple of several."""
        if self.lane_kinds is not None and isinstance(lanes, int):
            exact: ValueType = self.lane_kinds[lanes]
            return exact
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
        spelling = "".join(self.names)
        is_vector = "xyzw".startswith(spelling) or "rgba".startswith(spelling)
        if is_vector and self.role != "quaternion":
            for letters in ("xyzw", "rgba"):
                if name in tuple(letters[: self.size]):
                    return letters.index(str(name))
        return None

    def __repr__(self) -> str:
        return f"<value type {self.name}>"


NUMBER = ValueType("number", 1, role="number")
OPAQUE = ValueType("object", 1, role="opaque")
