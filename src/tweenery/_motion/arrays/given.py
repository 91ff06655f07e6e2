"""Copies what the caller gave into flat doubles, checks them, and spreads them over a shape."""

from __future__ import annotations

import math
from array import array
from collections.abc import Sized
from itertools import chain
from typing import Any

from tweenery._checks import finite
from tweenery._errors import brief
from tweenery._lazy import saving
from tweenery._motion.arrays.bulk import crosses, extremes, raise_to_zero, repeated, widened
from tweenery._motion.arrays.memory import type_code
from tweenery.ease._checks import is_row
from tweenery.registry._values import is_number, nearest_integer, plain_number

Shape = tuple[int, ...]

# The difference of two values must be finite too.
_LARGEST = 1e300
_LARGEST_FLOAT32 = 3.4028234663852886e38
_EXACT_IN_A_DOUBLE = 2.0**53


class Plane:
    """A value for each item of a buffer."""

    def __init__(self, values: Any, largest: float, exact: list[int] | None) -> None:
        self.values = values
        # The greatest magnitude among them.
        self.largest = largest
        # The same as signed 64-bit integers, if doubles are too coarse for them.
        self.exact = exact

    def __reduce__(self) -> Any:
        values = array("d", self.values.tobytes())
        return saving("format").call("plane", values, self.largest, self.exact)

    def __deepcopy__(self, memo: object) -> Plane:
        return self


def moved_plane(plane: Plane, offset: Any) -> Plane:
    """`offset` is pairs of an item and an amount."""
    values, largest = array("d", plane.values.tobytes()), plane.largest
    exact = None if plane.exact is None else plane.exact[:]
    for item, amount in offset:
        values[item] += amount
        largest = max(largest, abs(values[item]))
        if exact is not None:
            exact[item] = _as_int64(exact[item] + round(amount), "q")
    return Plane(values, largest, exact)


def plane_of(name: str, given: Any, shape: Shape, code: str) -> Plane:
    """`given` for each item of a buffer with that shape and type."""
    numbers, own = _flatten(name, given, shape)
    # As in NumPy, the last axes are matched. Only if they do not is it one value per row.
    padded = _matched(name, own, shape, (True, False))
    values = _doubles(name, numbers)
    largest = _check_range(name, values, _LARGEST_FLOAT32 if code == "f" else _LARGEST)
    exact = None
    if code in "qQ" and largest >= _EXACT_IN_A_DOUBLE:
        bits = [_as_int64(number, code) for number in numbers]
        exact = [bits[int(at)] for at in _spread(array("d", range(len(bits))), padded, shape)]
    return Plane(_spread(values, padded, shape), largest, exact)


class Limits:
    """Bounds. Each side is one number for all items, or one for each."""

    def __init__(self, low: array[float], high: array[float]) -> None:
        self.low, self.high = low, high

    def __reduce__(self) -> Any:
        return saving("format").call("limits", self.low, self.high)

    def __deepcopy__(self, memo: object) -> Limits:
        return self


def limits_of(given: Any, shape: Shape) -> Limits | None:
    if given is None:
        return None
    if not isinstance(given, (tuple, list)) or len(given) != 2:
        raise TypeError(f"bounds must be a pair (low, high), not {brief(given)}")
    low, high = _side(given[0], -math.inf, shape), _side(given[1], math.inf, shape)
    if crosses(low, high):
        raise ValueError(f"the bounds leave no room: {brief(given)}; give the lower one first")
    return Limits(low, high)


def _side(given: Any, unbounded: float, shape: Shape) -> array[float]:
    """None, or an infinity, leaves a side or one of its lanes open."""
    if type(given) in (tuple, list):
        given = [unbounded if each is None else each for each in given]
    numbers, own = _flatten("a bound", unbounded if given is None else given, shape)
    padded = _matched("a bound", own, shape, (True, False))
    values = _doubles("a bound", numbers)
    for extreme in extremes(values):
        if extreme != unbounded:
            finite("a bound", extreme)
    return values if len(values) == 1 else _spread(values, padded, shape)


def detached(given: Any) -> Any:
    """An option as its handle keeps it: with a list for a buffer that could not be copied."""
    if type(given) is tuple:
        return tuple(map(detached, given))
    if isinstance(given, array | bytes | bytearray) or hasattr(given, "__array_interface__"):
        return given
    try:
        view = memoryview(given)
    except TypeError:
        return given
    with view:
        code: Any = type_code(view)
        if code is None or not view.nbytes:
            return given
        return memoryview(view.tobytes()).cast(code, view.shape or ()).tolist()


