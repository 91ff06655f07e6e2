# cython: boundscheck=False, wraparound=False, initializedcheck=False, nonecheck=False
# cython: cdivision=True
"""Loops over whole arrays of doubles, for the call."""

from __future__ import annotations

from array import array
from typing import Any


def zeros(size: int) -> array[float]:
    return array("d", [0.0]) * size


def extremes(values: Any) -> tuple[float, float]:
    """The least and the greatest value. Both are NaN if any value is, and 0 if there is none."""
    if not len(values):
        return 0.0, 0.0
    least = greatest = values[0]
    for index in range(len(values)):
        value = values[index]
        if value != value:
            return value, value
        least = value if value < least else least
        greatest = value if value > greatest else greatest
    return least, greatest


def crosses(low: Any, high: Any) -> bool:
    """Whether a low value is above its high one. Either may be one value for all."""
    low_step, high_step = len(low) > 1, len(high) > 1
    for index in range(max(len(low), len(high)) if len(low) and len(high) else 0):
        if low[index * low_step] > high[index * high_step]:
            return True
    return False


def raise_to_zero(values: Any) -> None:
    for index in range(len(values)):
        if values[index] < 0.0:
            values[index] = 0.0


def widened(numbers: Any) -> array[float]:
    """Any type of number as doubles. `array("d", numbers)` would box each of them."""
    # Each name has a C type. Left to choose one itself, Cython would import NumPy.
    code = numbers.typecode
    if code == "f":
        singles = numbers
        return _as_doubles(singles)
    if code == "b":
        int8 = numbers
        return _as_doubles(int8)
    if code == "B":
        uint8 = numbers
        return _as_doubles(uint8)
    if code == "h":
        int16 = numbers
        return _as_doubles(int16)
    if code == "H":
        uint16 = numbers
        return _as_doubles(uint16)
    if code == "i":
        int32 = numbers
        return _as_doubles(int32)
    if code == "I":
        uint32 = numbers
        return _as_doubles(uint32)
    if code == "q":
        int64 = numbers
        return _as_doubles(int64)
    uint64 = numbers
    return _as_doubles(uint64)


def _as_doubles(numbers: Any) -> array[float]:
    result = zeros(len(numbers))
    doubles = result
    for index in range(len(numbers)):
        doubles[index] = numbers[index]
    return result


def repeated(values: Any, run: int, times: int) -> array[float]:
    """Each `run` of values, `times` over."""
    result = zeros(len(values) * times)
    copies = result
    filled = 0
    for group in range(len(values) // run):
        for _ in range(times):
            for index in range(group * run, group * run + run):
                copies[filled] = values[index]
                filled += 1
    return result
