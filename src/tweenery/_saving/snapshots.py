"""`Snapshot`: all that runs on an engine, or in one group."""

from __future__ import annotations

import weakref
from typing import Any

from tweenery._errors import brief
from tweenery._flow.tasks import Task
from tweenery._kernel.handle import Handle
from tweenery._kernel.runtime import Group, Runtime
from tweenery._kernel.states import KILLED
from tweenery._saving.actors import Cast, loaded_cast
from tweenery._saving.format import call, loads
from tweenery._saving.methods import copy_table
from tweenery._saving.records import (
    Record,
    Surveyor,
    have_their_own_numbers,
    parts_of,
    put_in,
    renumber,
    set_fields,
    show,
    take_out,
)
from tweenery._saving.steady import Seals
from tweenery._saving.stored import hold_back, table_of
from tweenery._saving.tables import Unpacker
from tweenery._saving.time import EngineTime, loaded_time
from tweenery._tween.track import Track
from tweenery.stats._cascade import CASCADE


class Snapshot:
    """What `engine.snapshot()` gives, for `engine.restore()`. It can be pickled."""

    __slots__ = ("__weakref__", "_cast", "_loaded", "_runtime", "_seals", "_time")

    # None until one that was loaded is first restored.
    _runtime: Runtime | None
    _loaded: Any
    _seals: Seals
    _time: EngineTime
    _cast: Cast

    def __init__(self) -> None:
        raise TypeError("a snapshot is made by engine.snapshot()")

    def __reduce__(self) -> Any:
        return *call("snapshot"), _state_of(self, is_pickled=True)

    def __setstate__(self, state: Any) -> None:
        self._runtime, self._loaded = None, state
        hold_back([table["entries"][0][1] for table in state["roots"]])

    def __copy__(self) -> Snapshot:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        copy = memo[id(self)] = _blank()
        copy.__setstate__(copy_table(_state_of(self, is_pickled=False), memo))
        return copy

    def __repr__(self) -> str:
        return "<Snapshot>"


def take(runtime: Runtime, name: Any) -> Snapshot:
    runtime.admit()
    _check_at_rest(runtime, "snapshot")
    group = None if name is None else runtime.group(name)
    earlier = runtime.last_snapshot and runtime.last_snapshot()
    snapshot = Snapshot.__new__(Snapshot)
    snapshot._runtime, snapshot._loaded, snapshot._seals = runtime, None, Seals()
    record = Surveyor().record
    with CASCADE.untouched():
        snapshot._seals.take(_roots(runtime, group), earlier and earlier._seals, record)
    snapshot._cast = Cast(runtime, group).take()
    snapshot._time = EngineTime(runtime, group)
    runtime.last_snapshot = weakref.ref(snapshot)
    return snapshot


def _check_at_rest(runtime: Runtime, name: str) -> None:
    """In a callback, some handles are half-way through their frame."""
    if runtime.caller or runtime.scheduler.is_passing:
        raise RuntimeError(
            f"{name}() was called from a handle's callback or a coroutine; set a flag there, and"
            " call it between updates, or from a function given to each_frame()"
        )


def _roots(runtime: Runtime, group: Group | None) -> list[Any]:
    if group is not None:
        return runtime.handles_under(group)
    roster = runtime.roster
    return roster.running() + roster.resting()


