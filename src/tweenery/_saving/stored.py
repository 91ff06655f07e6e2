"""Pickling and deep copies of handles, engines and groups."""

from __future__ import annotations

import pickle
from copy import deepcopy
from functools import partial
from types import MethodType
from typing import Any

from tweenery._animator import Animator
from tweenery._kernel.engine import Engine
from tweenery._kernel.handle import Handle
from tweenery._kernel.runtime import DEFAULT, FrameHook, Group, Runtime, runtime_of
from tweenery._kernel.states import RUNNING, Reason
from tweenery._mixing import remainders
from tweenery._saving import values  # noqa: F401
from tweenery._saving.format import call, loads
from tweenery._saving.kinds import KINDS, KINDS_BY_NAME
from tweenery._saving.placing import bury, put_in, renumber, set_fields
from tweenery._saving.portable import Unstorable, check_pickles
from tweenery._saving.records import Record, Surveyor, check_saved
from tweenery._saving.sittings import Lazy, Plan, Sitting, in_order, within_sitting
from tweenery._saving.tables import Packer, Unpacker
from tweenery._tween.course import Course
from tweenery._tween.track import Track
from tweenery.stats._cascade import CASCADE
from tweenery.stats._polling import Poller

# Handles. A step is stored with its root.


def reduce_handle(handle: Handle) -> Any:
    return in_order(handle, partial(_plan_for, handle, is_pickled=True))


def copy_handle(handle: Handle, memo: dict[int, Any]) -> Any:
    plan = partial(_plan_for, handle, is_pickled=False)
    return deepcopy(Lazy(partial(in_order, handle, plan)), memo)


def _plan_for(handle: Handle, sitting: Sitting, *, is_pickled: bool) -> Plan:
    check_saved(handle)
    runtime = handle._runtime
    runtime.stir()
    blank = call("handle", KINDS[type(handle)].name, handle._reason and handle._reason.name)
    if handle._slot is not None:
        return [handle._root()], blank, None
    latest = runtime.last_snapshot and runtime.last_snapshot()
    with CASCADE.untouched():
        record = (latest and latest._records.steady_record(handle)) or Surveyor().record(handle)
    table, packer = table_of(record, sitting, is_pickled=is_pickled)
    state = {"engine": runtime, "group": handle._clock.group, "table": table, "time": handle._time}
    return [*packer.subjects, *_holders_of_functions(table["objects"])], blank, state


def _holders_of_functions(objects: list[Any]) -> list[Any]:
    functions = [each.func if type(each) is partial else each for each in objects]
    return [each.__self__ for each in functions if type(each) is MethodType]


class _Unloaded(Runtime):
    """That of a handle which has been made, and has yet to be filled in."""

    def admit(self) -> None:
        self.stir()

    def stir(self) -> None:
        raise RuntimeError(
            "this handle is still being loaded, in a long chain of objects that hold each other;"
            " use it after the loading, and not in __setstate__"
        )


_UNLOADED = _Unloaded(None)


@loads("handle")
def _blank(name: str, reason: str | None) -> Any:
    cls = KINDS_BY_NAME[name].cls
    handle = cls.__new__(cls)
    handle._runtime, handle._reason = _UNLOADED, reason and Reason[reason]
    handle._life, handle._epoch, handle._slot, handle._waiters = RUNNING, 0, None, None
    handle._is_contender = handle._is_future = False
    return handle


def table_of(record: Record, sitting: Sitting, *, is_pickled: bool) -> tuple[Any, Packer]:
    """A handle and a snapshot that have the same record are stored with one table."""
    if record not in sitting.shared:
        packer = Packer(record, sitting.shared)
        try:
            with CASCADE.untouched():
                table = packer.table()
            if is_pickled:
                # It is for the game to say how its targets and owners are pickled.
                loose = [table["objects"], table["claims"], table["prepared"], packer.held()]
                check_pickles(loose, packer.subjects)
        except Unstorable as cause:
            if is_pickled:
                raise pickle.PicklingError(f"{record.root!r} cannot be pickled: {cause}") from None
            raise TypeError(f"{record.root!r} cannot be copied: {cause}") from None
        sitting.shared[record] = table, packer
    found: tuple[Any, Packer] = sitting.shared[record]
    return found


def load_handle(handle: Handle, state: dict[str, Any]) -> None:
    """It can be read at once. It takes its place when its engine is next used."""
    runtime = state["engine"]
    unpacker = Unpacker(state["table"], state["time"], runtime)
    unpacker.find_clocks()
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
            state = {"engine": siding, "table": unpacker.table, "time": unpacker.time}
            load_handle(unpacker.record.root, state)