def times_of(shape: Shape, **given: Any) -> tuple[int, list[array[float]]]:
    """How many rows have times of their own, and each of `given`: one number, or one per row."""
    read = []
    depth = 0
    for name, times in given.items():
        numbers, own = _flatten(name, times, shape)
        padded = _matched(name, own, shape, (False,))
        values = _doubles(name, numbers)
        least, greatest = extremes(values)
        least, greatest = max(finite(name, least), 0.0), max(finite(name, greatest), 0.0)
        if least == greatest or 0 in shape:
            read.append((array("d", [least]), padded))
            continue
        raise_to_zero(values)
        read.append((values, padded))
        depth = max(depth, *[axis + 1 for axis, size in enumerate(padded) if size > 1])
    rows = shape[:depth]
    return math.prod(rows), [
        values if len(values) == 1 else _spread(values, padded[:depth], rows)
        for values, padded in read
    ]


def _flatten(name: str, given: Any, shape: Shape) -> tuple[Any, Shape]:
    """A copy of its numbers in row-major order, and its shape."""
    try:
        view = memoryview(given)
    except (TypeError, ValueError):
        return _flatten_nested(name, given, shape)
    with view:
        own = view.shape or ()
        if view.nbytes > view.itemsize * max(math.prod(shape), 1) and 0 not in shape:
            raise _wrong_shape(name, own, shape)
        code = type_code(view)
        if code is not None:
            return array(code, view.tobytes()), own
    return _flatten_nested(name, given.tolist() if hasattr(given, "tolist") else given, shape)


def _flatten_nested(name: str, given: Any, shape: Shape) -> tuple[list[Any], Shape]:
    level = [given]
    own: Shape = ()
    while level and _is_sequence(level[0]):
        own += (len(level[0]),)
        if not all([_is_sequence(row) and len(row) == own[-1] for row in level]):
            raise ValueError(f"the rows of {name} differ in length; each must have {own[-1]}")
        if len(own) > len(shape) or own[-1] > max(1, *shape):
            raise _wrong_shape(name, own, shape)
        level = list(chain.from_iterable(level))
    if set(map(type, level)) <= {int, float}:
        return level, own
    return [_number(name, item) for item in level], own


def _is_sequence(given: Any) -> bool:
    return type(given) in (tuple, list) or (is_row(given) and isinstance(given, Sized))


def _number(name: str, item: Any) -> Any:
    if type(item) is int:
        return item
    if not is_number(item):
        raise TypeError(
            f"{name} must be a number, or an array or list of numbers;"
            f" found {type(item).__name__} {brief(item)}"
        )
    return plain_number(item) if math.isfinite(item) else float(item)


def _doubles(name: str, numbers: Any) -> array[float]:
    if isinstance(numbers, array):
        return numbers if numbers.typecode == "d" else widened(numbers)
    try:
        return array("d", numbers)
    except OverflowError:
        raise ValueError(f"{name} holds a number that is too large for a float") from None


def _check_range(name: str, values: array[float], limit: float) -> float:
    """Returns the largest magnitude."""
    least, greatest = extremes(values)
    if -limit <= least and greatest <= limit:
        return max(-least, greatest)
    index = next(at for at, value in enumerate(values) if not abs(value) <= limit)
    where = f" at flat index {index}" if len(values) > 1 else ""
    raise ValueError(
        f"{name} must hold finite numbers up to {limit:.2g}, but has {values[index]}{where}"
    )


def _as_int64(number: Any, code: str) -> int:
    whole: int = number if type(number) is int else nearest_integer(number)
    lowest = -(2**63) if code == "q" else 0
    whole = min(max(whole, lowest), lowest + 2**64 - 1)
    return whole if whole < 2**63 else whole - 2**64


def _matched(name: str, own: Shape, shape: Shape, at_ends: tuple[bool, ...]) -> Shape:
    """`own` with axes of 1 added, so that it matches the end of `shape`, or else its start."""
    missing = (1,) * (len(shape) - len(own))
    for at_end in at_ends if len(own) <= len(shape) else ():
        padded = missing + own if at_end else own + missing
        if all([size in (1, wanted) for size, wanted in zip(padded, shape, strict=True)]):
            return padded
    raise _wrong_shape(name, own, shape)


def _wrong_shape(name: str, own: Shape, shape: Shape) -> ValueError:
    choices = ["one number"]
    if shape:
        choices.append(f"one per row {shape[:1]}")
    if len(shape) > 1:
        if name not in ("delay", "duration"):
            choices.append(f"one row {shape[1:]}")
        choices.append(f"one per item {shape}")
    return ValueError(
        f"{name} has the shape {own}, but the buffer has {shape}; give {', or '.join(choices)}"
    )


def _spread(values: array[float], own: Shape, shape: Shape) -> array[float]:
    if 0 in shape:
        return array("d")
    run = 1
    for size, wanted in zip(reversed(own), reversed(shape), strict=True):
        if size != wanted:
            values = repeated(values, run, wanted)
        run *= wanted
    return values
