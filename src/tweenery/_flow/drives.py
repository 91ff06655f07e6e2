"""Timers for work outside the kernel that needs a playhead, such as a stat's tweener."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Any

from tweenery._access.accessor import Accessor, Address
from tweenery._flow.timers import Timer
from tweenery._kernel.handle import Handle, takes_time
from tweenery._kernel.options import NO_OPTIONS, TIMER, Settings, parse
from tweenery._kernel.runtime import Runtime
from tweenery._kernel.schedule import Playback
from tweenery._kernel.scope import SCOPE
from tweenery._kernel.states import (
    AFTER,
    BEFORE,
    DEAD,
    PAUSED,
    PLAY,
    RUNNING,
)
from tweenery._kernel.timing import earliest

INFINITY = float("inf")
NEVER = float("nan")
# An address, and there the bit of each lane that a drive moves.
Place = tuple[Address, tuple[int, ...]]

# For each runtime, the usher whose turn is under way.
_TURNS: dict[Any, Any] = {}
# Times that are closer than this differ only by rounding.
_INSTANT = 1e-10


class Driven:
    """What a `Drive` moves."""

    def advance(self, time: float, is_last: bool) -> None:
        """The playhead is at `time`."""

    def note_change(self) -> None:
        """The drive has started, or has ended by itself or at someone else's call."""

    def resize(self, duration: float) -> None:
        """The drive has been given a duration."""

    def places(self) -> list[Place]:
        """Where calls by path find it."""
        return []

    def lanes(self) -> Any:
        """A bit for each of those lanes that it still moves."""
        return 0

    def give_up(self, lanes: Any, complete: bool) -> None:
        """A kill by path has taken some of its lanes, but not all."""

    def describe(self) -> str:
        return ""


_NOTHING = Driven()


class Usher(Playback):
    """Sleeps until the frame in which its timer ends, and has that happen in order of time.

    So the timer pays for taking turns in that frame alone. Timers that are started or changed in
    one of its turns take theirs through it too, because the scheduler admits none mid-frame.
    """

    __slots__ = ("_changed", "_guests", "_timer", "_turns", "lag")

    def _init_usher(self, timer: Punctual) -> None:
        self.id, self._age = timer.id, timer._age
        self._clock = timer._clock
        self._index = self._seat = -1
        self._alarm = None
        self._contested, self._is_contender = True, False
        self._time = self._since = self._since_residue = self._base = self._rate = 0.0
        self._calm_until = NEVER
        self._timer: Punctual = timer
        self._guests: dict[Punctual, None] = {}
        # The timers whose next turn must be worked out, and a heap of those that have been.
        self._changed: dict[Punctual, None] = {timer: None}
        self._turns: list[tuple[float, int, Punctual]] = []
        # How many real seconds ago the instant of its turn was.
        self.lag: float = 0.0

    def set_alarm(self) -> None:
        timer = self._timer
        scheduler = timer._runtime.scheduler
        scheduler.remove(self)
        is_running = timer._usher is self and timer._life == RUNNING
        if is_running and timer._rate and timer._clock.stands_for is None:
            self._clock, self._age = timer._clock, timer._age
            self._changed[timer] = None
            stop = timer._timing.delay if timer._backward else timer._timing.total
            ahead = (stop - timer._due()) / timer._rate
            scheduler.sleep(self, ahead - 2.0 * (stop - earliest(stop)) / abs(timer._rate))

    def admit(self, timer: Punctual) -> None:
        self._guests[timer] = self._changed[timer] = None

    def _next_turn(self) -> float:
        while self._changed:
            timer = self._changed.popitem()[0]
            lag = timer._next_turn() if timer._is_moving() else -INFINITY
            if lag > -INFINITY:
                heappush(self._turns, (-lag, timer.id, timer))
        self._timer._runtime.lag = 0.0
        return -self._turns[0][0] if self._turns else -INFINITY

    def _take_turn(self, lag: float) -> bool:
        timer = heappop(self._turns)[2]
        runtime = timer._runtime
        if timer._is_moving():
            self.lag = lag
            self._changed[timer] = None
            _TURNS[runtime] = self
            try:
                timer._take_turn(lag)
            finally:
                del _TURNS[runtime]
                runtime.lag = 0.0
        return True

    def _advance(self) -> None:
        guests, self._guests = self._guests, {}
        self._changed, self._turns = {}, []
        self.set_alarm()
        for guest in guests:
            is_left_out = guest._is_late and guest._is_moving()
            guest._is_late = False
            if is_left_out:
                guest._advance()


