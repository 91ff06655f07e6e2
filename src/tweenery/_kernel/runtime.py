"""What handles need from their engine: clocks, a frame, the indexes, and a place for errors."""

from __future__ import annotations

import sys
import weakref
from _thread import get_ident
from collections.abc import Callable, Generator
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Self

from tweenery._checks import flag, not_negative, seconds
from tweenery._errors import brief
from tweenery._kernel.freezes import Freezes
from tweenery._kernel.habits import Habit
from tweenery._kernel.roster import Roster
from tweenery._kernel.schedule import Clock, Playback, Scheduler, by_id
from tweenery._kernel.scope import FRAME, FRAME_READERS, SCOPE, Scope
from tweenery._kernel.states import Phase
from tweenery._kernel.waiting import awaited
from tweenery._lazy import saving
from tweenery._mixing.channels import Channels
from tweenery.ease import get as get_ease
from tweenery.ease._curve import Curve

INFINITY = float("inf")
# For an engine that is given no defaults.
DURATION = 0.3
EASE: Curve = get_ease("quad.out")
TWEEN_PRIORITY = -15
MOST_NESTED_CALLS = 64

_NEW_GROUP = (False, 1.0, (0.0, 0.0, 0), (0.0, 0.0, 0))


class Group:
    """Made by `engine.group(name)`. Its pause and speed also cover later members."""

    __slots__ = (
        "__weakref__",
        "_is_being_killed",
        "_last_out",
        "_out_at",
        "_paused",
        "_runtime",
        "_scaled",
        "_time_scale",
        "_unscaled",
        "_waiters",
        "name",
    )

    def __init__(self, runtime: Runtime, name: str) -> None:
        self.name = name
        self._runtime = runtime
        self._scaled = Clock(self, False, None)
        self._unscaled = Clock(self, True, None)
        self._paused = False
        self._time_scale = 1.0
        self._is_being_killed = False
        self._waiters: dict[Any, None] = {}
        # Of the members that have ended while it was awaited, the latest.
        self._last_out: Any = None
        # When the latest of any ended, in the engine's `real_time`.
        self._out_at = -INFINITY

    @property
    def engine(self) -> Any:
        return self._runtime.engine

    @property
    def paused(self) -> bool:
        """Whether `pause()` holds it."""
        return self._real()._paused

    @property
    def time_scale(self) -> float:
        """The speed of its members, on top of their own and the engine's."""
        return self._real()._time_scale

    @time_scale.setter
    def time_scale(self, value: float) -> None:
        self._real()._set_pace(self.paused, not_negative("a group's time_scale", value))

    def pause(self) -> Self:
        """Holds its members, unscaled ones too, without changing their state."""
        self._real()._set_pace(True, self.time_scale)
        return self

    def resume(self) -> Self:
        """Lifts the group's hold. A member's own pause stays."""
        self._real()._set_pace(False, self.time_scale)
        return self

    def freeze(self, seconds: float) -> Self:
        """Holds its members for that much real time. Freezes overlap, and lift no other hold."""
        self._runtime.freeze(self._real(), seconds)
        return self

    def kill(self, complete: bool = False, *, restore: bool = False) -> Self:
        """Kills its members, also kept and unplayed ones. The group stays usable."""
        group = self._real()
        was_being_killed, group._is_being_killed = group._is_being_killed, True
        try:
            self._runtime.sweep(self._runtime.handles_under(group), complete, restore)
        finally:
            group._is_being_killed = was_being_killed
        return self

    if not TYPE_CHECKING:
        timescale = speed = rate = Habit("use time_scale")

    def _real(self) -> Group:
        """Itself, unless it was loaded and then adopted by an engine that had one of its name."""
        group: Group = self._scaled.group
        return group

    def _set_pace(self, paused: bool, time_scale: float) -> None:
        self._runtime.admit()
        self._paused, self._time_scale = paused, time_scale
        self._runtime.note_hold(self)

    def _memento(self) -> Any:
        return self._paused, self._time_scale, self._scaled.memento(), self._unscaled.memento()

    def _recall(self, memento: Any) -> None:
        """None stands for a group that is new."""
        self._paused, self._time_scale, scaled, unscaled = memento or _NEW_GROUP
        self._scaled.recall(scaled)
        self._unscaled.recall(unscaled)
        self._runtime.note_hold(self)

    def __reduce__(self) -> Any:
        return saving("stored").reduce_group(self)

    # As something to await.

    def __await__(self) -> Generator[Any, Any, None]:
        """Waits until nothing in it runs, but for standing motion and those who wait for it."""
        return awaited(self._real())

    def _subscribe(self, waiter: Any) -> bool:
        if len(self):
            self._waiters[waiter] = None
            self._runtime.stir()
            self._runtime.settling[self] = None
        return len(self) > 0

    def _unsubscribe(self, waiter: Any) -> None:
        self._waiters.pop(waiter, None)

    def _result(self) -> tuple[Any, Any]:
        return None, None

    def _abandoned_by(self, mark: int) -> None:
        """Its members go on."""

    def _note_leaver(self, playback: Playback, lag: float) -> None:
        instant = self._runtime.real_time - max(lag, 0.0)
        if self._waiters:
            self._runtime.settling[self] = None
            if self._last_out is None or instant >= self._out_at:
                self._last_out = playback
        self._out_at = max(self._out_at, instant)

    def _make_up_time(self) -> None:
        for member in self._runtime.handles_under(self):
            member._make_up_time()

    def _over_for(self) -> float:
        """The real seconds since it came to rest. Negative if it has not."""
        return self._runtime.real_time - self._out_at if self._busy_member() is None else -1.0

    def _busy_member(self) -> Any:
        for notice in self._runtime.roster.under(self):
            member = notice()
            if member is not None and member._seat >= 0 and member._keeps_busy(self):
                return member
        return None

    def _wake_if_settled(self) -> bool:
        is_settled = self._busy_member() is None
        if is_settled:
            waiters, self._waiters = self._waiters, {}
            for waiter in waiters:
                waiter(None, None)
        self._last_out = None
        return is_settled

    def _skip_wait(self) -> bool:
        has_gone_on = False
        for member in self._runtime.handles_under(self):
            if member._seat >= 0 and member._keeps_busy(self):
                has_gone_on = member._skip_rest() or has_gone_on
        return self._wake_if_settled() or has_gone_on

    def __len__(self) -> int:
        self._runtime.take_arrivals(is_last_chance=False)
        return self._scaled.members + self._unscaled.members

    def __bool__(self) -> bool:
        return True

    def __enter__(self) -> Self:
        """Adopts what the block makes."""
        outer = SCOPE.get()
        unscaled = outer is not None and outer.unscaled
        SCOPE.set(Scope(self.engine, self._real(), unscaled, outer.task if outer else None, outer))
        return self

    def __exit__(self, *exception: object) -> None:
        scope = SCOPE.get()
        # A dropped coroutine is closed by the collector, in whatever context that runs.
        if scope is not None and scope.group is self._real():
            SCOPE.set(scope.outer)

    def __repr__(self) -> str:
        return f"<Group {self.name!r} of {len(self)}{', paused' if self.paused else ''}>"


