"""What every tween, timer, container and coroutine does: its life, its journeys and its controls.

A playhead moves in two ways. It *crosses* stops, one at a time: the end of the delay, the ends of
legs, and in a container the stops of its steps. Between stops it *glides*, which only writes.
Frames, seeks and `complete()` all cross the same stops in the same order, so the result cannot
depend on how time is cut.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Generator
from types import MethodType
from typing import TYPE_CHECKING, Any, Literal, NoReturn, Self

from tweenery._checks import finite, not_negative
from tweenery._errors import brief, suggest
from tweenery._kernel.habits import Habit
from tweenery._kernel.options import EVENT_OF, LOOPING, NO_OPTIONS, Settings, listener, parse
from tweenery._kernel.runtime import Group, Runtime, check_kill, runtime_of
from tweenery._kernel.schedule import COMPILED, Clock, Playback
from tweenery._kernel.scope import FRAME, SCOPE, Scope
from tweenery._kernel.states import (
    AFTER,
    BEFORE,
    COMPLETED,
    CREATED,
    DEAD,
    END,
    ENDED,
    FAILED,
    GAP,
    KILL,
    KILLED,
    LEG,
    LOOP_TYPES,
    ON_COMPLETE,
    ON_END,
    ON_FINALLY,
    ON_LOOP,
    ON_PAUSE,
    ON_RESUME,
    ON_START,
    ON_UPDATE,
    OPEN,
    OWNER_GONE,
    PAUSE,
    PAUSED,
    PLAY,
    RESET,
    RESUME,
    REVERSED,
    RUNNING,
    SEEK,
    Reason,
    State,
)
from tweenery._kernel.timing import ENDLESS, Timing, earliest, leg_at, timing_of
from tweenery._kernel.waiting import (
    Done,
    DoneCallback,
    NoFuture,
    add_done_callback,
    awaited,
    mark_of_asyncio_task,
)
from tweenery._kernel.watch import LooseMethod, Watch, new_watch
from tweenery._lazy import saving

INFINITY = float("inf")
NEVER = float("nan")
MOST_LEGS_AT_ONCE = 1_000_000
# With fewer legs ahead than this, crossing them is cheaper than asking who listens.
FEW_LEGS = 64
# Shorter loops than this are within the tolerance of their own boundaries.
_SHORTEST_LOOP = 1e-8
# Well outside the tolerance of a stop, which a calm frame does not deal with.
_MARGIN = 1e-6
_FIXED_OPTIONS = frozenset({"engine", "autoplay", "factor", "delta", "speed"})

if TYPE_CHECKING:
    EventName = Literal[
        "start", "update", "loop", "fire", "event", "pause", "resume", "complete", "end", "finally"
    ]

Waiter = Callable[[Any, BaseException | None], object]
_scope: Any = SCOPE.get
_modules: dict[str, Any] = sys.modules


def takes_time(period: float) -> bool:
    return period >= _SHORTEST_LOOP


def check_length(legs: int, period: float) -> None:
    if legs < 0 and period < _SHORTEST_LOOP:
        raise ValueError("an endless loop must take time; give it a duration or a loop_delay")


def tick_of(position: float) -> float:
    """Sorts positions, with those that differ only by rounding as equals."""
    return position if position == INFINITY else float(math.floor(position * 1e9 + 0.5))


class Slot:
    """A step's place in its container. The step's time is `(position - start) * rate + skew`."""

    __slots__ = ("end", "full_start", "index", "parent", "skew", "start")

    parent: Handle
    index: int
    start: float
    end: float
    skew: float
    # Where it would start without reduced motion, which is what puts steps in order.
    full_start: float


class Handle(Playback):
    """Something that plays. Each control returns the handle; a killed one ignores them all."""

    __slots__ = (
        "_advanced",
        "_announced",
        "_backward",
        "_born",
        "_endings",
        "_epoch",
        "_error",
        "_fresh",
        "_holding",
        "_in_update_event",
        "_is_future",
        "_keep",
        "_made_by",
        "_pace",
        "_reason",
        "_replay",
        "_runtime",
        "_settings",
        "_slot",
        "_target",
        "_travelling",
        "_waiters",
        "_waiting",
        "_watch",
    )

    # While its root is calm, a step's time is the root's times this, plus `_base`.
    _pace: float

    def __init__(self) -> None:
        raise TypeError("handles are made by to(), after(), timeline(), spawn() and the like")

    # Making. Nothing outside a handle changes between `_prepare` and `_launch`.

    def _prepare(self, options: dict[str, Any], settings: Settings, duration: float) -> None:
        """`options` say where it runs. A negative duration stands for the engine's default."""
        engine = group = owner = None
        if options:
            engine, group, owner = options.get("engine"), options.get("group"), options.get("owner")
            if engine is None and type(group) is Group:
                engine = group.engine
        unscaled = settings.unscaled
        scope: Scope | None = _scope()
        if scope is not None and (engine is None or engine is scope.engine):
            engine = scope.engine
            group = scope.group if group is None else group
            unscaled = scope.unscaled if unscaled is None else unscaled
        runtime = runtime_of(engine)
        runtime.admit()
        clock = runtime.scaled
        if group is not None or unscaled:
            clock = runtime.clock_for(group, unscaled is True)
        if not settings.managed:
            clock = Clock(clock.group, clock.unscaled, clock)
        runtime.serial += 1
        self.id = self._age = runtime.serial
        self._runtime: Runtime = runtime
        self._settings: Settings = settings
        self._clock = clock
        self._timing = timing_of(
            settings.delay,
            runtime.default_duration if duration < 0.0 else duration,
            settings.loop_delay,
            settings.legs(),
            settings.loop_type,
        )
        self._life = CREATED
        self._calm_until = NEVER
        self._rate = settings.time_scale
        self._backward: bool = self._rate < 0.0
        self._index = self._seat = -1
        # The id of the root whose callback made it, or the mark of the asyncio task that did.
        self._made_by: int = runtime.caller
        if "asyncio" in _modules and not self._made_by:
            # It may be half imported.
            loop = getattr(_modules["asyncio"], "_get_running_loop", bool)()
            self._made_by = mark_of_asyncio_task(loop) if loop else 0
        if not COMPILED:  # A compiled object begins with None, 0 and False.
            self._phase = BEFORE
            self._leg = 0
            self._time = self._since = self._since_residue = self._base = 0.0
            self._alarm = None
            self._filed = self._contested = self._is_contender = False
            self._slot: Slot | None = None
            # Held here unless a Watch holds it.
            self._target: Any = None
            self._watch: Watch | None = None
            self._waiters: dict[Any, None] | None = None
            self._reason: Any = None
            self._error: Any = None
            # Changes whenever a control moves or ends it, so that a journey under way stops.
            self._epoch: int = 0
            self._endings: int = 0
            # Its clock's ticks when it was played.
            self._born: int = 0
            # It has been played, and no frame has come since.
            self._fresh: bool = False
            self._advanced: bool = False
            self._announced: bool = False
            # A seek to the start showed what happens there, and playing must still do it.
            self._replay: bool = False
            # No frame visits it, so `_time` lags behind its clock.
            self._waiting: bool = False
            self._travelling: bool = False
            # Whether a root has its place among the writers of its properties.
            self._holding: bool = False
            self._in_update_event: bool = False
            # It has been given to `asyncio.wait`, which calls its `done`.
            self._is_future: bool = False
        keep = runtime.default_keep if settings.keep is None else settings.keep
        self._keep: bool = not settings.autoplay if keep is None else keep
        if owner is not None:
            self._add_owner(owner)
        if scope is not None and scope.task is not None:
            scope.task._note_made(self)

    def _check_launch(self) -> None:
        timing = self._timing
        if timing.legs < 0 and self._backward:
            raise ValueError("an endless handle has no end to play backward from")
        if self._runtime.limit >= 0 and self._settings.autoplay:
            self._runtime.check_room()

    def _launch(self) -> None:
        if self._timing.total == INFINITY or (self._watch is not None and self._target is None):
            self._review_grip(False)
        if self._runtime.origins is not None:
            self._runtime.origins[self] = _call_site()
        if self._settings.autoplay:
            self._open()
        else:
            self._runtime.roster.file(self)

    # What a kind of handle adds.

    def _known_options(self) -> frozenset[str]:
        """Those that `set` takes."""
        return LOOPING

    def _title(self) -> str:
        return type(self).__name__

    def _describe(self) -> str:
        """What it does, for `repr`."""
        return ""

    def _is_idle(self) -> bool:
        """Whether it writes nothing until it wakes."""
        return self._phase == BEFORE

    def _starts_idle(self) -> bool:
        """Whether, having just been played, it needs no frame until it wakes."""
        return False

    def _wake_time(self) -> float:
        return self._next_stop(not self._backward)

    def _is_motion(self) -> bool:
        """Whether reduced motion applies to it."""
        return False

    def _is_standing(self) -> bool:
        """Whether it has no end, and lies under every tween."""
        return False

    def _rates_of(self, track: Any, pace: float) -> list[float] | None:
        """How fast it moves a track's lanes, where its root's time passes at `pace`."""
        return None

    def _tracks_at_rest(self) -> list[Any]:
        """Those whose start shows, though it does not run."""
        return []

    def _does_work(self) -> bool:
        """As a step: whether it is more than a wait that nobody hears of."""
        return True

    def _is_listed(self) -> bool:
        """As a step: whether the engine can find it."""
        return True

    def _is_new(self) -> bool:
        self._read_clock()
        return self._slot is None and not self._advanced and self._reason is None

    def _check_as_step(self) -> None:
        if not self._is_new():
            raise ValueError(
                f"{self!r} has already run, so it cannot be a step; make it in the same frame"
                " as its container, or with autoplay=False"
            )

    def _rest(self) -> None:
        """Shows an endless motion at rest."""

    def _refresh(self) -> None:
        """Brings the duration, and the slots of any steps, up to date."""

    def _full_timing(self) -> Timing:
        """As it would be without reduced motion."""
        return self._timing

    def _approach(self, how: int) -> None:
        """The playhead is about to come in. Whatever may run callbacks first does so here."""

    def _arrive(self, forward: bool, how: int) -> None:
        """The playhead has come in, past the delay or back from the end."""

    def _end_leg(self, last: bool, how: int) -> None:
        """The playhead has reached the end of a leg, going forward."""
        if how == PLAY and self._settings.heard:
            if last:
                self._emit_update()
            else:
                self._emit_loop()

    def _change_leg(self, forward: bool) -> None:
        """The playhead is now at the near end of another leg."""

    def _depart(self, forward: bool, how: int) -> None:
        """The playhead has gone out, at the end or back at the start."""

    def _glide(self, time: float, loud: bool) -> None:
        """Moves to a time with no stop on the way, and writes. If `loud`, it fires `update`."""
        if self._watch is None or self._survives():
            self._time = time
            if loud and BEFORE < self._phase < AFTER:
                self._emit_update()

    def _coast(self, time: float) -> None:
        self._glide(time, True)

    def _calm_down(self) -> None:
        """Works out what holds for `_coast`, up to the root's next stop."""

    def _is_unheard(self) -> bool:
        """Whether whole legs can pass without anybody noticing."""
        return not self._settings.heard & ON_LOOP

    def _hold(self) -> None:
        """Takes its place among the writers of its properties."""

    def _let_go(self, parking: bool) -> None:
        """Leaves them. A handle that is only `parking` leaves all as it shows."""

    def _regain(self, restarting: bool) -> None:
        """Takes back the properties that newer tweens took."""

    def _give_up(self, lanes: list[tuple[Any, Any]], complete: bool) -> None:
        """A kill by path has taken these lanes of these tracks."""

    def _restore(self) -> None:
        """Puts back what it found, as far as it still owns that."""

    def _keeps_busy(self, group: Any) -> bool:
        """Whether those who await its group wait for it."""
        return True

    def _link(self, chains: Any) -> None:
        """It has become a step of the root that has these chains."""

    def _release(self) -> None:
        """Frees what one playback needed."""

    def _forget(self) -> None:
        """Drops every reference to the user's objects."""
        self._target = self._watch = None
        if self._settings is not NO_OPTIONS:
            self._settings = self._settings.bare()

    def _step_changed(self, slot: Slot) -> None:
        """A step has a new length, or has been killed."""

    def _end_steps(self, reason: Any, fatal: bool, loud: bool) -> None:
        """Ends them with it."""

    def _reach_of(self, slot: Slot, forward: bool, how: int) -> float:
        """How far a step gets in this journey before something else must happen."""
        return 0.0

    def _outcome(self) -> Any:
        return self._reason

    # Its place in a tree.

    def _root(self) -> Handle:
        root = self
        while root._slot is not None:
            root = root._slot.parent
        return root

    def _is_root(self) -> bool:
        return self._slot is None

    def _stamp(self) -> int:
        return self._epoch if self._slot is None else self._epoch + self._root()._epoch

    def _is_endless_within(self) -> bool:
        """Whether a container around it is endless."""
        slot = self._slot
        while slot is not None and slot.parent._timing.legs >= 0:
            slot = slot.parent._slot
        return slot is not None

    def _container_returns(self) -> bool:
        slot = self._slot
        while slot is not None and not slot.parent._timing.returns():
            slot = slot.parent._slot
        return slot is not None

    def _is_reduced(self) -> bool:
        """Whether the engine reduces motion, and neither it nor a container is essential."""
        handle = self
        while not handle._settings.essential and handle._slot is not None:
            handle = handle._slot.parent
        return self._runtime.reduced and not handle._settings.essential

    def _is_skipped(self) -> bool:
        return self._runtime.reduced and self._is_reduced() and self._is_motion()

    def _is_dead(self) -> bool:
        return self._life == DEAD

    def _is_live(self) -> bool:
        """Whether it has more to do."""
        root = self._root()
        if root._life > PAUSED or self._life == DEAD:
            return False
        return self._life <= PAUSED or self._comes_again()

    def _comes_again(self) -> bool:
        slot = self._slot
        while slot is not None and slot.parent._leg + 1 == slot.parent._timing.legs:
            slot = slot.parent._slot
        return slot is not None

    def _check_first_leg(self) -> None:
        """A leg that has been played cannot turn out to be endless."""
        if self._leg or self._phase == GAP:
            raise ValueError("a container past its first leg cannot take an endless step")
        if self._slot is not None:
            self._slot.parent._check_first_leg()

    def _tick_at(self, time: float) -> float:
        """When forward play last passed a step's `time`."""
        handle = self
        position = time
        while handle._slot is not None:
            slot = handle._slot
            position = slot.full_start + max(time - slot.skew, 0.0) / handle._rate
            handle = slot.parent
            timing = handle._full_timing()
            time = timing.start_of(handle._leg - timing.is_mirrored(handle._leg)) + position
        return tick_of(position)

    def _full_time_at(self, position: float) -> float:
        """A step's time when its root is at `position` in a leg, without reduced motion."""
        slot = self._slot
        if slot is None:
            return position
        parent = slot.parent
        if parent._slot is not None:
            time, timing = parent._full_time_at(position), parent._full_timing()
            if time < timing.delay:
                return -INFINITY
            position = timing.position_at(LEG, timing.leg_of(time), time)
        return (position - slot.full_start) * self._rate + slot.skew

    def _order_at(self, time: float) -> tuple[Any, ...]:
        """That tick, then what settles a tie."""
        ties: tuple[Any, ...] = ()
        slot = self._slot
        while slot is not None and slot.parent._slot is not None:
            ties = (tick_of(slot.full_start), slot.index, *ties)
            slot = slot.parent._slot
        if slot is None:
            return (self._tick_at(time),)
        return (self._tick_at(time), tick_of(slot.full_start), slot.index) + ties  # noqa: RUF005

    # Events.

    def _call(self, callback: Any, arguments: tuple[Any, ...]) -> None:
        """What a callback makes joins the handle's group."""
        caller = self.id if self._slot is None else self._root().id
        group: Group | None = self._clock.group
        if group is None or group._is_being_killed:
            self._runtime.call(callback, arguments, caller)
            return
        token = SCOPE.set(Scope(self._runtime.engine, group, False, None, _scope()))
        try:
            self._runtime.call(callback, arguments, caller)
        finally:
            SCOPE.reset(token)

    def _emit(self, event: int, arguments: tuple[Any, ...]) -> None:
        settings = self._settings
        if settings.heard & event:
            listeners = settings.listeners
            for index in range(0, len(listeners), 2):
                heard: int = listeners[index]
                fn = listeners[index + 1]
                # An earlier listener may have killed the handle, or taken this one off.
                if heard == event and (
                    self._settings is settings or self._settings.has_listener(event, fn)
                ):
                    self._call(fn, arguments)

    def _announce(self) -> None:
        if not self._announced and self._life <= PAUSED:
            self._announced = True
            if self._settings.heard:
                self._emit(ON_START, ())

    def _emit_update(self) -> None:
        if self._settings.heard & ON_UPDATE and self._life <= PAUSED and not self._in_update_event:
            # A listener that calls `complete()` must not be called again from there.
            self._in_update_event = True
            try:
                self._emit(ON_UPDATE, ())
            finally:
                self._in_update_event = False

    def _emit_loop(self) -> None:
        if self._settings.heard & ON_LOOP and self._life <= PAUSED:
            self._emit(ON_LOOP, (self._leg + (1 if self._phase == GAP else 0),))

    def _silence(self) -> None:
        self._settings = self._settings.bare()

    def _is_silent(self) -> bool:
        """Whether a whole playback can pass without anybody noticing."""
        return not self._settings.heard and not self._waiters and self._is_unheard()

    # What it depends on.

    def _add_watch(self, watch: Watch) -> None:
        watch.next = self._watch
        self._watch = watch

    def _add_owner(self, owner: Any) -> None:
        watch = new_watch(owner, True)
        watch.loosen(self._runtime.bereave, self)
        self._add_watch(watch)

    def _watch_of(self, owner: bool) -> Watch | None:
        watch = self._watch
        while watch is not None and watch.is_owner != owner:
            watch = watch.next
        return watch

    def _subject(self) -> Any:
        """The target, or None if there is none or it was collected."""
        if self._target is not None or self._watch is None:
            return self._target
        watch = self._watch_of(False)
        return None if watch is None else watch.subject()

    def _restorable_subject(self) -> Any:
        """The target, or None if it is gone for good."""
        watch = None if self._watch is None else self._watch_of(False)
        return None if watch is not None and watch.is_gone_for_good() else self._subject()

    def _target_key(self) -> Any:
        watch = None if self._watch is None else self._watch_of(False)
        return id(self._target) if watch is None else watch.key

    def _review_grip(self, within_endless: bool) -> None:
        """An endless tween must not keep its target alive, and a finite one must."""
        endless = within_endless or self._timing.total == INFINITY
        if endless and self._target is not None:
            self._add_watch(new_watch(self._target, False))
            self._target = None
        watch = self._watch_of(False)
        if watch is not None and (endless or watch.through_proxy):
            watch.loosen(self._runtime.bereave, self)
        elif watch is not None:
            watch.tighten()
        if endless:
            self._loosen_callbacks()

    def _loosely(self, fn: Any) -> Any:
        """If it is endless, a method of its target, or of an owner, must not keep that alive."""
        handle: Handle | None = self if type(fn) is MethodType and self._never_ends() else None
        while handle is not None:
            watch = handle._watch
            while watch is not None:
                if watch.is_loose() and fn.__self__ is watch.subject():
                    return LooseMethod(fn)
                watch = watch.next
            handle = None if handle._slot is None else handle._slot.parent
        return fn

    def _never_ends(self) -> bool:
        """Whether it is endless, or a step of what is."""
        handle = self
        while handle._timing.total != INFINITY and handle._slot is not None:
            handle = handle._slot.parent
        return handle._timing.total == INFINITY

    def _loosened(self, settings: Settings) -> Settings:
        listeners = settings.listeners
        for index in range(1, len(listeners), 2):
            fn = self._loosely(listeners[index])
            if fn is not listeners[index]:
                settings = settings.copy()
                settings.listeners = listeners = (*listeners[:index], fn, *listeners[index + 1 :])
        return settings

    def _loosen_callbacks(self) -> None:
        self._settings = self._loosened(self._settings)

    def _rearm(self) -> None:
        watch = self._watch
        while watch is not None:
            watch.rearm()
            watch = watch.next

    def _is_armed(self) -> bool:
        """False while a frame must look whether something that starts dead has come alive."""
        watch = self._watch
        while watch is not None and watch.is_armed():
            watch = watch.next
        return watch is None

    def _survives(self) -> bool:
        """False if it cannot go on, in which case it has ended."""
        watch = self._watch
        if watch is not None:
            try:
                while watch is not None and not watch.check_gone():
                    watch = watch.next
            except Exception as error:
                self._fail(error)
                return False
            if watch is not None:
                self._end_gone()
                return False
        return self._life != DEAD

    def _surviving_subject(self) -> Any:
        """The target, or None if it cannot go on, in which case it has ended."""
        watch = self._watch
        if watch is None:
            return self._target
        if watch.next is None and not watch.is_owner:
            subject = watch.subject()
            if subject is not None and not (
                watch.can_be_destroyed() and watch.check_destroyed(subject)
            ):
                return subject
        return self._subject() if self._survives() else None

    def _mourn(self) -> None:
        """Its owner or target has been collected."""
        if self._root()._life <= PAUSED:
            self._survives()

    def _index_keys(self) -> list[Any]:
        keys = [] if self._target is None else [id(self._target)]
        watch = self._watch
        while watch is not None:
            keys.append(watch.key)
            watch = watch.next
        if self._slot is None and self._clock.group is not None:
            keys.append(self._clock.group)
        return keys

    def _is_under(self, key: Any) -> bool:
        """False if the key was that of a collected object, and may now be another's."""
        watch = self._watch
        while watch is not None and (watch.key != key or watch.subject() is not None):
            watch = watch.next
        return watch is None

    # Opening and ending.

    def _open(self) -> None:
        runtime = self._runtime
        was_created = self._life == CREATED and not self._filed
        self._become(OPEN)
        self._fresh = True
        self._reason = None
        self._born = self._clock.ticks
        if self._replay or self._phase == BEFORE:
            self._announced = False
        if self._watch is not None and not was_created:
            self._rearm()
        runtime.enrol(self)
        self._anchor(self._time, self._starts_idle())
        self._hold()

    def _fail(self, error: Exception) -> None:
        # A callback or a collection can take the target between the check and the write.
        collected = self._watch_of(False) is not None and self._subject() is None
        if collected or isinstance(error, ReferenceError):
            self._end_gone()
            return
        self._runtime.report(error)
        self._end_failed(error)
        from traceback import clear_frames

        clear_frames(error.__traceback__)  # Their locals would keep the target alive.

    def _end_failed(self, error: Exception) -> None:
        """Fails it, and the containers that it is a step of."""
        handle: Handle | None = self
        while handle is not None and handle._life != DEAD:
            parent = None if handle._slot is None else handle._slot.parent
            handle._error = error
            handle._end(FAILED, fatal=True, loud=True)
            handle = parent

    def _end_gone(self) -> None:
        self._epoch += 1  # Also where no playback is open, a seek must stop.
        self._end(OWNER_GONE, fatal=self._slot is not None or not self._keep, loud=True)

    def _kill(self) -> None:
        self._end(KILLED, fatal=True, loud=True)

    def _end(self, reason: Any, fatal: bool, loud: bool) -> None:
        """Ends the playback, if one is open. A `fatal` end also kills the handle."""
        was_open = self._life <= PAUSED
        if was_open and (self._waiting or self._slot is not None) and reason is not COMPLETED:
            self._read_clock()
        if not self._become(KILL if fatal else END):
            return
        self._epoch += 1
        self._calm_until = NEVER
        self._waiting = False
        if was_open or self._reason is None or reason is FAILED:
            self._reason = reason
            # From here on, these are the instant at which it ended: on its clock, and in real time.
            clock, lag = self._clock, max(self._runtime.lag, 0.0)
            self._since, self._since_residue = clock.now, clock.residue - lag * clock.rate
            self._base = self._runtime.real_time - lag
        waiters, self._waiters = self._waiters, None
        self._endings += 1
        try:
            if self._slot is None or fatal:
                self._stand_down()
            self._end_steps(reason, fatal, loud)
            if was_open and loud and self._settings.heard:
                if reason is COMPLETED:
                    self._emit(ON_COMPLETE, ())
                self._emit(ON_END, (reason,))
        finally:
            self._endings -= 1
            try:
                # A listener may have played it again.
                if not self._endings and self._life > PAUSED:
                    self._wrap_up()
            finally:
                if waiters is not None:
                    outcome = reason if self._life <= PAUSED else self._outcome()
                    for waiter in waiters:
                        waiter(outcome, self._error)

    def _stand_down(self) -> None:
        if self._slot is None:
            self._runtime.withdraw(self)
            self._contested = False
        else:
            self._slot.parent._step_changed(self._slot)
        self._let_go(parking=False)

    def _wrap_up(self) -> None:
        if self._slot is None and not self._keep:
            self._become(KILL)
        if self._life != DEAD:
            if self._slot is None:
                self._runtime.roster.file(self)
                self._release()
            return
        try:
            self._kill_steps()
            if self._settings.heard:
                self._emit(ON_FINALLY, ())
        finally:
            self._release()
            if self._filed:
                self._runtime.roster.unfile(self)
            self._forget()
            self._slot = None

    def _kill_steps(self) -> None:
        """Kills those that had ended before it did."""

    # The clock.

    def _anchor(self, time: float, asleep: bool) -> None:
        """Ties `time` to the clock's present, and has the handle visited if it can move."""
        clock = self._clock
        self._since = clock.now
        self._since_residue = clock.residue
        self._base = time
        self._calm_until = NEVER
        self._waiting = False
        if self._life != RUNNING or not self._rate or clock.stands_for is not None:
            self._runtime.scheduler.remove(self)
        elif asleep:
            self._sleep()
        else:
            self._runtime.scheduler.add(self)

    def _sleep(self) -> None:
        stop = self._wake_time()
        self._waiting = True
        if stop == INFINITY:
            self._runtime.scheduler.remove(self)
        else:
            distance = abs(stop - self._time) - (stop - earliest(stop))
            self._runtime.scheduler.sleep(self, distance / abs(self._rate))

    def _present(self) -> float:
        """The playhead, also where nothing has had a reason to move `_time`."""
        slot = self._slot
        if slot is not None and self._phase != AFTER:
            parent = slot.parent
            if parent._phase == BEFORE:
                return 0.0
            position = parent._timing.position_at(parent._phase, parent._leg, parent._present())
            time = (position - slot.start) * self._rate + slot.skew
            latest = self._timing.next_stop(self._phase, self._leg, True)
            return max(
                min(time, latest), self._timing.next_stop(self._phase, self._leg, False), 0.0
            )
        if not self._waiting:
            return self._time
        if self._backward:
            return max(self._due(), self._wake_time(), 0.0)
        return min(self._due(), self._wake_time())

    def _read_clock(self) -> None:
        """Brings `_time` up to date."""
        self._time = self._present()
        if self._waiting and self._fresh and self._born != self._clock.ticks:
            self._fresh = False
            self._advanced = True

    def _lag(self) -> float:
        """The time that its clock has yet to give it, in that clock's seconds."""
        if self._slot is not None or self._life != RUNNING or not self._rate:
            return 0.0
        return (self._due() - self._time) / self._rate

    def _wake(self) -> None:
        """Has the root look again at when it is next needed."""
        root = self._root()
        root._calm_until = NEVER
        if root._waiting:
            root._read_clock()
            root._anchor(root._due(), asleep=False)

    def _shift(self, distance: float) -> None:
        """Renumbers the playhead, after earlier legs changed their length."""
        self._calm_until = NEVER
        self._time += distance
        self._base += distance
        if self._slot is not None:
            self._slot.skew += distance

    def _retime(self, timing: Timing) -> None:
        """Takes another timing, and keeps its place in the leg."""
        old, self._timing = self._timing, timing
        if self._phase != BEFORE:
            from_end = self._phase >= GAP
            before = old.start_of(self._leg) + (old.duration if from_end else 0.0)
            self._shift(
                timing.start_of(self._leg) + (timing.duration if from_end else 0.0) - before
            )
            if self._phase == GAP and self._leg + 1 == timing.legs:
                self._phase = LEG

    def _backdate(self, lag: float) -> None:
        """Dates a handle that has just been made from `lag` real seconds ago."""
        clock = self._clock
        if self._life == RUNNING and self._slot is None and self._fresh and not clock.frozen:
            self._anchor(self._due() + lag * clock.rate * self._rate, asleep=False)

    def _make_up_time(self) -> None:
        """A script that is behind awaits it. If it is over by now, it ends at once."""
        self._refresh()
        root, total = self._root(), self._timing.total
        if root._life == RUNNING and root._fresh and not root._backward and total > 0.0:
            if root is not self or earliest(total) <= self._due():
                root._advance()

    def _over_for(self) -> float:
        """The real seconds since it ended. Negative if it has not, or has no length."""
        if self._reason is None or not self._takes_time():
            return -1.0
        # Its group may have been empty meanwhile.
        return max(self._ended_ago(), self._runtime.real_time - self._base)

    def _takes_time(self) -> bool:
        return self._timing.total > 0.0

    def _ended_ago(self) -> float:
        clock = self._clock
        if self._life <= PAUSED or not clock.rate or clock.stands_for is not None:
            return 0.0
        if clock.group is not None and not clock.members:  # That clock stands still.
            return max(self._runtime.real_time - self._base, 0.0)
        return (
            max((clock.now - self._since) + (clock.residue - self._since_residue), 0.0) / clock.rate
        )

    # Frames.

    def _advance(self) -> None:
        runtime = self._runtime
        if self._clock.frozen:
            runtime.scheduler.park(self)
            return
        epoch = self._epoch
        if self._fresh:
            self._first_update()
            if self._epoch != epoch:
                return
        if runtime.reduced and self._is_skipped():
            self._skip_motion()
            return
        if not self._travel(0.0, not self._backward, PLAY, 0.0):
            return
        time, stop = self._due(), runtime.stop
        until = stop + _MARGIN if self._backward else earliest(stop) - _MARGIN
        is_settled = self._announced and not (self._fresh or self._replay)
        is_settled = is_settled and not (runtime.reduced and self._is_reduced())
        is_calm = is_settled and (until < time) == self._backward and time >= 0.0
        if is_calm and self._index >= 0 and not self._is_idle():
            self._calm_until = until
            self._calm_down()
            try:
                self._coast(time)
            except Exception as error:
                self._fail(error)
            return
        self._glide(max(time, 0.0), True)
        if self._epoch == epoch and self._index >= 0 and self._is_idle():
            self._sleep()

    def _first_update(self) -> None:
        self._fresh = False
        if self._backward and self._settings.time_scale < 0.0 and not self._advanced:
            self._refresh()
            if self._timing.total == INFINITY:
                self._fail(ValueError("an endless handle has no end to play backward from"))
                return
            self._jump(INFINITY, SEEK)
            self._base += self._time
        self._advanced = True

    def _skip_motion(self) -> None:
        if self._timing.total != INFINITY:
            self._run_out()
        elif self._survives():
            self._runtime.scheduler.remove(self)
            self._rest()

    def _motion_changed(self) -> None:
        """`reduced_motion` was switched."""
        self._read_clock()
        self._anchor(self._time, asleep=False)

    # Turns, for handles that share a storage.

    def _turn_stop(self) -> float:
        """The next of its stops that matters to a rival."""
        return self._next_stop(not self._backward)

    def _next_turn(self) -> float:
        pace = self._rate * self._clock.rate
        if self._fresh:
            self._runtime.lag = (self._due() - self._time) / pace
            if self._clock.thawed_ago != INFINITY:  # It sets out in mid-frame, so in its turn.
                return self._runtime.lag
            self._first_update()
            if self._life != RUNNING or not self._rate:
                return -INFINITY
        due = self._due()
        if self._time < due < self._calm_until:
            return -INFINITY
        if self._phase == (BEFORE if self._backward else AFTER):
            return max((due - self._time) / pace, 0.0)  # It has nothing left to play.
        stop = self._time if self._replay and not self._backward else self._turn_stop()
        if math.isinf(stop):
            return -INFINITY
        if self._is_skipped():
            # It all happens in this frame, and in the order in which it would have.
            return (due - stop) / pace if self._timing.total != INFINITY else -INFINITY
        if (earliest(stop) <= due) == self._backward:
            return -INFINITY
        if self._backward:
            stop = earliest(earliest(stop))  # Backward, a stop is crossed only once it is behind.
        return max((due - stop) / pace, 0.0)

    def _take_turn(self, lag: float) -> bool:
        if self._fresh:
            self._runtime.lag = lag
            self._first_update()
            return True
        if self._backward and self._is_reduced():
            self._advance()
            return False
        return self._travel(0.0, not self._backward, PLAY, lag)

    def _sync(self, asker: Handle) -> None:
        """Shows what it gives at the instant that `asker`, a root, has reached."""
        root = self._root()
        runtime = self._runtime
        if root is not asker:
            if root._travelling or not runtime.is_updating or not runtime.scheduler.is_due(root):
                return
            lag = runtime.lag
            if lag < 0.0 and not root._is_motion():
                lag = 0.0
            if not root._catch_up(lag):
                return
        time = self._time if self is root else self._present()
        if self._is_wide() and runtime.is_updating:
            instant = (time, self._phase, self._leg, self._stamp())
            if runtime.synced.get(self) == instant:
                return
            runtime.synced[self] = instant
        self._glide(time, False)

    def _is_wide(self) -> bool:
        """Whether it writes so much that each of many rivals must not have it write again."""
        return False

    def _catch_up(self, lag: float) -> bool:
        """Moves the playhead to `lag` real seconds ago, and writes only what stops write."""
        runtime = self._runtime
        if self._clock.was_frozen(lag):
            return False
        time = self._due_before(lag)
        if not self._time - _MARGIN < time < self._calm_until or self._backward:
            instant = runtime.lag
            try:
                if self._fresh:
                    self._first_update()
                if self._life != RUNNING or not self._travel(0.0, not self._backward, PLAY, lag):
                    return False
            finally:
                runtime.lag = instant
            time = self._due_before(lag)
        time = max(time, 0.0)
        # A script dates its tweens from the frame before, which their rivals have left behind.
        if (time < self._time) == self._backward or not runtime.scheduler.is_passing:
            self._time = time
        return True

    # Journeys.

    def _next_stop(self, forward: bool) -> float:
        return self._timing.next_stop(self._phase, self._leg, forward)

    def _travel(self, goal: float, forward: bool, how: int, lag: float) -> bool:
        """Crosses every stop up to `goal`. False if a callback took over on the way.

        With a `lag` other than NEVER, the goal is where the clock was that many real seconds
        ago, and follows what callbacks do to it.
        """
        runtime = self._runtime
        root = self if self._slot is None else self._root()
        stamp = self._epoch + root._epoch
        was_travelling = self._travelling
        self._travelling = True
        self._waiting = False
        self._calm_until = NEVER
        runtime.legs_crossed = 0
        try:
            if how == PLAY and self._replay:
                self._undo_preview(forward)
            if how == PLAY and self._phase != BEFORE and not self._announced:
                self._announce()
            while self._epoch + root._epoch == stamp and self._life != DEAD:
                stop = self._next_stop(forward)
                if lag == lag:
                    pace = self._rate * self._clock.rate
                    if self._life == PAUSED or self._clock.frozen or not pace:
                        self._anchor(self._time, asleep=False)
                        return False
                    due = self._due()
                    goal = due - lag * pace
                    runtime.lag = (due - stop) / pace
                    if not forward and earliest(goal) <= self._timing.delay:
                        goal = -INFINITY
                if stop == INFINITY or (earliest(stop) <= goal) != forward:
                    runtime.stop = stop
                    break
                runtime.goal = goal
                self._cross(forward, how)
            else:
                return False
        finally:
            self._travelling = was_travelling
            if lag == lag:
                runtime.lag = lag
        if how == PLAY and self._phase == (AFTER if forward else BEFORE):
            # A seek had already put it at this end, or it was reversed in its delay.
            self._time = self._time if forward else 0.0
            self._end(COMPLETED if forward else REVERSED, fatal=False, loud=True)
            return self._epoch + root._epoch == stamp
        return True

    def _undo_preview(self, forward: bool) -> None:
        self._replay = False
        if forward:
            self._jump(-INFINITY, RESET)

    def _cross(self, forward: bool, how: int) -> None:
        """Crosses the next stop."""
        if self._watch is not None and not self._survives():
            return
        timing, phase = self._timing, self._phase
        self._time = timing.next_stop(phase, self._leg, forward)
        if phase == (BEFORE if forward else AFTER):
            self._enter(forward, how)
        elif phase == GAP and not forward:
            self._phase = LEG
            if how == PLAY:
                self._emit_loop()
        elif phase == GAP or (not forward and self._leg > 0):
            self._turn_leg(forward, how)
        elif not forward:
            self._exit(forward, how)
        elif self._leg + 1 != timing.legs:
            self._phase = GAP
            self._end_leg(False, how)
        else:
            stamp = self._stamp()
            self._end_leg(True, how)
            is_last = self._leg + 1 == self._timing.legs
            if self._stamp() == stamp and self._phase == LEG and is_last:
                self._exit(forward, how)

    def _enter(self, forward: bool, how: int) -> None:
        if self._contested or self._slot is not None:
            stamp, phase = self._stamp(), self._phase
            self._approach(how)
            if self._stamp() != stamp or self._phase != phase:
                return
        self._phase = LEG
        if self._slot is not None:
            self._become(OPEN)
            self._reason = None
            self._announced = not (forward and how == PLAY)
        self._arrive(forward, how)
        if forward and how == PLAY and not self._announced:
            self._announce()

    def _turn_leg(self, forward: bool, how: int) -> None:
        skipped = self._legs_to_skip(forward, how)
        if skipped >= 0:
            self._phase = LEG if forward else GAP
            self._leg += 1 + skipped if forward else -1 - skipped
            self._time = self._timing.start_of(self._leg if forward else self._leg + 1)
            self._change_leg(forward)

    def _exit(self, forward: bool, how: int) -> None:
        self._phase = AFTER if forward else BEFORE
        if not forward:
            self._time = 0.0
        self._depart(forward, how)
        if self._slot is not None and not forward and how != PLAY:
            if self._become(OPEN):  # Queued again.
                self._reason = None
        elif how == PLAY or self._slot is not None:
            self._end(COMPLETED if forward else REVERSED, fatal=False, loud=how == PLAY)

    def _reach(self, forward: bool, how: int) -> float:
        if self._slot is None:
            return self._runtime.goal
        return self._slot.parent._reach_of(self._slot, forward, how)

    def _may_skip(self, forward: bool) -> bool:
        return True

    def _legs_to_skip(self, forward: bool, how: int) -> int:
        """How many whole legs to jump over, an even number. -1 if there are too many to play."""
        timing = self._timing
        ahead = self._leg - 1
        if forward:
            ahead = (ENDLESS if timing.legs < 0 else timing.legs) - self._leg - 2
        period = timing.duration + timing.gap
        if ahead > FEW_LEGS and period > 0.0:
            distance = self._reach(forward, how) - self._time
            ahead = leg_at(max(distance if forward else -distance, 0.0), period, ahead + 1) - 1
        if ahead > FEW_LEGS and (how != PLAY or self._is_unheard()):
            if ahead + self._leg + 2 < ENDLESS:
                return ahead - ahead % 2 if self._may_skip(forward) else 0
        self._runtime.legs_crossed += 1
        if max(ahead, self._runtime.legs_crossed) <= MOST_LEGS_AT_ONCE:
            return 0
        self._fail(
            RuntimeError(
                f"more than {MOST_LEGS_AT_ONCE:,} loops with listeners fall in one update;"
                " use a smaller dt, or Engine(max_dt=...)"
            )
        )
        return -1

    def _jump(self, time: float, how: int) -> None:
        """Moves to `time` and writes, without events."""
        self._refresh()
        if self._travel(time, time >= self._time, how, NEVER):
            self._glide(max(min(time, self._timing.total), 0.0), False)

    def _wind_up(self) -> None:
        """Makes the current leg of anything endless its last."""
        if self._timing.legs < 0:
            self._retime(self._timing.with_legs(self._leg + 1))

    def _unwind(self) -> None:
        """Back at its start, it takes the timing that its options give."""
        old, settings = self._timing, self._settings
        self._retime(
            timing_of(settings.delay, old.duration, old.gap, settings.legs(), old.loop_type)
        )

    def _run_out(self) -> None:
        """Plays all that is left, with its events."""
        self._epoch += 1
        if not self._backward:
            self._wind_up()
        self._travel(-INFINITY if self._backward else INFINITY, not self._backward, PLAY, NEVER)

    def _skip_to_end(self) -> None:
        self._runtime.skipping += 1
        try:
            self._run_out()
        finally:
            self._runtime.skipping -= 1

    # Controls.

    def play(self) -> Self:
        """Plays forward from where it is."""
        root = self._root()
        if self._accepts("") and root._life != DEAD:
            # Before the first play, a negative time_scale decides the direction.
            root._head(root._life > PAUSED and root._begins_at_end())
        return self._done()

    def reverse(self) -> Self:
        """Plays backward from where it is, and ends at the start as REVERSED."""
        if self._accepts("reverse"):
            self._head(backward=True)
        return self._done()

    def pause(self) -> Self:
        """Holds it where it is. On a step, this holds the container."""
        root = self._root()
        if self._accepts("") and root._life == RUNNING:
            root._read_clock()
            root._become(PAUSE)
            root._anchor(root._time, asleep=False)
            root._emit(ON_PAUSE, ())
        return self._done()

    def resume(self) -> Self:
        """Lifts its own pause, and does nothing else."""
        if self._accepts(""):
            self._root()._unpause()
        return self._done()

    def kill(self, complete: bool = False, *, restore: bool = False) -> Self:
        """Ends it for good: where it is, after `complete()`, or with what it found put back."""
        check_kill(complete, restore)
        if self._accepts(""):
            if restore:
                self._put_back()
            self._stop(complete)
        return self._done()

    def complete(self) -> Self:
        """Gives at once what running out would give. An endless one finishes its current leg."""
        if self._accepts(""):
            self._complete()
        return self._done()

    def restart(self) -> Self:
        """Plays again from the first start values, with the delay and the `start` event."""
        if self._accepts("restart"):
            self._restart()
        return self._done()

    def rewind(self) -> Self:
        """The same as `seek(0)`."""
        return self.seek(0.0)

    def seek(self, time: Any) -> Self:
        """Moves the playhead to `time` and writes at once, with no events."""
        if self._accepts("seek"):
            self._seek_named(time)
        return self._done()

    def set(self, **options: Any) -> Self:
        """Changes options, and `duration`, also while it plays."""
        self._set(options)
        return self._done()

    def on(self, event: EventName | str, fn: Callable[..., Any]) -> Self:
        """Adds a listener for an event, such as `"complete"`."""
        bit = self._event_named(event)
        listener(f"on_{event}", bit, fn)
        if self._accepts(""):
            self._wake()
            self._settings = self._settings.copy()
            self._settings.listen(bit, self._loosely(fn))
        return self

    def off(self, event: EventName | str, fn: Callable[..., Any]) -> Self:
        """Removes a listener, if it is there."""
        bit = self._event_named(event)
        if self._accepts("") and self._settings.has_listener(bit, fn):
            self._wake()
            self._settings = self._settings.copy()
            self._settings.unlisten(bit, fn)
        return self

    def update(self, dt: float) -> Self:
        """Advances a handle that was made with `managed=False`."""
        step = not_negative("dt", dt)
        clock = self._clock
        if not self._accepts(""):
            return self
        if clock.stands_for is None or self._slot is not None:
            raise RuntimeError("an engine or a container drives this handle; set managed=False")
        if clock.is_updating:
            raise RuntimeError("update() was called from inside this handle's own update")
        if self._life == RUNNING and self._rate:
            clock.is_updating = True
            lag = self._runtime.lag
            frame = FRAME.set((step,))
            try:
                clock.advance(step)
                clock.ticks += 1
                self._advance()
            finally:
                FRAME.reset(frame)
                self._runtime.lag = lag
                clock.is_updating = False
        return self._done()

    def __await__(self) -> Generator[Any, Any, Reason]:
        return awaited(self)

    if not TYPE_CHECKING:  # What asyncio asks of a future.
        _asyncio_future_blocking = NoFuture()

        def add_done_callback(self, fn, *, context=None):
            add_done_callback(self, fn)

        def remove_done_callback(self, fn):
            self._unsubscribe(DoneCallback(self, fn))

        def cancelled(self):
            return False

        def exception(self):
            return self._error

    def __reduce__(self) -> Any:
        return saving("stored").reduce_handle(self)

    def __setstate__(self, state: Any) -> None:
        saving("stored").load_handle(self, state)

    def __deepcopy__(self, memo: Any) -> Any:
        return saving("stored").copy_handle(self, memo)

    def __copy__(self) -> NoReturn:
        raise TypeError("a copy of a handle would share its target; use deepcopy, or a Definition")

    def _accepts(self, steering: str) -> bool:
        """Whether a control applies. `steering` names one that moves the playhead."""
        if self._life == DEAD:
            return False
        self._runtime.admit()
        if steering and self._slot is not None:
            raise RuntimeError(f"a step follows its container; call {steering}() on the container")
        return True

    def _done(self) -> Self:
        if self._runtime.errors:
            self._runtime.raise_errors()
        return self

    def _event_named(self, event: Any) -> int:
        name = f"on_{event}"
        if name not in self._known_options():
            events = [each[3:] for each in self._known_options() if each in EVENT_OF]
            hint = suggest(event, events) or f"; it has {', '.join(sorted(events))}"
            raise ValueError(f"{type(self).__name__} has no event {brief(event)}{hint}")
        return EVENT_OF[name]

    def _seek_named(self, time: Any) -> None:
        self._seek(finite("the time to seek to", time))

    def _begins_at_end(self) -> bool:
        return self._settings.time_scale < 0.0 and not self._advanced

    def _unpause(self) -> None:
        if self._become(RESUME):
            self._anchor(self._time, asleep=False)
            self._emit(ON_RESUME, ())

    def _face(self, backward: bool, speed: float) -> None:
        if backward != self._backward:
            self._epoch += 1
        self._backward = backward
        self._rate = -speed if backward else speed

    def _head(self, backward: bool) -> None:
        if self._life == RUNNING and backward == self._backward:
            return
        if self._reason is not None and self._phase == (BEFORE if backward else AFTER):
            return
        if self._life > PAUSED:
            self._runtime.check_room()
        self._read_clock()
        lag = self._lag()
        self._face(backward, abs(self._rate))
        self._anchor(self._time + lag * self._rate, asleep=False)
        self._renew(restarting=False)
        self._unpause()

    def _renew(self, restarting: bool) -> None:
        """Makes it the newest writer of its properties, opening a playback if need be."""
        runtime = self._runtime
        was_open = self._life <= PAUSED
        if was_open:
            self._let_go(parking=True)
        runtime.serial += 1
        self._age = runtime.serial
        self._made_by = runtime.caller or min(self._made_by, 0)
        self._fresh = True
        self._regain(restarting)
        scope: Scope | None = _scope()
        if scope is not None and scope.task is not None:
            scope.task._note_start(self)
        if was_open:
            self._hold()
        else:
            if self._phase == BEFORE:
                self._timing = self._timing.delayed(self._settings.delay)
            self._open()

    def _restart(self) -> None:
        if self._life > PAUSED:
            self._runtime.check_room()
        self._read_clock()
        self._epoch += 1
        self._become(RESUME)
        self._face(self._settings.time_scale < 0.0, abs(self._rate))
        shows_start = self._phase != BEFORE and not self._backward
        self._renew(restarting=True)
        self._jump(-INFINITY, RESET)
        self._unwind()
        self._announced = self._advanced = False
        if shows_start:
            self._jump(0.0, RESET)
        if self._life <= PAUSED:  # Or its target or owner has turned out to be gone.
            self._advanced = shows_start
            self._replay = self._phase != BEFORE
            self._born = self._clock.ticks
            self._anchor(0.0, asleep=False)

    def _seek(self, time: float) -> None:
        runtime = self._runtime
        had_ended = self._reason is not None
        if had_ended:
            runtime.check_room()
        self._read_clock()
        self._waiting = False
        self._epoch += 1
        if self._fresh:
            self._first_update()
        if CREATED <= self._life <= ENDED:
            runtime.serial += 1
            self._age = runtime.serial
            self._hold()
        self._advanced = True
        self._jump(max(time, 0.0), SEEK)
        self._replay = self._phase != BEFORE and time <= self._timing.delay
        runtime.channels.note_writes()
        if self._life > PAUSED:
            self._let_go(parking=True)
            if had_ended and self._survives():
                self._renew(restarting=False)
                self._become(PAUSE)
        if self._life <= PAUSED:
            self._anchor(self._time, asleep=False)

    def _stop(self, complete: bool) -> None:
        if complete:
            self._complete()
        self._kill()

    def _put_back(self) -> None:
        """Also for a sprite that has just left its groups, on its way to a pool."""
        if self._root()._life <= PAUSED:
            try:
                watch = self._watch
                while watch is not None and not watch.is_gone_for_good():
                    watch = watch.next
                if watch is None or self._survives():
                    self._restore()
            except Exception as error:
                self._fail(error)

    def _skip_wait(self) -> bool:
        """Ends a coroutine's wait for it. False if that is for the outside to do."""
        if self._root()._life > PAUSED or self._is_standing():
            return False
        self._complete()
        return True

    def _skip_rest(self) -> bool:
        """As `_skip_wait`, for a coroutine that awaits its group."""
        return self._skip_wait()

    def _time_left(self) -> float:
        """The seconds of its clock until it ends. Infinite if that is not known."""
        if self._life > PAUSED or self._slot is not None or self._rate <= 0.0:
            return INFINITY
        self._refresh()
        return max(self._timing.total - self._present(), 0.0) / self._rate

    def _time_to_wake(self) -> float:
        """The same until it wakes whoever awaits it."""
        return self._time_left()

    def _time_to_stop(self) -> float:
        """The same until its next stop."""
        self._read_clock()
        return max(self._next_stop(True) - self._time, 0.0) / self._rate

    def _run_for(self, seconds: float) -> None:
        """Plays that many of its clock's seconds at once, with their events."""
        self._wake()
        self._epoch += 1
        if self._fresh:
            self._first_update()
        time = self._time + seconds * self._rate
        if self._life == RUNNING and self._travel(time, True, PLAY, NEVER):
            self._glide(time, False)
            self._anchor(time, asleep=False)

    def _sweep_away(self, complete: bool) -> None:
        """As `_stop`, in a kill of many. One that is not running is only killed."""
        self._stop(complete and self._root()._life <= PAUSED)

    def _complete(self) -> None:
        if self._reason is not None:
            return
        if self._life > PAUSED:
            self._head(self._begins_at_end())
        root = self._root()
        self._wake()
        if root._fresh:
            root._first_update()
        slot = self._slot
        if self._life > PAUSED:
            return
        if slot is None:
            self._skip_to_end()
            return
        played = (self._present() - slot.skew) / self._rate
        is_held = root._life <= PAUSED
        if not is_held:
            root._hold()
        self._skip_to_end()
        if self._life != DEAD:
            if self._phase == AFTER:
                slot.skew = self._timing.total - played * self._rate
            slot.parent._step_changed(slot)
        if not is_held and root._life > PAUSED:
            root._let_go(parking=True)

    # Changes while it plays.

    def _set(self, options: dict[str, Any]) -> None:
        settings = self._parsed(options)
        if self._accepts(""):
            self._change(settings, options)

    def _parsed(self, options: dict[str, Any]) -> Settings:
        """A copy of its settings, with these options applied."""
        for name in _FIXED_OPTIONS.intersection(options):
            raise TypeError(f"{name} cannot be changed once a handle is made")
        caller = f"{type(self).__name__}.set()"
        settings = parse(options, self._known_options(), caller, self._settings.copy())
        for name, value in options.items():
            if value is None and name in EVENT_OF:
                settings.unlisten(EVENT_OF[name], None)
        return settings

    def _change(self, settings: Settings, options: dict[str, Any]) -> None:
        """Takes `settings`, which are its own with these `options` applied."""
        self._refresh()
        clock = self._changed_clock(settings, options)
        owner = options.get("owner")
        watch = None if owner is None else new_watch(owner, True)
        duration = self._timing.duration if options.get("duration") is None else settings.duration
        self._check_change(settings, options, duration)
        self._wake()
        self._read_clock()
        lag = self._lag()
        if clock is not self._clock or "owner" in options:
            self._move(clock, watch, "owner" in options)
        old, self._settings = self._settings, settings
        if options.get("keep") is not None:
            self._keep = settings.keep
        self._change_timing(options, duration, settings.legs() != old.legs())
        self._take_settings(options)
        if self._never_ends():
            self._review_grip(True)
        if options.get("time_scale") is not None:
            self._change_scale(old.time_scale < 0.0)
        if self._slot is not None:
            self._slot.parent._step_changed(self._slot)
        elif self._life <= PAUSED:
            self._anchor(self._time + lag * self._rate, asleep=False)

    def _resize(self, duration: float) -> None:
        """As `set(duration=...)`."""
        check_length(self._settings.legs(), duration + self._timing.gap)
        self._wake()
        self._read_clock()
        self._retime(self._timing.lasting(duration))
        if self._slot is not None:
            self._slot.parent._step_changed(self._slot)

    def _check_change(self, settings: Settings, options: dict[str, Any], duration: float) -> None:
        """Raises if the handle cannot take these options."""
        check_length(settings.legs(), duration + settings.loop_delay)
        if self._slot is not None:
            if settings.legs() < 0 <= self._settings.legs():
                self._slot.parent._check_first_leg()
            if settings.time_scale <= 0.0:
                raise ValueError(
                    "a step needs a time_scale above 0; set it on the container instead"
                )

    def _take_settings(self, options: dict[str, Any]) -> None:
        """Applies the options that only this kind of handle knows."""

    def _read_options(self) -> None:
        """Its options, or those of a container around it, have changed."""

    def _changed_clock(self, settings: Settings, options: dict[str, Any]) -> Clock:
        old = self._clock
        unscaled, managed = options.get("unscaled"), options.get("managed")
        if "group" not in options and unscaled is None and managed is None:
            return old
        if self._slot is not None:
            raise ValueError("a step runs on its container's clock; set that on the container")
        is_unscaled = old.unscaled if unscaled is None else bool(settings.unscaled)
        clock = self._runtime.clock_for(options.get("group", old.group), is_unscaled)
        if settings.managed:
            return clock
        return old if old.stands_for is clock else Clock(clock.group, is_unscaled, clock)

    def _move(self, clock: Clock, owner: Watch | None, has_new_owner: bool) -> None:
        runtime = self._runtime
        was_running, was_filed = self._seat >= 0, self._filed
        runtime.withdraw(self)
        runtime.roster.unfile(self)
        self._rehouse(runtime, clock)
        if has_new_owner:
            self._watch = self._watch_of(False)
            if self._watch is not None:
                self._watch.next = None
            if owner is not None:
                owner.loosen(runtime.bereave, self)
                self._add_watch(owner)
        if was_running:
            runtime.enrol(self)
        if was_filed:
            runtime.roster.file(self)

    def _rehouse(self, runtime: Runtime, clock: Clock) -> None:
        self._clock = clock
        if runtime is not self._runtime:
            self._runtime.roster.unfile(self)
            self._runtime = runtime
            runtime.serial += 1
            self.id = self._age = runtime.serial
            watch = self._watch
            while watch is not None:
                if watch.is_loose():
                    watch.loosen(runtime.bereave, self)
                watch = watch.next

    def _change_timing(self, options: dict[str, Any], duration: float, new_legs: bool) -> None:
        old, settings = self._timing, self._settings
        legs = old.legs
        if new_legs or options.get("loops") is not None:
            legs = settings.legs() if settings.legs() < 0 else max(settings.legs(), self._leg + 1)
        if self._phase == AFTER and legs != old.legs:
            self._cross(False, SEEK)  # There is more to play now.
        has_set_out = self._slot is None and self._life <= PAUSED and self._advanced
        delay = settings.delay if self._phase == BEFORE and not has_set_out else old.delay
        self._retime(timing_of(delay, duration, settings.loop_delay, legs, settings.loop_type))
        if legs != old.legs:
            self._review_grip(self._never_ends())

    def _change_scale(self, was_negative: bool) -> None:
        scale = self._settings.time_scale
        if self._slot is not None and self._phase != AFTER:
            # The step stays where it is, and only what is left goes at the new speed.
            played = (self._time - self._slot.skew) / self._rate
            self._slot.skew = self._time - played * scale
        self._face(scale < 0.0 or (self._backward and not was_negative), abs(scale))

    # The protocol that coroutines and asyncio wait through.

    def _subscribe(self, waiter: Waiter) -> bool:
        """Has `waiter(outcome, error)` called once. False if it has ended already."""
        if self._reason is not None:
            return False
        if self._waiters is None:
            self._waiters = {}
        self._waiters[waiter] = None
        return True

    def _unsubscribe(self, waiter: Waiter) -> None:
        if self._waiters is not None:
            self._waiters.pop(waiter, None)

    def _abandoned_by(self, mark: int) -> None:
        """The asyncio task that awaited it is cancelled. Others may need what it did not make."""
        if mark and mark == self._made_by and self._accepts(""):
            self._sweep_away(False)

    def _result(self) -> tuple[Any, Any]:
        return self._outcome(), self._error

    # Readings.

    @property
    def state(self) -> State:
        """Where it is in its life."""
        if self._life >= CREATED:
            is_new = self._reason is None
            return (
                State.KILLED if self._life == DEAD else State.CREATED if is_new else State.COMPLETE
            )
        root = self._root()
        if root._life == CREATED:
            return State.CREATED
        if root._life == PAUSED:
            return State.PAUSED
        self._read_clock()
        waits = self._slot is not None or (
            self._timing.delay > 0.0 and not self._backward and not self._announced
        )
        return State.DELAYED if waits and self._phase == BEFORE else State.PLAYING

    @property
    def reason(self) -> Reason | None:
        """Why its latest playback ended. None while it runs."""
        reason: Reason | None = self._reason
        return reason

    @property
    def done(self) -> bool:
        """Whether it has ended, for any reason."""
        is_done = self._reason is not None
        return Done(is_done) if self._is_future else is_done  # type: ignore[return-value]

    @property
    def target(self) -> Any:
        """The object that it animates. None if it has none, and once it is killed."""
        return self._given_target()

    def _given_target(self) -> Any:
        watch = self._watch_of(False)
        return self._target if watch is None else watch.as_given()

    @property
    def duration(self) -> float:
        """The seconds of one leg."""
        self._refresh()
        return self._timing.duration

    @property
    def total_duration(self) -> float:
        """The seconds of the whole playback, delay included. Infinite if it is endless."""
        self._refresh()
        return self._timing.total

    @property
    def time(self) -> float:
        """The playhead, from 0 to `total_duration`."""
        return self._reading()

    def _reading(self) -> float:
        self._runtime.stir()
        self._root()._refresh()
        self._read_clock()
        # A change of length can leave it outside until the next frame.
        return min(max(self._time, 0.0), self._timing.total)

    @property
    def elapsed(self) -> float:
        """The seconds into the current leg."""
        time = self._reading()
        return self._timing.elapsed_at(self._phase, self._leg, time)

    @property
    def progress(self) -> float:
        """How far along the current leg is, from 0 to 1, before easing."""
        elapsed, duration = self.elapsed, self._timing.duration
        return elapsed / duration if duration else 1.0

    @property
    def completed_loops(self) -> int:
        """How many legs it has finished."""
        self._read_clock()
        return self._leg + (1 if self._phase >= GAP else 0)

    @property
    def backward(self) -> bool:
        """Whether it, or the container that it is a step of, is set to play backward."""
        return self._root()._backward

    @property
    def returning(self) -> bool:
        """Whether it is in a yoyo's return leg."""
        self._read_clock()
        return self._timing.is_mirrored(self._leg)

    @property
    def time_scale(self) -> float:
        """Its own speed. 0 freezes it, and a negative one plays backward."""
        return self._settings.time_scale

    @time_scale.setter
    def time_scale(self, value: float) -> None:
        self.set(time_scale=finite("time_scale", value))

    @property
    def delay(self) -> float:
        return self._settings.delay

    @property
    def loops(self) -> int:
        return -1 if self._settings.loops < 0 else self._timing.legs

    @property
    def loop_type(self) -> Literal["restart", "yoyo", "incremental"]:
        return LOOP_TYPES[self._timing.loop_type]

    @property
    def loop_delay(self) -> float:
        return self._timing.gap

    @property
    def unscaled(self) -> bool:
        return self._clock.unscaled

    @property
    def managed(self) -> bool:
        return self._clock.stands_for is None

    @property
    def keep(self) -> bool:
        return self._keep

    @property
    def essential(self) -> bool:
        return self._settings.essential

    @property
    def autoplay(self) -> bool:
        return self._settings.autoplay

    @property
    def group(self) -> Any:
        return self._clock.group

    @property
    def owner(self) -> Any:
        watch = self._watch_of(True)
        return None if watch is None else watch.as_given()

    @property
    def engine(self) -> Any:
        return self._runtime.engine

    if not TYPE_CHECKING:
        on_start = Habit("use on('start', fn)")
        on_update = Habit("use on('update', fn)")
        on_loop = Habit("use on('loop', fn)")
        on_end = Habit("use on('end', fn)")
        on_complete = on_finished = on_done = callback = Habit("use on('complete', fn)")
        paused = playing = running = Habit("use pause() and resume(), and read state")
        finished = alive = active = Habit("use complete() or kill(), and read done")
        repeat = loop = yoyo = Habit("use set(loops=..., loop_type=...)")
        easing = Habit("use set(ease=...)")
        timescale = rate = Habit("use time_scale")

    def _progress_words(self) -> str:
        legs = self._timing.legs
        words = f"{self.progress:.0%} of {self._timing.duration:g} s"
        if legs == 1:
            return words
        return f"{words} in leg {self._leg + 1} of {'endless' if legs < 0 else legs}"

    def __repr__(self) -> str:
        self._runtime.take_arrivals(is_last_chance=False)
        words = [f"{self._title()} #{self.id}", self._describe(), self.state.name.lower()]
        origins = self._runtime.origins
        if self._reason is not None:
            words.append(f"({self._reason.name.lower()})")
        elif self._phase != BEFORE:
            words.append(self._progress_words())
        if origins is not None and self in origins:
            words.append(f"made at {origins[self]}")
        return f"<{' '.join(filter(None, words))}>"


def _call_site() -> str:
    frame: Any = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == "tweenery":
        frame = frame.f_back
    return f"{frame.f_code.co_filename}:{frame.f_lineno}"