class Punctual(Timer):
    """A timer that ends at its own instant of a frame, in order with the others of its kind."""

    __slots__ = ("_is_late", "_usher")

    # It was started in a turn of this frame, so the scheduler does not visit it yet.
    _is_late: bool
    _usher: Usher | None

    def _is_moving(self) -> bool:
        """Whether the frame that is under way moves it."""
        if self._life != RUNNING or self._clock.frozen or not self._rate:
            return False
        return self._is_late or self._runtime.scheduler.is_due(self)

    def _anchor(self, time: float, asleep: bool) -> None:
        Timer._anchor(self, time, asleep)
        self._call_usher()

    def _call_usher(self) -> None:
        usher = self._usher
        if usher is None:
            usher = self._usher = Usher.__new__(Usher)
            usher._init_usher(self)
        if usher._index < 0:  # One that is awake sets its alarm at the end of its frame.
            usher.set_alarm()
        if self._runtime in _TURNS:
            _TURNS[self._runtime].admit(self)

    def _stand_down(self) -> None:
        Timer._stand_down(self)
        self._dismiss_usher()

    def _dismiss_usher(self) -> None:
        usher, self._usher = self._usher, None
        if usher is not None and usher._index < 0:
            self._runtime.scheduler.remove(usher)

    def _check_as_step(self) -> None:
        raise ValueError(f"{self!r} follows its stats, so it cannot be a step; use a function")

    def _check_change(self, settings: Settings, options: dict[str, Any], duration: float) -> None:
        if settings.legs() != 1:
            raise ValueError("a stat's handle plays once; to repeat it, apply its effect again")
        Timer._check_change(self, settings, options, duration)

    def _start_on_time(self) -> None:
        """Dates it from the end that set it off, in a turn or in a script."""
        self._launch()
        turn, scope = _TURNS.get(self._runtime), SCOPE.get()
        # One of no length waits for the next frame, or it could set itself off without end.
        if turn is not None and turn.lag > _INSTANT and takes_time(self._timing.duration):
            self._is_late = True
            turn.admit(self)
            self._backdate(turn.lag)
        elif scope is not None and scope.task is not None and scope.engine is self._runtime.engine:
            scope.task._note_start(self)


class Drive(Punctual):
    """A timer that tells a `Driven` its time in every frame."""

    __slots__ = ("_driven", "_is_mortal")

    _driven: Driven
    _is_mortal: bool

    def _is_idle(self) -> bool:
        return self._phase == BEFORE

    def _sleeps_through_start(self) -> bool:
        return False

    def _show(self, time: float, is_last: bool) -> None:
        try:
            self._driven.advance(time, is_last)
        except Exception as error:
            self._fail(error)

    def _calm_down(self) -> None:
        # Owners that can only be collected need no asking: the engine hears of that by itself.
        watch = self._watch
        while watch is not None and not watch.can_be_destroyed():
            watch = watch.next
        self._is_mortal = watch is not None

    def _coast(self, time: float) -> None:
        if not self._is_mortal or self._survives():
            self._time = time
            self._driven.advance(time, False)
            if self._settings.heard:
                self._emit_update()

    def _glide(self, time: float, loud: bool) -> None:
        Timer._glide(self, time, False)
        if BEFORE < self._phase < AFTER and self._life != DEAD:
            self._show(time, False)
            if loud:
                self._emit_update()

    def _end_leg(self, last: bool, how: int) -> None:
        if not self._fired_last:  # Or what its last value set off has called `complete()`.
            stamp = self._stamp()
            self._fired_last = how == PLAY
            self._show(self._timing.duration, True)
            if self._stamp() == stamp:
                Handle._end_leg(self, last, how)

    def _depart(self, forward: bool, how: int) -> None:
        self._fired_last = False
        if not forward:
            self._show(0.0, False)

    def _hold(self) -> None:
        self._runtime.call(self._driven.note_change, (), 0)

    def _release(self) -> None:
        self._hold()

    def _forget(self) -> None:
        Timer._forget(self)
        self._driven = _NOTHING

    def _describe(self) -> str:
        return self._driven.describe()

    def _change(self, settings: Settings, options: dict[str, Any]) -> None:
        Timer._change(self, settings, options)
        if options.get("duration") is not None:
            self._driven.resize(self._timing.duration)

    # Calls by path.

    def _index_keys(self) -> list[Any]:
        return Timer._index_keys(self) + [("path", place[0]) for place in self._driven.places()]

    def _lanes_at(self, address: Address, mask: Any) -> Any:
        """Which of the lanes that it still moves lie under a mask of that address."""
        lanes: Any = 0
        for place, bits in self._driven.places():  # Afresh, for a path may have been rebound.
            if place == address:
                for index in range(len(bits)):
                    lanes |= 1 << index if bits[index] & mask else 0
        return lanes & self._driven.lanes()

    def _give_up(self, taken: list[tuple[Any, Any]], complete: bool) -> None:
        if self._life > PAUSED:
            return
        lanes = taken[0][1]
        if not self._driven.lanes() & ~lanes:
            self._stop(complete)
            return
        try:
            self._driven.give_up(lanes, complete)
        except Exception as error:
            self._fail(error)


