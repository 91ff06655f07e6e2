# cython: boundscheck=False, wraparound=False, initializedcheck=False, nonecheck=False
# cython: cdivision=True
"""From roles and weights to values. A frame works block by block, and allocates no array."""

from __future__ import annotations

from array import array
from typing import Any

from tweenery._motion.arrays.rows import BLOCK, Rows
from tweenery._motion.arrays.store import Store
from tweenery._motion.arrays.table import DONE, END, WAITING

# With a wider margin, most blocks would have a value within it, and be worked out twice.
_WIDEST_MARGIN = 2e-4
_FEW_LANES = 4


class Blend:
    """The values of every role in one array, so that a role picks its own without a branch."""

    def _init_blend(self, planes: list[Any], limits: Any) -> None:
        """`planes` has a Plane for each role. Roles often share one."""
        self.is_bounded = limits is not None
        if self.is_bounded:
            self.low: Any = limits.low
            self.high: Any = limits.high
        self.offsets = [0] * 6
        self.exact = [plane.exact for plane in planes]
        self.has_exact = any(self.exact)
        # How far from the true value a table may put one: 1e-9 of the longest possible distance.
        self.margin = 2e-9 * max([plane.largest for plane in planes])
        distinct = list(dict.fromkeys(planes))
        size = len(planes[0].values)
        joined = memoryview(array("d", [0.0]) * (size * len(distinct)))
        for number, plane in enumerate(distinct):
            part = joined[number * size : (number + 1) * size]
            part[:] = plane.values
            plane.values = part  # Frees the separate copy.
        for role, plane in enumerate(planes):
            self.offsets[role] = distinct.index(plane) * size
        self.values: Any = joined

    def show_rows(self, rows: Rows, store: Store, waiting: int) -> None:
        """Shows each row at its own time. Those that have yet to start take the role `waiting`."""
        self.offsets[WAITING] = self.offsets[waiting]
        self.exact[WAITING] = self.exact[waiting]
        lanes = store.region.size // rows.count
        if lanes == 1 and store.is_plain() and rows.only_delays_differ() and not self.is_bounded:
            rows.weigh_and_mix(self.values, self.offsets, store.doubles)
            return
        block = BLOCK
        if lanes <= _FEW_LANES:
            block //= lanes  # Its rows then fill one block of items, and none is cut in two.
        first = 0
        exactly = store.integral and self.margin > _WIDEST_MARGIN
        while first < rows.count:
            count = min(block, rows.count - first)
            rows.weigh(first, count, exactly)
            sure = self._show_block(rows, store, first * lanes, count * lanes, lanes)
            if not sure and not exactly and rows.table is not None:
                # Near a half, rounding turns the table's slightest error into a whole step.
                rows.weigh(first, count, True)
                self._show_block(rows, store, first * lanes, count * lanes, lanes)
            first += count

    def show_all(self, rows: Rows, store: Store) -> None:
        """Shows every item with the first role and weight in the block of `rows`."""
        self._show_block(rows, store, 0, store.region.size, store.region.size)

    def _show_block(self, rows: Rows, store: Store, first: int, count: int, lanes: int) -> bool:
        """Returns whether it is sure that an error within the margin has changed no integer."""
        if store.is_plain():
            self._mix(rows, first, 0, count, lanes, store.doubles, first)
            return True
        block = BLOCK
        done = 0
        sure = True
        while done < count:
            part = min(block, count - done)
            self._mix(rows, first + done, done, part, lanes, store.values, 0)
            is_narrow = self.margin <= _WIDEST_MARGIN
            if not (is_narrow and store.write_bytes(first + done, part, self.margin)):
                if store.integral and not (is_narrow and store.round_quickly(part, self.margin)):
                    sure = False
                    store.round(part)
                    if self.has_exact:
                        self._correct(rows, store, first + done, done, part, lanes)
                store.write(first + done, part)
            done += part
        return sure

    def _mix(
        self, rows: Rows, item: int, done: int, count: int, lanes: int, out: Any, at: int
    ) -> None:
        """Puts `count` values, from `item` on, at `out[at]`. `done` items of the block precede."""
        if lanes == 3:  # A constant lets the compiler drop the tests from the loop.
            self._mix_short_rows(rows, item, count // 3, 3, out, at)
        elif lanes == 2:
            self._mix_short_rows(rows, item, count // 2, 2, out, at)
        elif 0 < lanes <= _FEW_LANES:
            self._mix_short_rows(rows, item, count // lanes, lanes, out, at)
        else:
            self._mix_long_rows(rows, item, done, count, lanes, out, at)
        if self.is_bounded:
            self._limit(rows, item, done, count, lanes, out, at)

    def _mix_short_rows(
        self, rows: Rows, item: int, count: int, lanes: int, out: Any, at: int
    ) -> None:
        """A whole block of points or colours. A loop over so few lanes costs more than they do."""
        values, to_end = self.values, self.offsets[END]
        for slot in range(count):
            start, end = self.offsets[rows.roles[slot]] + item, to_end + item
            weight = rows.weights[slot]
            out[at] = _between(values[start], values[end], weight)
            if lanes > 1:
                out[at + 1] = _between(values[start + 1], values[end + 1], weight)
            if lanes > 2:
                out[at + 2] = _between(values[start + 2], values[end + 2], weight)
            if lanes > 3:
                out[at + 3] = _between(values[start + 3], values[end + 3], weight)
            item += lanes
            at += lanes

    def _mix_long_rows(
        self, rows: Rows, item: int, done: int, count: int, lanes: int, out: Any, at: int
    ) -> None:
        values = self.values
        ends = self.offsets[END] + item
        index = 0
        slot = done // lanes if count else 0
        while index < count:
            starts = self.offsets[rows.roles[slot]] + item
            weight = rows.weights[slot]
            slot += 1
            stop = min(slot * lanes - done, count)
            while index < stop:
                out[at + index] = _between(values[starts + index], values[ends + index], weight)
                index += 1

    def _limit(
        self, rows: Rows, item: int, done: int, count: int, lanes: int, out: Any, at: int
    ) -> None:
        """As for a single tween, what shows before a row starts, or is put back, has no bounds."""
        low, high = self.low, self.high
        low_step, high_step = len(low) > 1, len(high) > 1
        index = 0
        slot = done // lanes if count else 0
        while index < count:
            role = rows.roles[slot]
            is_free = (role == WAITING) | ((role == DONE) & rows.restores)
            slot += 1
            stop = min(slot * lanes - done, count)
            while index < stop:
                value = out[at + index]
                inside = max(value, low[(item + index) * low_step])
                inside = min(inside, high[(item + index) * high_step])
                out[at + index] = value if is_free else inside
                index += 1

    def _correct(
        self, rows: Rows, store: Store, item: int, done: int, count: int, lanes: int
    ) -> None:
        """Gives 64-bit integers that are at rest the digits that a double cannot hold."""
        for index in range(count):
            slot = (done + index) // lanes
            exact = self.exact[rows.roles[slot]]
            if exact is not None and rows.weights[slot] == 0.0:
                rest = self.values[self.offsets[rows.roles[slot]] + item + index]
                if store.values[index] == rest:  # Or a bound holds it.
                    store.wholes[index] = exact[item + index]


def _between(start: float, end: float, weight: float) -> float:
    return start + (end - start) * weight


def blend_of(planes: list[Any], limits: Any) -> Blend:
    blend = Blend.__new__(Blend)
    blend._init_blend(planes, limits)
    return blend
