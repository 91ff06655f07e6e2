# cython: boundscheck=False, wraparound=False, initializedcheck=False, nonecheck=False
# cython: cdivision=True
"""From the time to the role and the weight of each row, a block of rows at a time."""

from __future__ import annotations

from array import array
from typing import Any

from tweenery._kernel.timing import ENDLESS, earliest, leg_at
from tweenery._lazy import saving
from tweenery._motion.arrays.bulk import extremes
from tweenery._motion.arrays.table import (
    CELLS,
    DONE,
    END,
    FIRST,
    LAST,
    RETURN,
    ROUGH,
    START,
    WAITING,
    Table,
    table_of,
)
from tweenery.ease._curve import Curve

# Cython needs the length of a C array as a literal, so this is also written out.
BLOCK = 256
INFINITY = float("inf")

# With fewer rows, asking the curve is quicker than sampling a table that may serve only once.
_FEW_ROWS = 256
_LOWEST_PLACE = 0.0
_FIRST_PLACE = float(FIRST)
_HIGHEST_PLACE = float(LAST)


class Rows:
    """The rows of a buffer, each with the delay and the duration of a tween of its own.

    Those never change. The rest is set before each write.
    """

    def _init_rows(self, count: int, delays: Any, durations: Any) -> None:
        """`delays` and `durations` each hold one number, or `count`."""
        self.count = count
        self.delays = delays
        self.delay_step = 1 if len(delays) > 1 else 0
        self.first_delay = extremes(delays)[0]
        self.durations = durations
        self.duration_step = 1 if len(durations) > 1 else 0
        self.shortest, self.longest = extremes(durations)
        self.restores = False
        self.roles = [0] * 256
        self.weights = [0.0] * 256
        self.curve: Curve = None  # type: ignore[assignment]
        self.table: Table = None  # type: ignore[assignment]

    def lasting(self, duration: float) -> Rows:
        return rows_of(self.count, self.delays, array("d", [duration]))

    def __reduce__(self) -> Any:
        delays, durations = array("d", bytes(self.delays)), array("d", bytes(self.durations))
        return saving("format").call("rows", self.count, delays, durations)

    def leg_length(self, legs: int) -> float:
        """The length of the handle's legs, such that the last ends with the last row."""
        if legs < 0:
            return self.longest
        length = 0.0
        for row in range(self.count):
            lag = self.delays[row * self.delay_step] - self.first_delay
            length = max(length, self.durations[row * self.duration_step] + lag / legs)
        return length

    def set_ease(self, curve: Curve) -> None:
        if curve is not self.curve:
            sampled = self.count >= _FEW_ROWS and curve.kinks is not None
            self.table = table_of(curve) if sampled else None  # type: ignore[assignment]
            self.curve = curve

    def set_loops(self, legs: int, gap: float, yoyo: bool, incremental: bool) -> None:
        self.last_leg = ENDLESS if legs < 0 else legs - 1
        self.gap = gap
        self.yoyo = yoyo
        self.incremental = incremental
        self.returns = yoyo and legs > 0 and legs % 2 == 0

    def set_time(self, now: float, restores: bool) -> None:
        self.now = now
        # A boundary up to here counts as reached.
        self.reach = now + (now - earliest(now)) if now < INFINITY else now
        self.restores = restores

    def only_delays_differ(self) -> bool:
        """Whether all rows play one leg of one duration, which the table alone can place."""
        # A cell must outlast the tolerance of a boundary, for the rough ones to cover it.
        if self.now == INFINITY or self.longest <= 2.0 * CELLS * (self.reach - self.now):
            return False
        alike = self.delay_step > self.duration_step and not self.last_leg
        return alike and self.table is not None

    def weigh(self, first: int, count: int, exactly: bool) -> None:
        """Fills the block with the rows from `first` on. `exactly` does without the table."""
        if exactly or not self.only_delays_differ():
            for slot in range(count):
                self._weigh_row(first + slot, slot, exactly)
            return
        table, delays, now, scale = self.table, self.delays, self.now, CELLS / self.longest
        for slot in range(count):
            place = _place((now - delays[first + slot]) * scale)
            cell = int(place)
            self.roles[slot] = table.roles[cell]
            self.weights[slot] = _cubic(table, cell, place)
            if table.roles[cell] == ROUGH:
                self._weigh_row(first + slot, slot, True)

    def weigh_and_mix(self, values: Any, offsets: Any, out: Any) -> None:
        """A whole frame in one pass, where only delays differ and each row is one double.

        The arithmetic then runs while the next values come in from memory.
        """
        table, delays, now, scale = self.table, self.delays, self.now, CELLS / self.longest
        starts, ends = offsets[START], offsets[END]
        first = 0
        if table.whole is not None and offsets[WAITING] == starts and offsets[DONE] == ends:
            first = table.whole.mix(
                now, self.longest, self.reach - now, delays, values[starts:], values[ends:], out
            )
        for row in range(first, self.count):
            place = _place((now - delays[row]) * scale)
            cell = int(place)
            role = table.roles[cell]
            weight = _cubic(table, cell, place)
            if role == ROUGH:
                self._weigh_row(row, 0, True)
                role, weight = self.roles[0], self.weights[0]
            start = values[offsets[role] + row]
            out[row] = start + (values[ends + row] - start) * weight

    def _weigh_row(self, row: int, slot: int, exactly: bool) -> None:
        delay = self.delays[row * self.delay_step]
        duration = self.durations[row * self.duration_step]
        if self.reach < delay:
            self.roles[slot] = WAITING
            self.weights[slot] = 0.0
            return
        period = duration + self.gap
        leg = leg_at(self.reach - delay, period, self.last_leg) if self.last_leg else 0
        leg_start = delay + leg * period
        mirrored = self.yoyo and leg & 1
        if self.reach < leg_start + duration:
            progress = min(max(self.now - leg_start, 0.0) / duration, 1.0)
            weight = self._ease(1.0 - progress if mirrored else progress, exactly)
        elif self.restores and leg == self.last_leg:
            self.roles[slot] = DONE
            self.weights[slot] = 0.0
            return
        else:
            weight = 0.0 if mirrored else 1.0
        self.put(slot, weight + leg if self.incremental else weight, self.returns and leg > 0)

    def _ease(self, progress: float, exactly: bool) -> float:
        if self.table is not None and not exactly:
            place = FIRST + progress * CELLS
            cell = int(place)
            if self.table.roles[cell] == START:
                return _cubic(self.table, cell, place)
        return self.curve.at(progress)

    def put(self, slot: int, weight: float, returning: bool) -> None:
        self.roles[slot] = END if weight == 1.0 else RETURN if returning else START
        self.weights[slot] = 0.0 if weight == 1.0 else weight


def _place(cells: float) -> float:
    """Delays come in any order, so this must compile to no branch."""
    place = cells + _FIRST_PLACE
    place = place if place > _LOWEST_PLACE else _LOWEST_PLACE
    return place if place < _HIGHEST_PLACE else _HIGHEST_PLACE


def _cubic(table: Table, cell: int, place: float) -> float:
    at = 4 * cell
    return table.terms[at] + place * (
        table.terms[at + 1] + place * (table.terms[at + 2] + place * table.terms[at + 3])
    )


def rows_of(count: int, delays: Any, durations: Any) -> Rows:
    rows = Rows.__new__(Rows)
    rows._init_rows(count, delays, durations)
    return rows