class Refused(Timer):
    """The handle of something that did not start. It is false, and has ended as KILLED."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return False


def _prepare_unscoped(timer: Timer, clock: dict[str, Any], duration: float) -> None:
    # It is the owners' work, whichever coroutine or `with group:` block set it off.
    token = SCOPE.set(None)
    try:
        timer._init_timer(clock, parse(clock, TIMER, "a stat's timer", NO_OPTIONS), duration, None)
    finally:
        SCOPE.reset(token)
    timer._keep = False


def _prepare_owned(timer: Punctual, clock: dict[str, Any], owners: Any, duration: float) -> None:
    _prepare_unscoped(timer, clock, duration)
    timer._is_late, timer._usher = False, None
    timer._check_launch()
    for owner in owners:
        if type(owner).__weakrefoffset__:
            timer._add_owner(owner)


def refused(clock: dict[str, Any]) -> Handle:
    """A false handle that has already ended."""
    timer = Refused.__new__(Refused)
    _prepare_unscoped(timer, clock, 0.0)
    timer._kill()
    return timer


def countdown(clock: dict[str, Any], owners: Any, duration: float) -> Timer:
    """A timer that ends with any of its owners."""
    timer = Punctual.__new__(Punctual)
    _prepare_owned(timer, clock, owners, duration)
    timer._start_on_time()
    return timer


def new_drive(
    driven: Driven, clock: dict[str, Any], owners: Any, duration: float, time: float
) -> Drive:
    """As `countdown`, from `time` on. It waits for `start_drive`."""
    drive = Drive.__new__(Drive)
    _prepare_owned(drive, clock, owners, duration)
    drive._driven, drive._is_mortal, drive._time = driven, True, time
    return drive


def start_drive(drive: Drive) -> None:
    drive._start_on_time()


def is_driving(drive: Drive) -> bool:
    """What its last value sets off finds it stopped, and cannot rob the handle of its ending."""
    return drive._life <= PAUSED and not drive._fired_last


def finish_drive(drive: Drive) -> None:
    """Completes it, unless it is on its way back."""
    drive._runtime.take_arrivals(is_last_chance=False)
    if not drive._backward:
        drive._complete()


def stop_drive(drive: Drive, reason: Any) -> None:
    """Its `Driven` hears no more of it."""
    drive._runtime.take_arrivals(is_last_chance=False)
    drive._driven = _NOTHING
    drive._end(reason, fatal=True, loud=True)


def is_mid_frame() -> bool:
    """Whether a countdown or a drive may be ending at an instant that others have yet to reach."""
    return bool(_TURNS)


def _present_lag(runtime: Runtime) -> float:
    if runtime in _TURNS:
        turn: Usher = _TURNS[runtime]
        return turn.lag
    return 0.0 if runtime.scheduler.is_passing else max(runtime.lag, 0.0)


def _is_behind(root: Handle, lag: float) -> bool:
    ahead = root._due_before(lag) - root._time
    return (-ahead if root._backward else ahead) > _INSTANT and not root._travelling


def catch_up(drive: Drive) -> None:
    """Brings it to the instant that the frame has reached, ahead of its own visit."""
    if drive._runtime.is_updating and drive._is_moving():
        lag = _present_lag(drive._runtime)
        if _is_behind(drive, lag) and drive._catch_up(lag):
            drive._glide(max(drive._time, 0.0), False)


def catch_up_tweens(asker: Drive, target: Any, path: str | Accessor) -> None:
    """Likewise for the tweens of a path, or of a field of that name."""
    runtime = asker._runtime
    if not runtime.is_updating or runtime.channels.is_empty():
        return
    lag, instant = _present_lag(runtime), runtime.lag
    for claim in runtime.channels.claims_at(addresses_of(target, path)):
        root: Handle = claim.root()._root()
        if _is_behind(root, lag):
            runtime.lag = lag
            try:
                root._sync(asker)
            except Exception as error:
                root._fail(error)
            finally:
                runtime.lag = instant


def addresses_of(target: Any, path: str | Accessor) -> list[Address]:
    return [(path, id(target))] if isinstance(path, str) else path.addresses(target, [])


def places_of(target: Any, path: str | Accessor, lanes: list[int]) -> list[Place]:
    """For `Driven.places`: these lanes of a path, or of a field of that name."""
    bits = tuple([1 << (lane if isinstance(path, str) else path.lane_at(lane)) for lane in lanes])
    try:
        return [(address, bits) for address in addresses_of(target, path)]
    except Exception:  # The path is broken, which the drive will find at its next write.
        return []
