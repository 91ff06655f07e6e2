# cython: boundscheck=False, wraparound=False, initializedcheck=False, nonecheck=False
# cython: cdivision=True
"""Writes a block of values into a buffer, as the buffer's own type and at its own places."""

from __future__ import annotations

from typing import Any

from tweenery._motion.arrays.bulk import zeros
from tweenery._motion.arrays.memory import bytes_at
from tweenery._motion.arrays.region import Region
from tweenery._motion.arrays.rows import BLOCK

_TWO_TO_THE_63 = 2.0**63
# Lifts a value above 0, where to truncate is to round down, and keeps it within a C int.
_LIFT = 2**29
# More than the lift can add to a value's error.
_LIFT_ERROR = 1e-6


class Store:
    def _init_store(self, region: Region) -> None:
        self.region = region
        self.values: Any = zeros(BLOCK)
        self.wholes = [0] * 256
        self.places = [0] * 256
        self.integral = region.code not in "fd"
        bits = 8 * int(region.width)
        signed = region.code.islower()
        self.lowest = -(1 << bits - 1) if signed else 0
        highest = (1 << bits - signed) - 1
        self.ceiling = float(highest)
        # Integers travel as the signed 64-bit numbers that have the same low bits.
        self.highest = highest if highest < 2**63 else -1
        self.mask = (1 << bits) - 1
        # A flag for each item that a newer tween has taken, and how many there are.
        self.lost: Any = bytearray()
        self.losses = 0
        self.move_to(region)

    def move_to(self, region: Region) -> None:
        self.region = region
        self.memory: Any = bytes_at(region.low, region.span) if region.size else bytearray()
        # Unaligned items are laid out here first, and then copied byte by byte.
        self.staged: Any = bytearray(0 if region.aligned else BLOCK * region.width)
        code: Any = region.code.upper() if self.integral else region.code
        if not region.size:
            return
        items = memoryview(self.memory if region.aligned else self.staged).cast("B").cast(code)
        if code == "d":
            self.doubles: Any = items
        elif code == "f":
            self.singles: Any = items
        elif code == "B":
            self.bits8: Any = items
        elif code == "H":
            self.bits16: Any = items
        elif code == "I":
            self.bits32: Any = items
        else:
            self.bits64: Any = items

    def is_plain(self) -> bool:
        """Whether `doubles` is the buffer itself, item for item."""
        return self._is_in_a_row() and self.region.width == 8 and not self.integral

    def _is_in_a_row(self) -> bool:
        """Whether all items are its to write, and each lies just after the one before."""
        region = self.region
        packed = region.aligned and not region.listed and region.step == region.width
        return packed and self.losses == 0 < region.size

    def set_lost(self, lost: Any) -> None:
        """`lost` has a byte for each item, which is 1 if a newer tween has taken it. -1 is all."""
        size = self.region.size
        self.losses = size if lost < 0 else lost.bit_count()
        if 0 < self.losses < size:
            self.lost = bytearray(lost.to_bytes(size, "little"))

    def write_bytes(self, first: int, count: int, margin: float) -> bool:
        """Rounds and writes pixels in one pass. False for other buffers, or near a half."""
        if self.region.width != 1 or not self._is_in_a_row():
            return False
        # In fixed point, lifted above 0. Its fraction then says how near to a half it was.
        low, high, parts = float(self.lowest), self.ceiling, 1 << 20
        doubtful = int(margin * parts) + 2
        lift = 256.5 * parts + doubtful
        packed = [0] * 256
        doubts = 0
        for slot in range((count + 15) & ~15):
            value = self.values[slot]
            value = value if value > low else low
            value = value if value < high else high
            fixed = int(value * parts + lift)
            doubts |= (fixed & (parts - 1)) - 2 * doubtful
            packed[slot] = (fixed >> 20) & 0xFF
        if doubts < 0:
            return False
        bits8 = self.bits8
        for slot in range(count):
            bits8[first + slot] = packed[slot]
        return True

    def round_quickly(self, count: int, margin: float) -> bool:
        """As `round`, in vector instructions. False if a value is huge, or this near to a half."""
        # The limits of the wide types are halves, so that what passes them is in doubt.
        low, high = max(self.lowest, 0.5 - _LIFT), min(self.ceiling, _LIFT - 0.5)
        margin += _LIFT_ERROR
        lift, less, more = _LIFT, _LIFT + 0.5 - margin, _LIFT + 0.5 + margin
        doubts = 0
        # At -O2, a compiler must see that the count is a multiple of its vectors' length.
        for slot in range((count + 3) & ~3):
            value = self.values[slot]
            value = value if value > low else low
            value = value if value < high else high
            below, above = int(value + less), int(value + more)
            doubts |= below ^ above
            self.wholes[slot] = below - lift
        return not doubts

    def round(self, count: int) -> None:
        """From `values` to `wholes`: saturated, and rounded half away from zero."""
        for slot in range(count):
            value = self.values[slot]
            if not value > self.lowest:
                whole = self.lowest
            elif value >= self.ceiling:
                whole = self.highest
            elif value >= _TWO_TO_THE_63:
                whole = int(value - 2.0 * _TWO_TO_THE_63)
            else:
                whole = int(value)
                whole += (value - whole >= 0.5) - (value - whole <= -0.5)
            self.wholes[slot] = whole

    def write(self, first: int, count: int) -> None:
        """Writes `values`, or `wholes`, to the items from `first` on."""
        region = self.region
        if self._is_in_a_row() and region.width == 4 and not self.integral:
            for slot in range(count):  # Vertices are spared the list of places.
                self.singles[first + slot] = self.values[slot]
            return
        if region.listed:
            for slot in range(count):
                self.places[slot] = region.places[first + slot]
        else:
            origin, step = region.origin + first * region.step, region.step
            for slot in range(count):
                self.places[slot] = origin + slot * step
        if self.losses:
            count = self._drop_lost(first, count)
        if region.aligned:
            self._put_items(count)
        else:
            self._put_unaligned(count)

    def _drop_lost(self, first: int, count: int) -> int:
        kept = 0
        for slot in range(count if self.losses < self.region.size else 0):
            if not self.lost[first + slot]:
                self.places[kept] = self.places[slot]
                self.values[kept] = self.values[slot]
                self.wholes[kept] = self.wholes[slot]
                kept += 1
        return kept

    def _put_items(self, count: int) -> None:
        width = self.region.width
        if not self.integral and width == 8:
            for slot in range(count):
                self.doubles[self.places[slot] >> 3] = self.values[slot]
        elif not self.integral:
            for slot in range(count):
                self.singles[self.places[slot] >> 2] = self.values[slot]
        elif width == 1:
            for slot in range(count):
                self.bits8[self.places[slot]] = self.wholes[slot] & self.mask
        elif width == 2:
            for slot in range(count):
                self.bits16[self.places[slot] >> 1] = self.wholes[slot] & self.mask
        elif width == 4:
            for slot in range(count):
                self.bits32[self.places[slot] >> 2] = self.wholes[slot] & self.mask
        else:
            for slot in range(count):
                self.bits64[self.places[slot] >> 3] = self.wholes[slot] & self.mask

    def _put_unaligned(self, count: int) -> None:
        width = self.region.width
        goals = [0] * 256
        for slot in range(count):
            goals[slot] = self.places[slot]
            self.places[slot] = slot * width
        self._put_items(count)
        memory, staged = self.memory, self.staged
        for slot in range(count):
            for byte in range(width):
                memory[goals[slot] + byte] = staged[slot * width + byte]


def store_for(region: Region) -> Store:
    store = Store.__new__(Store)
    store._init_store(region)
    return store
