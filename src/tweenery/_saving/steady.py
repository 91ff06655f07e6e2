"""Most handles only move on between two snapshots, so they share one record and add their time."""

from __future__ import annotations

from typing import Any

from tweenery._flow.timers import Cooldown, Timer
from tweenery._kernel.handle import Handle
from tweenery._kernel.states import LEG, PAUSED, RUNNING
from tweenery._tween.tween import Tween, ValueTween


class Seal:
    """A record, with what shows that nothing but its root's time has changed since."""

    def _init_seal(self, record: Any, root: Handle) -> None:
        self.record = record
        self.root = root
        self.was_steady: bool = record.is_steady
        self.renew()

    def renew(self) -> None:
        root = self.root
        self._epoch: int = root._epoch
        self._age: int = root._age
        self._life: int = root._life
        self._phase: int = root._phase
        self._leg: int = root._leg
        self._fresh: bool = root._fresh
        self._since: float = root._since
        self._residue: float = root._since_residue
        self._base: float = root._base
        self._settings: Any = root._settings
        self._timing: Any = root._timing
        self._alarm: Any = root._alarm
        self._is_steady: bool = self.was_steady

    def is_whole(self) -> bool:
        root = self.root
        return (
            self._is_steady
            and root._epoch == self._epoch
            and root._since == self._since
            and root._since_residue == self._residue
            and root._base == self._base
            and root._leg == self._leg
            and root._phase == self._phase
            and root._life == self._life
            and root._age == self._age
            and root._fresh == self._fresh
            and root._settings is self._settings
            and root._timing is self._timing
            and root._alarm is self._alarm
            and is_steady(root)
        )


def is_steady(root: Handle) -> bool:
    """Whether all of it that can change with no control being used follows from its time."""
    if root._contested or root._replay or root._travelling or root._clock.stands_for is not None:
        return False
    if root._watch is not None and not root._is_armed():
        return False
    if type(root) is Timer or type(root) is Cooldown:
        return root._waiting or root._life > PAUSED
    if not isinstance(root, Tween) or type(root) is ValueTween:
        return False
    if root._life != RUNNING or root._clock.frozen or not root._rate:
        return False  # What the game writes under it stays.
    tween: Tween = root
    track = tween._track
    while track is not None:
        is_alone = track._is_direct and track.channel is None and track.shift is None
        if not is_alone or track.shape is not None:
            return False
        track = track.next
    return tween._track is not None and root._phase == LEG and root._announced and not root._fresh


class Seals:
    """A seal and a time for each root of a snapshot."""

    def __init__(self) -> None:
        self._by_root: dict[Handle, Seal] = {}
        self._times: list[float] = []

    def take(self, roots: list[Handle], earlier: Seals | None, record: Any) -> None:
        """`record(root)` is called for those that `earlier` has no whole seal of."""
        for root in roots:
            seal = None if earlier is None else earlier._by_root.get(root)
            if seal is None or not seal.is_whole():
                seal = Seal.__new__(Seal)
                seal._init_seal(record(root), root)
            self._by_root[root] = seal
            self._times.append(root._time)

    def add(self, record: Any, time: float) -> None:
        """For a record that has been loaded."""
        seal = Seal.__new__(Seal)
        seal.record, seal.root, seal._is_steady = record, record.root, False
        seal.was_steady = record.is_steady
        self._by_root[seal.root] = seal
        self._times.append(time)

    def all(self) -> list[Any]:
        """Each record, with its root's time."""
        return list(zip([seal.record for seal in self._by_root.values()], self._times, strict=True))

    def missing(self, roots: list[Handle]) -> list[Handle]:
        found = []
        for root in roots:
            if root not in self._by_root:
                found.append(root)
        return found

    def broken(self) -> list[Any]:
        """The records of the roots that have changed in more than their time."""
        records = []
        for seal in self._by_root.values():
            if not seal.is_whole():
                records.append(seal.record)
        return records

    def wind_back(self, reloaded: list[Any], show: Any) -> None:
        """Gives each root its time, and writes. `show(record)` writes for what is not steady.

        The roots of the `reloaded` records are as those say again.
        """
        for record in reloaded:
            seal = self._by_root[record.root]
            seal.renew()
        for index, seal in enumerate(self._by_root.values()):
            root = seal.root
            root._time = self._times[index]
            if not seal.was_steady:
                show(seal.record)
            elif isinstance(root, Tween):
                tween: Tween = root
                tween._show_again()