class FrameHook:
    """A function that the engine calls in every frame. Made by `engine.each_frame`."""

    def __init__(self, runtime: Runtime, fn: Any, priority: float, unscaled: bool) -> None:
        self.priority = priority
        self._runtime = runtime
        self._fn = fn
        self._unscaled = unscaled
        # Its share of what `lead` has given the clocks.
        self._owed = 0.0

    def kill(self) -> None:
        """Stops the calls."""
        self._fn = None
        self._runtime.hooks = tuple([hook for hook in self._runtime.hooks if hook is not self])

    def __reduce__(self) -> Any:
        return saving("stored").reduce_hook(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._fn = state["function"]
        if self._fn is not None:
            self._runtime.list_hook(self)

    def _run(self, dt: float) -> None:
        runtime = self._runtime
        if self._fn is not None and runtime.runs(self._unscaled):
            dt = runtime.share_of(dt, None, self._unscaled)
            dt = self._owed + (dt if self._unscaled else dt * runtime.time_scale)
            self._owed = 0.0
            runtime.call(self._fn, (dt,), 0)

    def __repr__(self) -> str:
        if self._fn is None:
            return "<FrameHook killed>"
        name = getattr(self._fn, "__name__", "a function")
        return f"<FrameHook calling {name}, priority {self.priority:g}>"


class Runtime:
    """The inside of an engine. Hosts and stats reach it through `runtime_of`."""

    def __init__(self, engine: Any) -> None:
        self.engine = engine
        self.scheduler = Scheduler()
        self.roster = Roster()
        self.channels = Channels()
        self.hooks: tuple[FrameHook, ...] = ()
        # Coroutines to resume in the next frame, and notices of collected owners and targets.
        self.ready: dict[Any, None] = {}
        self.bereaved: list[Any] = []
        self.bereave: Any = self.bereaved.append
        # The awaited groups that a member has left.
        self.settling: dict[Group, None] = {}
        # The functions given to `after_frame`.
        self.closing: list[Any] = []
        # Numbers the ids and the ages.
        self.serial = 0
        # By group name, how many shakes have been given no seed.
        self.shakes: dict[str, int] = {}

        # The sum of all steps, paused or not. Only its differences matter, so it is not saved.
        self.real_time = 0.0
        self.scaled = Clock(None, False, None)
        self.unscaled = Clock(None, True, None)
        # These two, and those of groups that have members.
        self._clocks: dict[Clock, None] = {self.scaled: None, self.unscaled: None}
        self._groups: dict[str, Any] = {}
        # A group that is paused or slowed must stay so, whether or not anybody holds it.
        self._held_groups: dict[Group, None] = {}
        self.time_scale = 1.0
        self.phase: Any = Phase.PLAYING
        self.all_paused = False
        self.freezes = Freezes()
        self.reduced = False
        # How many calls of `complete` and `skip` are under way.
        self.skipping = 0

        self.default_duration = DURATION
        self.default_ease: Curve = EASE
        self.default_keep: Any = None
        self.limit = -1
        self.max_dt = INFINITY
        self.on_error: Any = None
        # Where each handle was made, in debug mode.
        self.origins: Any = None
        self.thread: Any = None
        # Set by a host whose timer counts real time, and called once before time next matters.
        self.on_stir: Any = None
        # Set while handles that were copied or loaded have yet to take their places.
        self.arrivals: Any = None
        # A weak reference to the latest snapshot, with which the next shares what it can.
        self.last_snapshot: Any = None
        # How much of the next frame's time the clocks have had already.
        self._led = 0.0

        # As it was given. -1 before the first update.
        self.last_dt = -1.0
        self.is_updating = False
        self.errors: list[Exception] = []
        self._call_depth = 0
        # The id of the root whose callback is running, or 0.
        self.caller = 0
        # The journey under way: how many real seconds ago its instant was, and where it leads.
        self.lag = 0.0
        self.goal = 0.0
        # The first stop that the latest journey did not reach.
        self.stop = 0.0
        self.legs_crossed = 0
        # The instant of this frame at which each wide handle last wrote for a rival.
        self.synced: dict[Any, Any] = {}

    # The frame.

    def update(self, dt: Any) -> None:
        given = not_negative("dt", dt)
        step = min(given, self.max_dt - self._led)
        if self.is_updating:
            raise RuntimeError("update() was called from inside a frame; let the frame return")
        self.take_arrivals(is_last_chance=True)
        self.is_updating, self.last_dt = True, given
        self.thread = get_ident()
        # What callbacks make does not belong to a `with group:` around the update.
        scope = None if SCOPE.get() is None else SCOPE.set(None)
        whole, self._led = step + self._led, 0.0
        frame = None
        if FRAME_READERS:
            self._thaw(step)
            frame = FRAME.set((self.share_of(whole, None, False) * self.time_scale or whole,))
        try:
            self._run_frame(step, whole)
        finally:
            self.is_updating = False
            self.lag = 0.0
            if self.synced:
                self.synced = {}
            if frame is not None:
                FRAME.reset(frame)
            if scope is not None:
                SCOPE.reset(scope)
        if self.errors:
            self.raise_errors()

    def _run_frame(self, dt: float, whole: float) -> None:
        while self.bereaved:
            notices = self.bereaved[:]
            del self.bereaved[: len(notices)]
            for notice in notices:
                notice.concerns._mourn()
        self._thaw(dt)
        hooks = self.hooks
        ready = list(self.ready) if self.ready else None
        for hook in hooks:
            if hook.priority < TWEEN_PRIORITY:
                hook._run(dt)
        for task in ready or ():
            if task in self.ready:
                del self.ready[task]
                task._resume()
        self._pass_time(dt)
        for clock in self._clocks:
            if not clock.frozen:
                clock.ticks += 1
                self.scheduler.wake(clock)
        self.channels.note_writes()
        self.scheduler.run(whole)
        self.lag = 0.0
        self.channels.note_writes()
        for hook in hooks:
            if hook.priority >= TWEEN_PRIORITY:
                hook._run(dt)
        if self.freezes.is_any:
            self.freezes.forget_thawed()
        while self.settling:
            self.settling.popitem()[0]._wake_if_settled()
        if self.closing:
            closing, self.closing = self.closing, []
            for fn in closing:
                self.call(fn, (), 0)

    def _pass_time(self, dt: float) -> None:
        self._thaw(dt)
        self.real_time += dt
        for clock in self._clocks:
            share = self.share_of(dt, clock.group, clock.unscaled)
            clock.thawed_ago = share if share < dt else INFINITY
            clock.advance(share)
        if self.freezes.is_any:
            self.freezes.elapse(dt)

    def freeze(self, group: Any, length: Any) -> None:
        self.admit()
        self.freezes.add(group, seconds("the seconds to freeze for", length))
        self.set_rates()

    def _thaw(self, dt: float) -> None:
        if self.freezes.is_any and self.freezes.thaw(dt):
            self.set_rates()

    def share_of(self, dt: float, group: Any, unscaled: bool) -> float:
        """`dt`, less what a freeze that ends within it takes."""
        return self.freezes.share_of(dt, group, unscaled) if self.freezes.is_any else dt

    def add_hook(self, fn: Callable[[float], object], priority: float, unscaled: bool) -> FrameHook:
        self.admit()
        return self.list_hook(FrameHook(self, fn, priority, unscaled))

    def list_hook(self, hook: FrameHook) -> FrameHook:
        self.hooks = tuple(sorted((*self.hooks, hook), key=attrgetter("priority")))
        return hook

    def hook_functions(self) -> list[Any]:
        return [hook._fn for hook in self.hooks]

    def skip(self, seconds: float) -> None:
        """Moves time on without a frame. The next one catches up."""
        self._pass_time(seconds)
        for clock in self._clocks:
            clock.ticks += not clock.frozen
        self.freezes.forget_thawed()

    def lead(self, seconds: float) -> None:
        """Gives the clocks part of the next frame's time now. It counts towards `max_dt`."""
        led = min(self._led + seconds, self.max_dt)
        step, self._led = led - self._led, led
        self._pass_time(step)  # With no tick, so that a new handle can still become a step.
        for hook in self.hooks:
            if self.runs(hook._unscaled):
                share = self.share_of(step, None, hook._unscaled)
                hook._owed += share if hook._unscaled else share * self.time_scale
        self.freezes.forget_thawed()

    def postpone(self, serial: int, seconds: float) -> None:
        """Takes up to `seconds` that no frame has shown yet from what was played after `serial`."""
        for handle in self.roster.running():
            if handle._age > serial:
                late = min(seconds * handle._clock.rate, handle._lag())
                if late > 0.0:
                    handle._anchor(handle._due() - late * handle._rate, asleep=False)

    def idle_time(self) -> float:
        """The seconds for which no update is needed: 0 while anything moves, inf if never."""
        if self.scheduler.is_busy() or self.ready or self.bereaved or self.hooks or self.closing:
            return 0.0
        if self.settling or self.freezes.is_any or self.arrivals is not None:
            return 0.0
        return min([clock.idle_time() for clock in self._clocks])

    def adopt_thread(self) -> None:
        self.thread = get_ident()

    def admit(self) -> None:
        """Comes before any change from outside."""
        self._check_thread()
        if self.on_stir is not None or self.arrivals is not None:
            self.stir()

    def _check_thread(self) -> None:
        if self.thread is not None and self.thread != get_ident():
            if self.thread in sys._current_frames():
                raise RuntimeError(
                    "this engine belongs to the thread that attached it or last updated it;"
                    " make the call there, or give this thread an Engine of its own"
                )
            self.thread = None

    def take_arrivals(self, is_last_chance: bool) -> None:
        if self.arrivals is not None:
            saving("stored").settle(self, is_last_chance)

    def announce(self, arrival: Any) -> None:
        self._check_thread()
        self._stir_host()
        if self.arrivals is None:
            self.arrivals = []
        self.arrivals.append(arrival)

    def __reduce__(self) -> Any:
        return saving("stored").reduce_runtime(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        saving("stored").load_runtime(self, state)

    def stir(self) -> None:
        self._stir_host()
        self.take_arrivals(is_last_chance=False)

    def _stir_host(self) -> None:
        on_stir = self.on_stir
        if on_stir is not None and self.thread in (None, get_ident()):
            self.on_stir = None
            on_stir()

    # Clocks and groups.

    def group(self, name: Any) -> Group:
        """The group of that name, made on first use, or the group itself."""
        if type(name) is Group:
            group: Group = name
            if group._runtime is not self:
                raise ValueError(f"{group!r} belongs to another engine; pass its name instead")
            return group._real()
        if not isinstance(name, str):
            raise TypeError(f"a group's name must be a string, not {brief(name)}")
        reference = self._groups.get(name)
        found: Group | None = None if reference is None else reference()
        if found is None:
            found = Group(self, name)
            self._list_group(found)
        return found

    def _list_group(self, group: Group) -> None:
        name = group.name
        self._groups[name] = weakref.ref(group, partial(_forget_group, self._groups, name))

    def adopt_group(self, group: Group) -> None:
        """Takes over one that was loaded with a copy of another engine."""
        del group._runtime._groups[group.name]
        group._runtime._held_groups.pop(group, None)
        Group.__init__(group, self, group.name)
        if group.name in self._groups:
            namesake = self.group(group.name)
            group._scaled, group._unscaled = namesake._scaled, namesake._unscaled
        else:
            self._list_group(group)

    def groups(self) -> list[Group]:
        found = [reference() for reference in list(self._groups.values())]
        return [group for group in found if group is not None]

    def memento(self) -> Any:
        holds = (self.time_scale, self.phase.name, self.all_paused)
        return self.serial, holds, self.scaled.memento(), self.unscaled.memento()

    def recall(self, memento: Any) -> None:
        self.serial, (self.time_scale, phase, self.all_paused), scaled, unscaled = memento
        self.phase = Phase[phase]
        self.scaled.recall(scaled)
        self.unscaled.recall(unscaled)

    def has_members(self, name: Any) -> bool:
        """Whether this is a group, or the name of one, in which something runs."""
        reference = self._groups.get(name) if isinstance(name, str) else None
        group = name if reference is None else reference()
        return type(group) is Group and len(group) > 0

    def clock_for(self, name: Any, unscaled: bool) -> Clock:
        if name is None:
            return self.unscaled if unscaled else self.scaled
        group = self.group(name)
        clock = group._unscaled if unscaled else group._scaled
        if not clock.members:
            self._set_rate(clock)
        return clock

    def runs(self, unscaled: bool) -> bool:
        if unscaled:
            return self.phase is not Phase.LOADING
        return self.phase is Phase.PLAYING and not (self.all_paused or self._is_frozen(None, False))

    def _is_frozen(self, group: Any, unscaled: bool) -> bool:
        return self.freezes.is_any and self.freezes.holds(group, unscaled)

    def set_rates(self) -> None:
        for clock in self._clocks:
            self._set_rate(clock)

    def _set_rate(self, clock: Clock) -> None:
        clock.rate = 1.0 if clock.unscaled else self.time_scale
        held = not self.runs(clock.unscaled)
        group: Group | None = clock.group
        if group is not None:
            clock.rate *= group._time_scale
            held = held or group._paused or self._is_frozen(group, clock.unscaled)
        clock.frozen = held or not clock.rate

    def note_hold(self, group: Group) -> None:
        if group._paused or group._time_scale != 1.0:
            self._held_groups[group] = None
        else:
            self._held_groups.pop(group, None)
        self._set_rate(group._scaled)
        self._set_rate(group._unscaled)

    def lift_holds(self) -> None:
        self.time_scale, self.phase, self.all_paused = 1.0, Phase.PLAYING, False
        self.freezes.clear()
        for group in list(self._held_groups):
            group._set_pace(False, 1.0)
        self.set_rates()

    # Running handles.

    def check_room(self) -> None:
        if 0 <= self.limit <= self.roster.count:
            raise RuntimeError(
                f"the engine is full: it runs {self.limit} handles; raise Engine(limit=...)"
            )

    def enrol(self, playback: Playback) -> None:
        self.roster.add(playback)
        if playback._clock.group is not None:
            self._count_member(playback._clock, 1)

    def withdraw(self, playback: Playback) -> None:
        self.scheduler.remove(playback)
        if playback._seat >= 0:
            self.roster.remove(playback)
            group: Group | None = playback._clock.group
            if group is not None:
                self._count_member(playback._clock, -1)
                group._note_leaver(playback, self.lag)

    def _count_member(self, clock: Clock, change: int) -> None:
        clock = clock.stands_for or clock
        if not clock.members:
            self._clocks[clock] = None
            self._set_rate(clock)
        clock.members += change
        if not clock.members:
            del self._clocks[clock]

    def handles_under(self, key: Any) -> list[Any]:
        """Also those that are not running, oldest first."""
        self.take_arrivals(is_last_chance=False)
        found = [notice() for notice in list(self.roster.under(key))]
        return sorted(
            [each for each in found if each is not None and each._is_under(key)], key=by_id
        )

    def sweep(self, handles: list[Any], complete: Any, restore: Any) -> None:
        """A kill of many, which none of them was named in."""
        check_kill(complete, restore)
        self.admit()
        if restore:
            for handle in newest_first(handles):
                handle._put_back()
        for handle in handles:
            handle._sweep_away(complete)
        self.raise_errors()

    # Callbacks and errors.

    def check_depth(self) -> None:
        if self._call_depth >= MOST_NESTED_CALLS:
            raise RecursionError(
                f"callbacks and coroutines have set each other off {MOST_NESTED_CALLS} deep;"
                " put one off with after(0, ...) or `await next_frame()`"
            )

    def enter_call(self) -> None:
        self.check_depth()
        self._call_depth += 1

    def leave_call(self) -> None:
        self._call_depth -= 1

    def call(self, callback: Any, arguments: tuple[Any, ...], caller: int) -> None:
        outer, depth, lag = self.caller, self._call_depth, self.lag
        self.caller = caller
        try:
            self.enter_call()
            callback(*arguments)
        except Exception as error:
            self.report(error)
        finally:
            self.caller, self._call_depth, self.lag = outer, depth, lag

    def report(self, error: Exception) -> None:
        if self.on_error is None:
            _log(error)
        elif isinstance(self.on_error, str):
            self.errors.append(error)
        else:
            try:
                self.on_error(error)
            except Exception as second_error:
                # A handler that raises means it, but the frame must finish first.
                self.errors.append(second_error)

    def raise_errors(self) -> None:
        """Raises what `on_error="raise"` saved, once no frame or callback is under way."""
        if self.errors and not self.is_updating and not self._call_depth:
            errors, self.errors = self.errors, []
            for later in errors[1:]:
                _log(later)
            raise errors[0]


# Holds the default engine's, which a higher layer makes.
DEFAULT: list[Runtime] = []


def runtime_of(engine: Any) -> Runtime:
    """None stands for the engine that a call would use here."""
    if engine is None:
        scope = SCOPE.get()
        if scope is None:
            return DEFAULT[0]
        engine = scope.engine
    found = getattr(engine, "_runtime", None)
    if type(found) is Runtime:
        runtime: Runtime = found
        if runtime.engine is engine:
            return runtime
    raise TypeError(f"engine must be a tweenery.Engine, not {brief(engine)}")


def newest_first(handles: Any) -> list[Any]:
    """The order in which they put back what they found."""
    return sorted(handles, key=_first_played, reverse=True)


def _first_played(handle: Any) -> Any:
    """A restart makes a handle new, but not what it found."""
    return handle.id if handle.autoplay else handle._age


def check_kill(complete: Any, restore: Any) -> None:
    if complete is not False:
        flag("complete", complete)
    if restore is not False and flag("restore", restore) and complete:
        raise ValueError("a kill can complete or restore, but not both")


def _forget_group(groups: dict[str, Any], name: str, reference: object) -> None:
    if groups.get(name) is reference:
        del groups[name]


def _log(error: Exception) -> None:
    import logging

    logging.getLogger("tweenery").error("%s: %s", type(error).__name__, error, exc_info=error)
