"""Pickling and deep copies of handles, engines, groups and snapshots."""

from __future__ import annotations

import pickle
from copy import deepcopy
from typing import Any

from tweenery._animator import Animator
from tweenery._kernel.engine import Engine
from tweenery._kernel.handle import Handle
from tweenery._kernel.runtime import DEFAULT, FrameHook, Group, Runtime, runtime_of
from tweenery._saving import values  # noqa: F401
from tweenery._saving.format import call, loads
from tweenery._saving.kinds import KINDS, KINDS_BY_NAME
from tweenery._saving.portable import Unstorable, check_pickles
from tweenery._saving.records import Record, Surveyor, check_saved, put_in, renumber, set_fields
from tweenery._saving.tables import Packer, Unpacker
from tweenery._saving.time import loaded_remainders, stored_remainders
from tweenery._tween.course import Course
from tweenery.stats._cascade import CASCADE
from tweenery.stats._polling import Poller

# Handles. A step is stored with its root.


def reduce_handle(handle: Handle) -> Any:
    return *_blank_of(handle), _state_of(handle, is_pickled=True)


def copy_handle(handle: Handle, memo: dict[int, Any]) -> Any:
    copy = memo[id(handle)] = _blank(_blank_of(handle)[1][2])
    load_handle(copy, deepcopy(_state_of(handle, is_pickled=False), memo))
    return copy


def _blank_of(handle: Handle) -> tuple[Any, tuple[Any, ...]]:
    check_saved(handle)
    return call("handle", KINDS[type(handle)].name)


@loads("handle")
def _blank(name: str) -> Any:
    cls: Any = KINDS_BY_NAME[name].cls
    handle = cls.__new__(cls)
    handle._epoch, handle._waiters = 0, None
    handle._is_contender = handle._is_future = False
    return handle


def _state_of(handle: Handle, *, is_pickled: bool) -> dict[str, Any]:
    runtime = handle._runtime
    runtime.stir()
    if handle._slot is not None:
        return {"root": handle._root()}
    with CASCADE.untouched():
        record = Surveyor().record(handle)
    table = table_of(record, handle._time, is_pickled=is_pickled, with_held=False)
    return {"engine": runtime, "group": handle._clock.group, "table": table}


def table_of(record: Record, time: float, *, is_pickled: bool, with_held: bool) -> dict[str, Any]:
    try:
        table = Packer(record).table(time, with_held=with_held)
        if is_pickled:
            check_pickles(table, _targets_of(record))
    except Unstorable as cause:
        if is_pickled:
            raise pickle.PicklingError(f"{record.root!r} cannot be pickled: {cause}") from None
        raise TypeError(f"{record.root!r} cannot be copied: {cause}") from None
    return table


def _targets_of(record: Record) -> list[Any]:
    """With its owners. It is for the game to say how those are pickled."""
    watched = [subject for _, _, subject in record.watched]
    return watched + [handle._subject() for handle in record.of_class(Handle)]


def load_handle(handle: Handle, state: dict[str, Any]) -> None:
    """It can be read at once. It takes its place when its engine is next used."""
    if "table" not in state:
        return
    runtime = state["engine"]
    unpacker = Unpacker(state["table"], runtime)
    _tie_to_clocks(unpacker)
    set_fields(unpacker.record, runtime)
    if not handle._is_dead():
        runtime.announce(unpacker)


def hold_back(roots: list[Handle]) -> None:
    """Those that come with a snapshot wait for its restore, on an engine that nobody updates."""
    default, held = DEFAULT[0], set(roots)
    arrivals = default.arrivals or []
    default.arrivals = [each for each in arrivals if each.record.root not in held] or None
    siding = runtime_of(Engine())
    for unpacker in arrivals:
        if unpacker.record.root in held:
            load_handle(unpacker.record.root, {"engine": siding, "table": unpacker.table})


def _tie_to_clocks(unpacker: Unpacker) -> None:
    """Has its handles go on from where they were, whatever their clock reads."""
    for clock, then in unpacker.readings.items():
        now, residue, ticks = clock.memento()
        if (now, residue, ticks) == tuple(then):
            continue
        for part, kind, state in unpacker.record.parts:
            fields = dict(zip(kind.fields, state, strict=True))
            if isinstance(part, Handle):
                passed = (then[0] - fields["_since"]) + (then[1] - fields["_since_residue"])
                fields["_since"], fields["_since_residue"] = now, residue - passed
                fields["_born"] += ticks - then[2]
                if fields["_alarm"] is not None:
                    fields["_alarm"] = now + (fields["_alarm"] - then[0]) - 1e-9
            elif isinstance(part, Course):
                fields["read_at"] += now - then[0]
            state[:] = fields.values()


