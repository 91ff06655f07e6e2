"""`Snapshot`: all that runs on an engine, or in one group."""

from __future__ import annotations

import weakref
from functools import partial
from typing import Any

from tweenery._errors import brief
from tweenery._flow.tasks import Task
from tweenery._kernel.runtime import DEFAULT, Group, Runtime
from tweenery._kernel.states import KILLED
from tweenery._saving.actors import Cast, check_paths, loaded_cast
from tweenery._saving.format import call, loads
from tweenery._saving.methods import copy_table
from tweenery._saving.placing import (
    end_silently,
    have_their_own_numbers,
    put_in,
    renumber,
    set_fields,
    unhook,
)
from tweenery._saving.records import Surveyor
from tweenery._saving.sittings import Lazy, Sitting, sitting_of, within_sitting
from tweenery._saving.steady import Records, pass_values_on
from tweenery._saving.stored import hold_back, table_of
from tweenery._saving.tables import Unpacker
from tweenery._saving.time import EngineTime, loaded_time
from tweenery.stats._cascade import CASCADE


class Snapshot:
    """What `engine.snapshot()` gives, for `engine.restore()`. It can be pickled."""

    __slots__ = ("__weakref__", "_cast", "_loaded", "_records", "_runtime", "_time")

    # None until one that was loaded is first restored.
    _runtime: Runtime | None
    _loaded: Any
    _records: Records
    _time: EngineTime
    _cast: Cast

    def __init__(self) -> None:
        raise TypeError("a snapshot is made by engine.snapshot()")

    def __reduce__(self) -> Any:
        def state(sitting: Sitting) -> Any:
            return dict, (_state_of(self, sitting, is_pickled=True),)

        return *call("snapshot"), Lazy(partial(within_sitting, state))

    def __setstate__(self, state: Any) -> None:
        self._runtime, self._loaded = None, state
        hold_back(state["handles"])

    def __copy__(self) -> Snapshot:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        copy = memo[id(self)] = _blank()
        copy.__setstate__(copy_table(_state_of(self, sitting_of(memo), is_pickled=False), memo))
        return copy

    def __repr__(self) -> str:
        return "<Snapshot>"


def take(runtime: Runtime, name: Any) -> Snapshot:
    runtime.admit()
    _check_at_rest(runtime, "snapshot")
    group = None if name is None else runtime.group(name)
    earlier = runtime.last_snapshot and runtime.last_snapshot()
    snapshot = Snapshot.__new__(Snapshot)
    snapshot._runtime, snapshot._loaded, snapshot._records = runtime, None, Records()
    with CASCADE.untouched():
        snapshot._records.take(_roots(runtime, group), earlier and earlier._records, Surveyor())
    snapshot._cast = Cast(runtime, group).take()
    snapshot._time = EngineTime(runtime, group)
    runtime.last_snapshot = weakref.ref(snapshot)
    return snapshot


def _check_at_rest(runtime: Runtime, name: str) -> None:
    """In a callback, some handles are half-way through their frame."""
    if runtime.caller or runtime.scheduler.is_passing:
        raise RuntimeError(
            f"{name}() cannot be called from a handle's callback or a coroutine, where the frame is"
            " half done; there, write engine.after_frame(save) in place of save(), or give"
            " functools.partial(engine.after_frame, save) as the callback"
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
    kept, time, surveyor = snapshot._records, snapshot._time, Surveyor()
    waiting = _end_newer(runtime, kept, time.group, surveyor)
    if snapshot._cast.release_newcomers():
        waiting += _end_newer(runtime, kept, time.group, surveyor)
    records = kept.outdated()
    waiting += unhook(records, runtime, surveyor)
    time.recall(runtime)
    for record in records:
        set_fields(record, runtime)
    are_as_recorded = time.group is None or have_their_own_numbers(records, runtime)
    if not are_as_recorded:
        renumber(records, runtime)
    put_in(records, runtime)
    with snapshot._cast.recalled():
        time.recall_modes(runtime, [record.root for record in records])
        kept.wind_back(are_as_recorded)
    runtime.last_snapshot = weakref.ref(snapshot)
    pass_values_on(records)
    for waiter in waiting:
        waiter(KILLED, None)
    runtime.raise_errors()


def _end_newer(
    runtime: Runtime, kept: Records, group: Group | None, surveyor: Surveyor
) -> list[Any]:
    """Ends what was made since the snapshot. Gives those who wait for any of that."""
    waiting: list[Any] = []
    for _ in range(100):  # A coroutine's `finally` blocks may make more.
        roots = kept.missing(_roots(runtime, group))
        waiting += end_silently([root for root in roots if not isinstance(root, Task)], surveyor)
        tasks = [root for root in roots if isinstance(root, Task)]
        for task in tasks:
            task._silence()
            task._disown()
        for task in tasks:
            task._kill()
        if not tasks:
            break
    return waiting


# Storing.


def _state_of(snapshot: Snapshot, sitting: Sitting, *, is_pickled: bool) -> dict[str, Any]:
    if snapshot._runtime is None:
        stored: dict[str, Any] = snapshot._loaded
        return stored
    records, roots = [], []
    for record, time in snapshot._records.all():
        table, packer = table_of(record, sitting, is_pickled=is_pickled)
        records.append(record)
        roots.append((table, time, packer.held()))
    return {
        # They come first, since one that shares its table must not find that half loaded.
        "handles": [record.root for record in records],
        "roots": roots,
        "time": snapshot._time.stored(),
        "engine": snapshot._runtime,
        "actors": snapshot._cast.stored(records),
    }


@loads("snapshot")
def _blank() -> Snapshot:
    return Snapshot.__new__(Snapshot)


def _settle(snapshot: Snapshot, runtime: Runtime) -> None:
    """Makes one that was loaded this engine's. If that raises, nothing has changed."""
    stored = snapshot._loaded
    unpackers = [Unpacker(table, time, runtime) for table, time, _ in stored["roots"]]
    for unpacker in unpackers:
        unpacker.find_accessors()
    check_paths(stored["actors"], stored["engine"], runtime, stored["time"]["group"])
    _move_groups(stored["engine"], runtime, stored["time"]["groups"])
    time = snapshot._time = loaded_time(stored["time"], runtime)
    snapshot._cast = loaded_cast(stored["actors"], stored["engine"], runtime, time.group)
    snapshot._records = Records()
    for unpacker, (_, _, held) in zip(unpackers, stored["roots"], strict=True):
        unpacker.find_clocks()
        unpacker.record.held = unpacker.by_track(held)
        snapshot._records.add(unpacker.record, unpacker.time)
    snapshot._runtime, snapshot._loaded = runtime, None


def _move_groups(source: Runtime, runtime: Runtime, names: Any) -> None:
    """The groups that the game was saved with go where their members go."""
    if source is not runtime and source is not DEFAULT[0]:
        source.take_arrivals(is_last_chance=False)
        for group in source.groups():
            if group.name in names:
                runtime.adopt_group(group)