def restore(runtime: Runtime, snapshot: Any) -> None:
    if not isinstance(snapshot, Snapshot):
        raise TypeError(f"restore() takes what snapshot() gave, not {brief(snapshot)}")
    runtime.admit()
    _check_at_rest(runtime, "restore")
    if snapshot._runtime is None:
        with CASCADE.untouched():
            _settle(snapshot, runtime)
    elif snapshot._runtime is not runtime:
        raise ValueError("this snapshot is of another engine; restore it on that one")
    seals, time = snapshot._seals, snapshot._time
    waiting = _end_silently(runtime, seals, time.group)
    if snapshot._cast.release_newcomers():
        waiting += _end_silently(runtime, seals, time.group)
    records: list[Record] = seals.broken()
    waiting += _unhook(runtime, records)
    time.recall(runtime)
    for record in records:
        set_fields(record, runtime)
    are_as_recorded = time.group is None or have_their_own_numbers(records, runtime)
    if not are_as_recorded:
        renumber(records, runtime)
    put_in(records, runtime)
    with snapshot._cast.recalled():
        time.recall_modes(runtime, [record.root for record in records])
        seals.wind_back(records if are_as_recorded else [], show)
    runtime.last_snapshot = weakref.ref(snapshot)
    for waiter in waiting:
        waiter(KILLED, None)
    runtime.raise_errors()


def _unhook(runtime: Runtime, records: list[Record]) -> list[Any]:
    """Takes their handles out of whatever they are in now, and ends the steps added since.

    Gives those who wait for such steps.
    """
    recorded = dict.fromkeys([each for record in records for each in record.of_class(Handle)])
    newer: list[Any] = []
    for handle in recorded:
        handle._runtime.take_arrivals(is_last_chance=True)
        if handle._slot is None:
            parts = parts_of(handle)
            take_out(handle, parts)
            newer += [each for each in parts if _handle_of(each[0]) not in (None, handle)]
    for home in {handle._runtime for handle in recorded} - {runtime}:
        home.scheduler.unlist_leavers()
    added = Record(None)  # type: ignore[arg-type]
    added.parts = [each for each in newer if _handle_of(each[0]) not in recorded]
    return added.bury(None)


def _handle_of(part: Any) -> Any:
    return part.handle if isinstance(part, Track) else part if isinstance(part, Handle) else None


def _end_silently(runtime: Runtime, seals: Seals, group: Group | None) -> list[Any]:
    """Ends what was made since the snapshot. Gives those who wait for any of that."""
    waiting: list[Any] = []
    for _ in range(100):  # A coroutine's `finally` blocks may make more.
        roots = seals.missing(_roots(runtime, group))
        for root in roots:
            if not isinstance(root, Task):
                waiting += _bury(root)
        tasks = [root for root in roots if isinstance(root, Task)]
        for task in tasks:
            task._silence()
            task._disown()
        for task in tasks:
            task._kill()
        if not tasks:
            break
    return waiting


def _bury(root: Handle) -> list[Any]:
    record = Record(root)
    record.parts = parts_of(root)
    take_out(root, record.parts)
    return record.bury(None)


# Storing.


def _state_of(snapshot: Snapshot, *, is_pickled: bool) -> dict[str, Any]:
    if snapshot._runtime is None:
        stored: dict[str, Any] = snapshot._loaded
        return stored
    roots = snapshot._seals.all()
    return {
        "roots": [table_of(*each, is_pickled=is_pickled, with_held=True) for each in roots],
        "time": snapshot._time.stored(),
        "actors": snapshot._cast.stored([record for record, _ in roots]),
    }


@loads("snapshot")
def _blank() -> Snapshot:
    return Snapshot.__new__(Snapshot)


def _settle(snapshot: Snapshot, runtime: Runtime) -> None:
    """Makes one that was loaded this engine's. If that raises, nothing has changed."""
    stored = snapshot._loaded
    time = loaded_time(stored["time"], runtime)
    unpackers = [Unpacker(table, runtime) for table in stored["roots"]]
    for unpacker in unpackers:
        unpacker.find_accessors()
    snapshot._cast = loaded_cast(stored["actors"], runtime, time.group)
    records = [unpacker.record for unpacker in unpackers]
    snapshot._seals = Seals()
    for record in records:
        _, kind, state = record.parts[0]
        snapshot._seals.add(record, state[kind.fields.index("_time")])
    snapshot._time = time
    snapshot._runtime, snapshot._loaded = runtime, None