def settle(runtime: Runtime, is_last_chance: bool) -> None:
    """Puts in the handles that have been copied or loaded, as far as their targets are ready."""
    arrivals, runtime.arrivals = runtime.arrivals, None
    ready, waiting, failed = [], [], []
    for unpacker in arrivals:
        try:
            with CASCADE.untouched():
                unpacker.find_accessors()
            ready.append(unpacker.record)
        except Exception as error:
            waiting.append(unpacker)
            failed.append(error)
    for record in ready:
        set_fields(record, runtime)
    if runtime is DEFAULT[0]:
        renumber(ready, runtime)
    put_in(ready, runtime)
    if not is_last_chance:
        runtime.arrivals = waiting or None
        return
    for unpacker, cause in zip(waiting, failed, strict=True):
        cause.add_note("in a handle that was copied or loaded")
        runtime.report(cause)
        unpacker.record.bury(cause)


# Engines and groups. A handle takes along only its engine's settings and clocks, its `Runtime`.
# An engine that is stored itself also takes its handles and hooks. The default one is only named.


def reduce_runtime(runtime: Runtime) -> Any:
    if runtime is DEFAULT[0]:
        return call("default clocks")
    options = {
        "defaults": dict(runtime.engine.defaults),
        "limit": None if runtime.limit < 0 else runtime.limit,
        "max_dt": None if runtime.max_dt == float("inf") else runtime.max_dt,
        "reduced_motion": runtime.reduced,
        "debug": runtime.origins is not None,
    }
    freeze = runtime.freezes.memento().get(None, 0.0)
    return *call("clocks", options, runtime.memento(), freeze), {"on_error": runtime.on_error}


@loads("default clocks")
def _default_runtime() -> Runtime:
    return DEFAULT[0]


@loads("clocks")
def _new_runtime(options: dict[str, Any], memento: Any, freeze: float) -> Runtime:
    runtime = runtime_of(Engine(**options))
    runtime.recall(memento)
    runtime.freeze(None, freeze)
    return runtime


def reduce_engine(engine: Engine) -> Any:
    runtime = engine._settled()
    if runtime is DEFAULT[0]:
        return call("engine", runtime)
    # Polling comes back with the stats that need it.
    hooks = [each for each in runtime.hooks if not isinstance(each._fn, Poller)]
    state = {
        "handles": runtime.roster.running(),
        "groups": runtime.groups(),
        "hooks": hooks,
    }
    state["remainders"] = stored_remainders(runtime.channels.remainders())
    return *call("engine", runtime), state


@loads("engine")
def _engine_of(runtime: Runtime) -> Any:
    return runtime.engine


def load_engine(engine: Engine, state: dict[str, Any]) -> None:
    engine._runtime.channels.recall_remainders(loaded_remainders(state["remainders"]))


def reduce_hook(hook: FrameHook) -> Any:
    if hook._runtime is DEFAULT[0] and hook._fn is not None:
        raise TypeError(
            f"{hook!r} belongs to the default engine, which is not saved; leave it out in"
            " __getstate__ and call each_frame() again, or use an Engine of your own"
        )
    return *call("hook", hook._runtime, hook.priority, hook._unscaled), {"function": hook._fn}


@loads("hook")
def _idle_hook(runtime: Runtime, priority: float, unscaled: bool) -> FrameHook:
    return FrameHook(runtime, None, priority, unscaled)


def reduce_group(group: Group) -> Any:
    runtime = group._runtime
    freeze = runtime.freezes.memento().get(group, 0.0)
    return call("group", runtime, group.name, group._memento(), freeze)


@loads("group")
def _group_of(runtime: Runtime, name: str, memento: Any, freeze: float) -> Group:
    group = runtime.group(name)
    if runtime is not DEFAULT[0]:
        runtime.freezes.add(group, freeze)
        group._recall(memento)
    return group


def reduce_animator(animator: Animator) -> Any:
    return *call("animator"), {"handle": animator._rig, "fade": animator._fade}


@loads("animator")
def _blank_animator() -> Animator:
    return Animator.__new__(Animator)