def _tie_to_clocks(unpacker: Unpacker) -> None:
    """Has its handles go on from where they were, whatever their clock reads."""
    for clock, then in unpacker.readings.items():
        now, residue, ticks = clock.memento()
        if (now, residue, ticks) == tuple(then):
            continue
        for part in unpacker.record.parts():
            twin = part.twin
            if isinstance(twin, Handle):
                passed = (then[0] - twin._since) + (then[1] - twin._since_residue)
                twin._since, twin._since_residue = now, residue - passed
                twin._born += ticks - then[2]
                if twin._alarm is not None:
                    twin._alarm = now + (twin._alarm - then[0]) - 1e-9
            elif isinstance(twin, Course):
                twin.read_at += now - then[0]


def settle(runtime: Runtime, is_last_chance: bool) -> None:
    """Puts in the handles that have been copied or loaded, as far as their targets are ready."""
    arrivals, runtime.arrivals = runtime.arrivals, None
    ready, waiting, failed = [], [], []
    with CASCADE.untouched():
        for unpacker in arrivals:
            try:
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
        bury(unpacker.record.of_class(Handle), unpacker.record.of_class(Track), cause)


# Engines and groups. A handle takes along only its engine's settings and clocks, its `Runtime`.
# An engine that is stored itself also takes its handles and hooks. The default one is only named.


def reduce_runtime(runtime: Runtime) -> Any:
    if runtime is DEFAULT[0]:
        return call("default clocks")
    engine = runtime.engine
    options = {
        "defaults": dict(engine.defaults),
        "limit": None if runtime.limit < 0 else runtime.limit,
        "max_dt": None if runtime.max_dt == float("inf") else runtime.max_dt,
        "reduced_motion": runtime.reduced,
        "debug": runtime.origins is not None,
    }
    cls = None if type(engine) is Engine else type(engine)
    freeze = runtime.freezes.memento().get(None, 0.0)
    own = cls and _own_state(engine)
    state = {"on_error": runtime.on_error, "shakes": runtime.shakes.copy(), "own": own}
    return *call("clocks", cls, options, runtime.memento(), freeze), state


def _own_state(engine: Engine) -> Any:
    """What a subclass has added."""
    state: Any = engine.__getstate__()
    if type(state) is not tuple or len(state) != 2 or not isinstance(state[1], dict):
        return state
    slots = {name: each for name, each in state[1].items() if name not in Engine.__slots__}
    return (state[0], slots) if slots else state[0]


@loads("default clocks")
def _default_runtime() -> Runtime:
    return DEFAULT[0]


@loads("clocks")
def _new_runtime(cls: Any, options: dict[str, Any], memento: Any, freeze: float) -> Runtime:
    engine = object.__new__(cls or Engine)
    Engine.__init__(engine, **options)
    runtime = runtime_of(engine)
    runtime.recall(memento)
    runtime.freeze(None, freeze)
    return runtime


def load_runtime(runtime: Runtime, state: dict[str, Any]) -> None:
    runtime.on_error, runtime.shakes = state["on_error"], state["shakes"]
    if state["own"] is not None:
        _set_own_state(runtime.engine, state["own"])


def _set_own_state(engine: Any, state: Any) -> None:
    if hasattr(engine, "__setstate__"):
        engine.__setstate__(state)
        return
    attributes, slots = state if type(state) is tuple else (state, {})
    for name, value in {**(attributes or {}), **slots}.items():
        object.__setattr__(engine, name, value)


def reduce_engine(engine: Engine) -> Any:
    runtime = engine._settled()
    if runtime is DEFAULT[0]:
        return call("engine", runtime)
    return within_sitting(partial(_reduce_with_its_work, runtime))


def _reduce_with_its_work(runtime: Runtime, sitting: Sitting) -> Any:
    """Its work may lead back to it, and is taken once."""
    if runtime in sitting.shared:
        return call("engine", runtime)
    sitting.shared[runtime] = None
    work = {
        "handles": runtime.roster.running(),
        "groups": runtime.groups(),
        # Polling comes back with the stats that need it.
        "hooks": [each for each in runtime.hooks if not isinstance(each._fn, Poller)],
        "after_frame": runtime.closing[:],
        "remainders": remainders.stored(runtime.channels.remainders.memento(), None),
    }
    return call("engine", runtime, work)


@loads("engine")
def _engine_of(runtime: Runtime, work: Any = None) -> Any:
    if work is not None:
        runtime.closing = work["after_frame"]
        runtime.channels.remainders.recall(remainders.loaded(work["remainders"]), None)
    return runtime.engine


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


def reduce_group(given: Group) -> Any:
    runtime = given._runtime
    group = runtime.group(given)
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
    rig = animator._rig
    state = {"handle": rig, "fade": animator._fade}
    return in_order(animator, lambda _: ([rig], call("animator"), state))


@loads("animator")
def _blank_animator() -> Animator:
    return Animator.__new__(Animator)
