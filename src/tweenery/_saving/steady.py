"""Most handles only move on between two snapshots, so they share one record and add their time."""

from __future__ import annotations

from typing import Any

from tweenery._kernel.handle import Handle
from tweenery._kernel.states import AFTER, BEFORE, PAUSED
from tweenery._saving.records import Record, Surveyor, copy_for
from tweenery._tween.track import Track
from tweenery._tween.tween import Tween, ValueTween


class Records:
    """A record and a time for each root of a snapshot."""

    def __init__(self) -> None:
        self._by_root: dict[Handle, Record] = {}
        self._times: list[float] = []

    def take(self, roots: list[Handle], earlier: Records | None, surveyor: Surveyor) -> None:
        for root in roots:
            record = None if earlier is None else earlier.current(root)
            self.add(surveyor.record(root) if record is None else record, root._time)

    def add(self, record: Record, time: float) -> None:
        self._by_root[record.root] = record
        self._times.append(time)

    def current(self, root: Handle) -> Record | None:
        record = self._by_root.get(root)
        return record if record is not None and record.is_current() else None

    def all(self) -> list[Any]:
        """Each record, with its root's time."""
        return list(zip(self._by_root.values(), self._times, strict=True))

    def missing(self, roots: list[Handle]) -> list[Handle]:
        found = []
        for root in roots:
            if root not in self._by_root:
                found.append(root)
        return found

    def outdated(self) -> list[Record]:
        """The records of the roots that have changed in more than their time."""
        records = []
        for record in self._by_root.values():
            if not record.is_current():
                records.append(record)
        return records

    def wind_back(self, reloaded: list[Record]) -> None:
        """Gives each root its time, and writes. The `reloaded` records are true again."""
        for record in reloaded:
            record.epoch = record.root._epoch
        index = 0
        for record in self._by_root.values():
            root = record.root
            root._time = self._times[index]
            index += 1  # noqa: SIM113
            if not record.is_steady:
                _show(record)
            elif isinstance(root, Tween):
                tween: Tween = root
                tween._show_again()


def _show(record: Record) -> None:
    """Writes what its properties held."""
    track: Track
    for track, value in record.held:
        try:
            subject = track.handle._restorable_subject()
            if subject is not None:
                track.accessor.put(subject, copy_for(track, value))
        except Exception as error:
            track.handle._runtime.report(error)


def pass_values_on(records: list[Record]) -> None:
    """`on_value` is how a `value` tween writes."""
    for record in records:
        track: Track
        for track, _ in record.held:
            if isinstance(track.handle, ValueTween):
                tween: ValueTween = track.handle
                if tween._life <= PAUSED and BEFORE < tween._phase < AFTER:
                    tween._pass_on()
