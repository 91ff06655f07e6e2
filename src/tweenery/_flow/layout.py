"""Where a container's steps lie, and which of their stops comes next.

Positions are relative, so they follow a change of length. Changes are noted, and worked in when
next needed: one by one where no other position depends on them, and otherwise all in one pass.
"""

from __future__ import annotations

import math
from heapq import heapify, heappop, heappush
from typing import Any

from tweenery._flow.positions import END, PREVIOUS_END, PREVIOUS_START, START
from tweenery._kernel.handle import Handle, Slot, tick_of
from tweenery._kernel.states import AFTER, DEAD

INFINITY = float("inf")


class Entry(Slot):
    """A step's slot, or a label's if it has no step."""

    def _init_entry(self, parent: Handle, step: Any, position: tuple[Any, str, float]) -> None:
        self.parent = parent
        self.index = 0
        self.start = self.end = self.skew = self.full_start = 0.0
        self.step: Handle = step
        self.anchor: Any = position[0]
        self.label: Any = position[1]
        self.offset: float = position[2]
        self.full_end = 0.0
        # Its length in the current leg if it was cut short, or -1.
        self.cut = -1.0
        # The position of its next stop, and the heap's item for that.
        self.stop = 0.0
        self.item: Any = None
        # Whether it is a tween or the like, is a wait, and is anything but an idle wait.
        self.moves = self.waits = self.works = False

    def time_at(self, position: float) -> float:
        return (position - self.start) * self.step._rate + self.skew

    def length(self) -> float:
        return max(self.step._timing.total - self.skew, 0.0) / self.step._rate


