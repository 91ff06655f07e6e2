"""The engine's public face: its settings, holds, groups, hooks and calls by target."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NoReturn
from weakref import WeakKeyDictionary

from tweenery._access.identity import identity_of, stand_in_for
from tweenery._access.resolve import accessor_for
from tweenery._checks import callback, finite, flag, how_many, not_negative, positive
from tweenery._errors import brief
from tweenery._kernel.habits import refuse_attribute
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._kernel.runtime import (
    DEFAULT,
    DURATION,
    EASE,
    FrameHook,
    Group,
    Runtime,
    check_kill,
    newest_first,
    runtime_of,
)
from tweenery._kernel.schedule import by_id
from tweenery._kernel.states import Phase
from tweenery._lazy import saving

_DEFAULTS = frozenset({"duration", "ease", "keep"})
# A callback that makes new work whenever its handle is killed must not hang `reset`.
_RESET_ROUNDS = 100
_SHORTEST_FRAME_IN_MS, _LONGEST_FRAME_IN_MS = 4, 200


class Engine:
    """Owns time, and everything that runs on it. An engine belongs to one thread.

    Args:
        defaults: Other defaults for `duration`, `ease` and `keep`.
        on_error: A function that gets each exception from a callback or a tween, or
            `"raise"` to raise it once the frame is finished. By default it is logged.
        limit: The most handles that may run at once.
        max_dt: The most seconds that one update may advance.
        reduced_motion: See the attribute.
        debug: Record where each handle was made, for `repr` and `report`.
    """

    __slots__ = ("__weakref__", "_defaults", "_runtime")

    def __init__(
        self,
        *,
        defaults: Mapping[str, Any] | None = None,
        on_error: Callable[[Exception], object] | Literal["raise"] | None = None,
        limit: int | None = None,
        max_dt: float | None = None,
        reduced_motion: bool = False,
        debug: bool = False,
    ) -> None:
        self._runtime = runtime = Runtime(self)
        self.defaults = {} if defaults is None else defaults
        if on_error is not None and on_error != "raise" and not callable(on_error):
            raise TypeError(f"on_error must be a function or 'raise', not {brief(on_error)}")
        runtime.on_error = on_error
        if limit is not None:
            runtime.limit = how_many("limit", limit)
            if limit < 1:
                raise ValueError(f"limit must be at least 1, or None for no limit, not {limit}")
        if max_dt is not None:
            runtime.max_dt = positive("max_dt", max_dt, "; None is no cap")
        runtime.reduced = flag("reduced_motion", reduced_motion)
        if flag("debug", debug):
            runtime.origins = WeakKeyDictionary()

    def update(self, dt: float) -> None:
        """Advances time by `dt` seconds, and runs one frame."""
        self._runtime.update(dt)

    @property
    def defaults(self) -> Mapping[str, Any]:
        """Other defaults for `duration`, `ease` and `keep`. Assign a mapping to change them."""
        return MappingProxyType(self._defaults)

    @defaults.setter
    def defaults(self, defaults: Mapping[str, Any]) -> None:
        if not isinstance(defaults, Mapping):
            raise TypeError(f"defaults must be a mapping, as in {{'ease': ...}}: {brief(defaults)}")
        settings = parse(dict(defaults), _DEFAULTS, "Engine(defaults=...)", NO_OPTIONS)
        runtime = self._runtime
        self._defaults = dict(defaults)
        runtime.default_duration = DURATION if settings.duration < 0.0 else settings.duration
        runtime.default_ease = settings.ease or EASE
        runtime.default_keep = settings.keep

    @property
    def time_scale(self) -> float:
        """The speed of all but `unscaled` and manual work."""
        return self._runtime.time_scale

    @time_scale.setter
    def time_scale(self, value: float) -> None:
        self._set_pace("time_scale", not_negative("the engine's time_scale", value))

    @property
    def phase(self) -> Phase:
        """LOADING freezes everything. PAUSED and GAME_OVER freeze all but `unscaled` work."""
        return Phase(self._runtime.phase)

    @phase.setter
    def phase(self, value: Phase) -> None:
        if not isinstance(value, Phase):
            raise TypeError(f"phase must be a tweenery.Phase, such as Phase.PAUSED: {brief(value)}")
        self._set_pace("phase", value)

    def pause_all(self) -> None:
        """Holds all but `unscaled` work, also what is made later, until `resume_all`."""
        self._set_pace("all_paused", True)

    def resume_all(self) -> None:
        """Lifts `pause_all`. Handles and groups that were paused by themselves stay so."""
        self._set_pace("all_paused", False)

    def freeze(self, seconds: float) -> None:
        """Hit-stop: holds all but `unscaled` work for that much real time.

        Freezes overlap, and lift no other hold.
        """
        self._runtime.freeze(None, seconds)

    @property
    def skipping(self) -> bool:
        """True during `task.skip()` and `complete()`, so that a script can leave out its sounds."""
        return self._runtime.skipping > 0

    if not TYPE_CHECKING:  # A type checker would take any name for valid.

        def __setattr__(self, name, value):
            if not hasattr(type(self), name) and not hasattr(self, "__dict__"):
                refuse_attribute(self, name)
            object.__setattr__(self, name, value)

    def _set_pace(self, name: str, value: object) -> None:
        self._runtime.admit()
        setattr(self._runtime, name, value)
        self._runtime.set_rates()

    @property
    def reduced_motion(self) -> bool:
        """Tweens go straight to their ends, and endless ones rest. Timers keep their time."""
        return self._runtime.reduced

    @reduced_motion.setter
    def reduced_motion(self, value: bool) -> None:
        runtime = self._runtime
        if flag("reduced_motion", value) != runtime.reduced:
            runtime.admit()
            runtime.reduced = not runtime.reduced
            for handle in runtime.roster.running():
                handle._motion_changed()

    def group(self, name: str) -> Group:
        """The group of that name, made on first use."""
        return self._runtime.group(name)

    def each_frame(
        self, fn: Callable[[float], object], priority: float = -20, *, unscaled: bool = False
    ) -> FrameHook:
        """Calls `fn(dt)` in every frame, lowest priority first. Tweens run at -15."""
        return self._runtime.add_hook(
            callback("fn", fn, 1), finite("priority", priority), flag("unscaled", unscaled)
        )

    def after_frame(self, fn: Callable[[], object]) -> None:
        """Calls `fn()` once, at the end of this frame, or of the next if none is under way.

        That is how a callback saves the game or goes back to a snapshot.
        """
        self._runtime.admit()
        self._runtime.closing.append(callback("fn", fn, 0))

    def get(self, id: int) -> Handle | None:
        """The handle with that id, or None once it is killed."""
        if not isinstance(id, int):
            raise TypeError(f"an id is an int, as in handle.id, not {brief(id)}")
        handle: Handle | None = self._settled().roster.get(id)
        return None if handle is None or handle._is_dead() else handle

    def tweens_of(self, target: object) -> list[Handle]:
        """The running tweens and queued steps of `target`, and what it owns, oldest first."""
        return [each for each in self._runtime.handles_under(_key_of(target)) if each._is_live()]

    def is_tweening(self, target: object, path: object = None) -> bool:
        """Whether `tweens_of(target)` has any, or any that writes `path`."""
        if path is not None:
            return any([handle._is_live() for handle in self._writers(target, path)])
        key = _key_of(target)
        for reference in self._settled().roster.under(key):
            handle = reference()
            if handle is not None and handle._is_live() and handle._is_under(key):
                return True
        return False

    def pause(self, target: object) -> None:
        """Pauses `tweens_of(target)`."""
        for handle in self.tweens_of(target):
            handle.pause()

    def resume(self, target: object) -> None:
        """Resumes `tweens_of(target)`."""
        for handle in self.tweens_of(target):
            handle.resume()

    def kill(
        self, target: object, path: object = None, complete: bool = False, *, restore: bool = False
    ) -> None:
        """Kills the tweens of `target` and what it owns, also kept and unplayed ones.

        With a `path`, takes only that property from the running ones.
        """
        runtime = self._runtime
        if path is None:
            handles = runtime.handles_under(_key_of(target))
            if not handles and runtime.has_members(target):
                call = "group" if isinstance(target, Group) else f"engine.group({target!r})"
                raise TypeError(f"kill() takes a target or an owner; for a group, {call}.kill()")
            runtime.sweep(handles, complete, restore)
            return
        check_kill(complete, restore)
        runtime.admit()
        writers = self._writers(target, path)
        for handle in newest_first(writers) if restore else ():
            for track, lanes in writers[handle]:
                if track is not None:
                    track.put_back(track.subject(), lanes)
        for handle in sorted(writers, key=by_id):
            handle._give_up(writers[handle], complete)
        runtime.raise_errors()

    def _writers(self, target: object, path: object) -> dict[Any, list[Any]]:
        """For each tween of `target` that has some of `path`, its tracks with those lanes."""
        subject = stand_in_for(target)
        accessor, key = accessor_for(subject, path), identity_of(subject)
        held: list[Any] = []
        addresses = accessor.addresses(subject, held)
        writers: dict[Any, list[Any]] = {}
        for claim in self._settled().channels.claims_at(addresses):
            for track in claim.tracks():
                lanes = track.owned() & accessor.mask
                if lanes and key in track.handle._index_keys():
                    lanes = -1 if track.accessor.mask == -1 else lanes
                    writers.setdefault(track.handle, []).append((track, lanes))
        for address in addresses:  # A stat's tweener writes through effects, and has no claim.
            for drive in self._runtime.handles_under(("path", address)):
                if lanes := drive._lanes_at(address, accessor.mask):
                    writers[drive] = [(None, lanes)]
        return writers

    def kill_all(self, complete: bool = False, *, restore: bool = False) -> None:
        """Kills every handle, also kept and unplayed ones."""
        self._runtime.sweep(self._all_roots(), complete, restore)

    def reset(self) -> None:
        """Kills every handle, removes the frame hooks, and lifts all pauses and time scales."""
        runtime = self._runtime
        runtime.admit()
        for _ in range(_RESET_ROUNDS):
            for handle in self._all_roots():
                handle._sweep_away(False)
            if not runtime.roster.count:
                break
        for hook in runtime.hooks:
            hook.kill()
        runtime.closing = []
        runtime.channels.remainders.recall({}, None)
        runtime.lift_holds()
        runtime.raise_errors()

    def _all_roots(self) -> list[Any]:
        roster = self._settled().roster
        return sorted(roster.running() + roster.resting(), key=by_id)

    def snapshot(self, group: Group | str | None = None) -> Any:
        """All that runs, or that is in one group, with its clocks and seeds, for `restore`."""
        return saving("snapshots").take(self._runtime, group)

    def restore(self, snapshot: Any) -> None:
        """Goes back to a snapshot. It writes once, fires nothing, and ends what was made since."""
        saving("snapshots").restore(self._runtime, snapshot)

    def __copy__(self) -> NoReturn:
        raise TypeError("a shallow copy would share all with the original; use deepcopy")

    def __reduce__(self) -> Any:
        return saving("stored").reduce_engine(self)

    def _settled(self) -> Runtime:
        """Its inside, with all that has been copied or loaded in place."""
        self._runtime.take_arrivals(is_last_chance=False)
        return self._runtime

    def report(self) -> str:
        """What is running, a line for each handle and hook, with steps under their containers."""
        lines = [" ".join([repr(self), *self._doubts()])]
        roots = sorted(self._runtime.roster.running(), key=by_id, reverse=True)
        pending = [(handle, 1) for handle in roots]
        while pending:
            handle, depth = pending.pop()
            lines.append("  " * depth + repr(handle))
            pending += [(step, depth + 1) for step in reversed(getattr(handle, "steps", ()))]
        return "\n".join(lines + [f"  {hook!r}" for hook in self._runtime.hooks])

    def _doubts(self) -> list[str]:
        dt = self._runtime.last_dt
        if dt < 0.0 and any([handle.managed for handle in self._runtime.roster.running()]):
            return ["It has never been updated: call update(dt) in each frame, or attach() it."]
        if _SHORTEST_FRAME_IN_MS <= dt <= _LONGEST_FRAME_IN_MS:
            return [f"Its last dt was {dt:g}, which looks like milliseconds: pass seconds."]
        return []

    def __len__(self) -> int:
        """How many handles have started and not ended. A container counts once."""
        return self._settled().roster.count

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        held = ", all paused" if self._runtime.all_paused else ""
        return (
            f"<Engine: {len(self)} running, phase {self.phase.name},"
            f" time_scale {self.time_scale:g}{held}>"
        )


def _key_of(target: object) -> object:
    try:
        return identity_of(stand_in_for(target))
    except ReferenceError:
        return None


def use_as_default(engine: Engine) -> None:
    DEFAULT[:] = [runtime_of(engine)]


use_as_default(Engine())


def default_engine() -> Engine:
    """The engine that serves calls without `engine=`."""
    engine: Engine = DEFAULT[0].engine
    return engine


def update(dt: float, *, engine: Engine | None = None) -> None:
    """Advances the default engine by `dt` seconds."""
    (DEFAULT[0] if engine is None else runtime_of(engine)).update(dt)


def kill(
    target: object,
    path: object = None,
    complete: bool = False,
    *,
    restore: bool = False,
    engine: Engine | None = None,
) -> None:
    """Kills the tweens of `target` and what it owns, or takes only `path` from them."""
    runtime_of(engine).engine.kill(target, path, complete, restore=restore)
