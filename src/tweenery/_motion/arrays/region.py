# cython: boundscheck=False, wraparound=False, initializedcheck=False, nonecheck=False
# cython: cdivision=True
"""Where each item of a buffer lies in memory, and which of them another buffer shares."""

from __future__ import annotations

import math
from array import array
from typing import Any

# Buffers are filed by the pages that they lie on, so that only neighbours are compared.
_PAGE_BITS = 14


class Region:
    """Places are counted in bytes from `low`, the lowest address."""

    def _init_layout(self, pin: Any) -> None:
        self.code: str = pin.code
        self.shape: tuple[int, ...] = pin.shape
        self.size = math.prod(pin.shape)
        self.width = pin.view.itemsize
        self.whereabouts = (pin.address, pin.shape, pin.strides)
        axes = _merged(pin.shape, pin.strides) if self.size else []
        # The first item's place.
        self.origin = sum([(1 - count) * stride for count, stride in axes if stride < 0])
        self.low: int = pin.address - self.origin
        self.aligned = not any([n % self.width for n in (self.low, *[s for _, s in axes])])
        # Items are `step` apart, unless that takes several axes; then they are listed.
        self.step = axes[0][1] if axes else self.width
        self.listed = len(axes) > 1
        self.places: Any = array("q", [self.origin]) * (self.size if self.listed else 1)
        self.span = self.width if self.size else 0
        nested: list[int] = []
        for stride, count in sorted([(abs(stride), count) for count, stride in axes]):
            if stride < self.span:
                raise ValueError(
                    "the buffer's items overlap or interleave, as in a broadcast view;"
                    " animate a copy, or the array that it is a view of"
                )
            self.span += (count - 1) * stride
            nested = [stride, count, *nested]
        # The stride and the count of each axis, widest first.
        self.nesting: Any = array("q", nested)
        if self.listed:
            self._list_places(axes)

    def _list_places(self, axes: list[tuple[int, int]]) -> None:
        filled = 1
        for count, stride in reversed(axes):
            for item in range(filled, filled * count):
                self.places[item] = self.places[item - filled] + stride
            filled *= count

    def pages(self) -> list[tuple[str, int]]:
        first, last = self.low >> _PAGE_BITS, (self.low + self.span - 1) >> _PAGE_BITS
        return [("page", page) for page in range(first, last + 1)] if self.size else []

    def is_same(self, other: Region) -> bool:
        return self.whereabouts == other.whereabouts and self.code == other.code

    def touches(self, other: Region) -> bool:
        if self.low >= other.low + other.span or other.low >= self.low + self.span:
            return False
        return self.is_same(other) or self.mark_shared(other, bytearray(self.size)) > 0

    def items_in(self, other: Region) -> Any:
        """The items of `other` that it covers, as an int with a byte for each. -1 is all."""
        marks = bytearray(other.size)
        if self.is_same(other) or other.mark_shared(self, marks) == other.size:
            return -1
        return int.from_bytes(marks, "little")

    def items_at(self, index: Any) -> tuple[int, int] | None:
        """The first item and the count of what an index gives. None stands for all of it."""
        indices = () if index is None else index if type(index) is tuple else (index,)
        first, count = 0, self.size
        if len(indices) > len(self.shape) or not count:
            return None
        for axis in range(len(indices)):
            at, length = indices[axis], self.shape[axis]
            if type(at) is not int or not -length <= at < length:
                return None
            count //= length
            first += at % length * count
        return first, count

    def mark_shared(self, other: Region, marks: Any) -> int:
        """Marks the items that share a byte with `other`. Returns how many marks are new."""
        shift = self.low - other.low
        added = 0
        for item in range(self.size):
            place = self.places[item] if self.listed else self.origin + item * self.step
            if not marks[item] and other._touches(place + shift, self.width):
                marks[item] = 1
                added += 1
        return added

    def _touches(self, place: int, width: int) -> bool:
        # Find the last item that starts within these bytes or before them.
        beyond = place + width - 1
        if beyond < 0:
            return False
        for axis in range(len(self.nesting) // 2):
            stride = self.nesting[2 * axis]
            beyond -= stride * min(beyond // stride, self.nesting[2 * axis + 1] - 1)
        return bool(beyond < self.width + width - 1)


def _merged(shape: tuple[int, ...], strides: tuple[int, ...]) -> list[tuple[int, int]]:
    """The count and the stride of as few axes as walk the same items in the same order."""
    axes: list[tuple[int, int]] = []
    for count, stride in zip(shape, strides, strict=True):
        if count > 1:
            outer = axes.pop()[0] if axes and axes[len(axes) - 1][1] == count * stride else 1
            axes.append((outer * count, stride))
    return axes


def region_of(pin: Any) -> Region:
    region = Region.__new__(Region)
    region._init_layout(pin)
    return region