class Layout:
    def _init_layout(self) -> None:
        self.entries: list[Entry] = []
        self.labels: dict[str, Entry] = {}
        self.length = 0.0
        self.full_length = 0.0
        # How many entries move, wait and work.
        self.moving = self.waiting = self.working = 0
        self._previous: Entry | None = None
        # The index of the last entry that is placed by another.
        self._last_relative = -1
        self._changed: dict[Entry, None] = {}
        self._is_stale = False
        self._is_reduced = False
        self._has_cuts = False
        # Each step's next stop, in the direction of `_forward`. None if out of date.
        self._heap: list[Any] | None = None
        self._forward = True

    # Positions.

    def append(self, entry: Entry) -> None:
        entry.index = len(self.entries)
        self.entries.append(entry)
        if entry.anchor is not START:
            self._last_relative = entry.index
        collapsed = self._collapses()
        if entry.step is not None:
            self._count(entry)
        if self._collapses() != collapsed:
            self._is_stale = True
        self._place(entry)
        if entry.step is not None:
            self.queue(entry)

    def note_change(self, entry: Entry) -> None:
        self._changed[entry] = None

    def note_changes(self) -> None:
        self._is_stale = True

    def is_current(self, reduced: bool) -> bool:
        return not self._changed and not self._is_stale and reduced == self._is_reduced

    def refresh(self, reduced: bool) -> None:
        changed, self._changed = self._changed, {}
        is_stale = self._is_stale or reduced != self._is_reduced
        collapsed = self._collapses()
        self._is_stale, self._is_reduced = False, reduced
        entry: Entry
        for entry in self.entries if is_stale else changed:
            if entry.step is not None:
                self._count(entry)
        if is_stale or self._collapses() != collapsed or not self._measure_each(changed):
            self._previous = self._heap = None
            self.length = self.full_length = 0.0
            for entry in self.entries:
                self._place(entry)

    def _measure_each(self, changed: dict[Entry, None]) -> bool:
        """False if that moves other entries."""
        has_shrunk = False
        for entry in changed:
            end, full_end = entry.end, entry.full_end
            self._measure(entry)
            if entry.end != end or entry.full_end != full_end:
                if entry.index < self._last_relative:
                    return False
                has_shrunk = has_shrunk or entry.end < end == self.length
                has_shrunk = has_shrunk or entry.full_end < full_end == self.full_length
            self.queue(entry)
        if has_shrunk:
            self._find_length()
        return True

    def _find_length(self) -> None:
        length = full_length = 0.0
        for index in range(len(self.entries) - 1, -1, -1):
            entry = self.entries[index]
            if entry.step is not None:
                length, full_length = max(length, entry.end), max(full_length, entry.full_end)
                if length == self.length and full_length == self.full_length:
                    return
        self.length, self.full_length = length, full_length

    def _count(self, entry: Entry) -> None:
        step = entry.step
        self.moving -= entry.moves
        self.waiting -= entry.waits
        self.working -= entry.works
        entry.moves = entry.waits = entry.works = False
        if step._life != DEAD:
            step._refresh()
            entry.moves = step._is_motion()
            entry.waits = not entry.moves and step._timing.total > 0.0
            entry.works = step._does_work()
        self.moving += entry.moves
        self.waiting += entry.waits
        self.working += entry.works

    def _place(self, entry: Entry) -> None:
        """Lays out one entry, after all those before it."""
        origin = full_origin = 0.0
        other = self._previous
        if entry.anchor is END:
            origin, full_origin = self.length, self.full_length
        elif entry.anchor is None:
            other = self.labels[entry.label]
            origin, full_origin = other.start, other.full_start
        elif other is not None and entry.anchor == PREVIOUS_START:
            origin, full_origin = other.start, other.full_start
        elif other is not None and entry.anchor == PREVIOUS_END:
            origin, full_origin = other.end, other.full_end
        entry.start = entry.end = max(origin + entry.offset, 0.0)
        entry.full_start = entry.full_end = max(full_origin + entry.offset, 0.0)
        if entry.step is not None:
            self._measure(entry)
            self._previous = entry

    def _measure(self, entry: Entry) -> None:
        step = entry.step
        length = full_length = entry.cut
        if entry.cut < 0.0:
            length = full_length = entry.length()
            if self._is_reduced:
                full_length = max(step._full_timing().total - entry.skew, 0.0) / step._rate
                length = 0.0 if self.collapses(entry) else length
        entry.end, entry.full_end = entry.start + length, entry.full_start + full_length
        self.length = max(self.length, entry.end)
        self.full_length = max(self.full_length, entry.full_end)

    def _collapses(self) -> bool:
        """A container with no waits is run out whole, or collapsed by the one around it."""
        return self._is_reduced and self.waiting > 0

    def collapses(self, entry: Entry) -> bool:
        """Whether reduced motion takes all of a step's time away."""
        if not (entry.moves and self._collapses()):
            return False
        return entry.step._timing.total != INFINITY and not entry.step._is_endless_within()

    def cut_short(self, entry: Entry, position: float) -> None:
        """Ends a step's slot at `position`, so that what follows it comes at once."""
        if entry.step._phase == AFTER:
            entry.cut = min(entry.end - entry.start, entry.length())
        else:
            entry.cut = max(min(position, entry.end) - entry.start, 0.0)
        if entry.cut != entry.cut:  # It lay behind an endless step.
            entry.cut = 0.0
        self._has_cuts = True
        self._changed[entry] = None

    def keep_until(self, entry: Entry, length: float) -> None:
        entry.cut = max(length, 0.0)
        self._has_cuts = True

    def forget_cuts(self) -> bool:
        """In another leg, a killed step takes no time and the others take all of theirs."""
        had_cuts, self._has_cuts = self._has_cuts, False
        if had_cuts:
            for entry in self.entries:
                if entry.cut >= 0.0:
                    entry.cut = 0.0 if entry.step._life == DEAD else -1.0
            self._is_stale = True
        return had_cuts

    # Stops.

    def first(self, forward: bool) -> Entry | None:
        """The entry whose stop comes next."""
        heap = self._heap
        if heap is None or forward != self._forward:
            self._forward = forward
            heap = []
            for entry in self.entries:
                if entry.step is not None and self._find_stop(entry):
                    heap.append(entry.item)
            heapify(heap)
            self._heap = heap
        while heap:
            item: tuple[Any, ...] = heap[0]
            first: Entry = item[4]
            if first.item is item:
                return first
            heappop(heap)
        return None

    def queue(self, entry: Entry) -> None:
        """Notes its step's next stop. An earlier note of it no longer counts."""
        heap = self._heap
        if heap is not None:
            if heap and heap[0] is entry.item:
                heappop(heap)
            if len(heap) > 2 * len(self.entries):
                self._heap = None
            elif self._find_stop(entry):
                heappush(heap, entry.item)

    def _find_stop(self, entry: Entry) -> bool:
        step = entry.step
        entry.item = None
        if step._life == DEAD or entry.start == INFINITY:
            return False
        stop = step._next_stop(self._forward)
        if math.isinf(stop):
            return False
        played = (stop - entry.skew) / step._rate
        entry.stop = min(max(entry.start + played, entry.start), entry.end)
        tick = tick_of(entry.stop)
        full_tick = tick_of(entry.full_start + played) if self._is_reduced else tick
        # At one instant, the step that started first goes first, and backward last.
        if self._forward:
            entry.item = (tick, full_tick, tick_of(entry.full_start), entry.index, entry)
        else:
            entry.item = (-tick, -full_tick, -tick_of(entry.full_start), -entry.index, entry)
        return True

    def queued(self) -> list[Entry]:
        found = []
        for item in self._heap or ():
            entry: Entry = item[4]
            if entry.item is item:
                found.append(entry)
        return found

    def clear(self) -> None:
        for entry in self.entries:
            entry.item = None
        self._init_layout()


def new_entry(parent: Handle, step: Any, position: tuple[Any, str, float]) -> Entry:
    entry = Entry.__new__(Entry)
    entry._init_entry(parent, step, position)
    return entry
