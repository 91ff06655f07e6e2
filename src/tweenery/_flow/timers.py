"""Timers: handles whose legs end in a call."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from tweenery._checks import callback, how_many, seconds
from tweenery._kernel.handle import Handle, takes_time
from tweenery._kernel.options import NO_OPTIONS, TIMER, Settings, parse
from tweenery._kernel.runtime import Runtime
from tweenery._kernel.states import (
    AFTER,
    BEFORE,
    COMPLETED,
    DEAD,
    ENDED,
    GAP,
    KILLED,
    LEG,
    ON_FIRE,
    ON_START,
    ON_UPDATE,
    PAUSED,
    PLAY,
    RUNNING,
)
from tweenery._kernel.timing import earliest
from tweenery._kernel.watch import name_of

if TYPE_CHECKING:
    from tweenery._kernel.typed_options import TimerOptions

_CHANGEABLE = TIMER | {"duration", "times"}
_COOLDOWN = TIMER - {"keep", "autoplay"}


class Timer(Handle):
    """Fires at the end of each period. Made by `after`, `every` and `wait`."""

    __slots__ = ("_fired_last", "_fn")

    def _init_timer(
        self, places: dict[str, Any], settings: Settings, period: float, fn: Any
    ) -> None:
        self._prepare(places, settings, period)
        self._fn: Any = fn
        # A callback that completes the timer must not fire it again.
        self._fired_last: bool = False

    @property
    def remaining(self) -> float:
        """The seconds until it next fires, and 0 once it has ended."""
        if self._reason is not None or self._phase == AFTER or self._fired_last:
            return 0.0
        return self._time_to_fire()

    def _time_to_fire(self) -> float:
        time = self._reading()
        leg = self._leg + (1 if self._phase == GAP else 0)
        return max(self._timing.next_stop(LEG, leg, True) - time, 0.0)

    @property
    def count(self) -> int:
        """How many times it has fired."""
        return self._leg + (1 if self._phase >= GAP or self._fired_last else 0)

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _set(self, options: dict[str, Any]) -> None:
        times = options.pop("times", None)
        settings = self._parsed(options)
        if times is not None:
            settings.loops = options["loops"] = _times(times)
        if self._accepts(""):
            self._change(settings, options)
            if times is not None and 0 < settings.loops <= self.count and self._slot is None:
                self._end(COMPLETED, fatal=False, loud=True)

    def _change_timing(self, options: dict[str, Any], duration: float, new_legs: bool) -> None:
        has_fired = self._phase == AFTER or self._fired_last
        Handle._change_timing(self, options, duration, new_legs)
        if has_fired and self._leg + 1 != self._timing.legs:
            self._phase, self._fired_last = GAP, False

    # It sleeps from the call to its first fire, unless somebody listens to its start.

    def _is_idle(self) -> bool:
        return self._phase == BEFORE or not self._settings.heard & ON_UPDATE

    def _starts_idle(self) -> bool:
        return self._sleeps_through_start() and self._is_armed()

    def _sleeps_through_start(self) -> bool:
        is_heard = self._settings.heard & (ON_START | ON_UPDATE)
        return self._phase == BEFORE and not self._backward and not is_heard

    def _wake_time(self) -> float:
        if self._sleeps_through_start():
            return self._timing.delay + self._timing.duration
        return self._next_stop(not self._backward)

    def _read_clock(self) -> None:
        Handle._read_clock(self)
        if self._waiting and not self._fresh and self._phase == BEFORE:
            if earliest(self._timing.delay) <= self._time and not self._settings.heard & ON_START:
                self._phase, self._announced = LEG, True

    # Firing.

    def _is_unheard(self) -> bool:
        if self._fn is not None or self._settings.heard & ON_FIRE:
            return False
        return not (self._timing.legs != 1 and self._waiters)

    def _glide(self, time: float, loud: bool) -> None:
        if time < self._time:
            self._fired_last = False
        Handle._glide(self, time, loud)

    def _depart(self, forward: bool, how: int) -> None:
        self._fired_last = False

    def _end_leg(self, last: bool, how: int) -> None:
        if how == PLAY and not self._fired_last:
            self._fired_last = last
            self._fire()

    def _fire(self) -> None:
        fires = self._leg + 1
        waiters = None
        if self._timing.legs != 1:
            waiters, self._waiters = self._waiters, None
        try:
            if self._slot is not None and not self._is_unheard():
                # What it calls sees the other steps as they are at this instant.
                root = self._root()
                root._glide(root._time, False)
            if self._fn is not None and self._life != DEAD:
                self._call(self._fn, ())
            if self._settings.heard:
                self._emit(ON_FIRE, (fires,))
        finally:
            if waiters is not None:
                for waiter in waiters:
                    waiter(None, None)

    def _skip_wait(self) -> bool:
        """One that repeats is awaited for its next fire, and others may need the rest."""
        if self._timing.legs == 1 or self._life > PAUSED or self._slot is not None:
            return Handle._skip_wait(self)
        if self._life != RUNNING or self._rate <= 0.0:
            return False
        self._run_for(self._time_to_fire() / self._rate)
        return True

    def _time_to_wake(self) -> float:
        return self._time_to_fire() / self._rate

    def _skip_rest(self) -> bool:
        return Handle._skip_wait(self)

    def _ended_ago(self) -> float:
        pace = self._rate * self._clock.rate
        if self._life > PAUSED or self._slot is not None or pace <= 0.0 or not self._leg:
            return Handle._ended_ago(self)
        return max(self._reading() - self._timing.start_of(self._leg), 0.0) / pace

    def _loosen_callbacks(self) -> None:
        Handle._loosen_callbacks(self)
        self._fn = self._loosely(self._fn)

    def _forget(self) -> None:
        Handle._forget(self)
        self._fn = None

    def _describe(self) -> str:
        return "" if self._fn is None else f"calling {name_of(self._fn) or 'a function'}"


class Gap(Timer):
    """A number of seconds as a step."""

    __slots__ = ()

    def _is_listed(self) -> bool:
        return False

    def _does_work(self) -> bool:
        return not self._is_silent()


class Call(Timer):
    """A function as a step. Unlike a timer, it also fires when played backward."""

    __slots__ = ()

    def _is_listed(self) -> bool:
        return False

    def _arrive(self, forward: bool, how: int) -> None:
        if how == PLAY and not forward:
            self._fire()


class Cooldown(Timer):
    """A timer that starts ready. Made by `cooldown`."""

    __slots__ = ()

    @property
    def ready(self) -> bool:
        """Whether `use()` would succeed."""
        return self._life == ENDED

    @property
    def elapsed(self) -> float:
        """The seconds that it has waited: all of them while it is ready."""
        time = self._reading()
        return self._timing.elapsed_at(AFTER if self.ready else self._phase, self._leg, time)

    def use(self) -> bool:
        """Starts the wait if it is ready, and says whether it was."""
        if self._life != ENDED:
            return False
        self.restart()
        return True

    def _check_change(self, settings: Settings, options: dict[str, Any], duration: float) -> None:
        Timer._check_change(self, settings, options, duration)
        if settings.keep is False:
            raise ValueError("a cooldown is always kept; kill() it when it is no longer needed")

    def _sweep_away(self, complete: bool) -> None:
        """Its holder goes on using it, so it is only made ready."""
        if complete:
            self._complete()
        self._end(KILLED, fatal=False, loud=True)


def _times(times: Any) -> int:
    legs = how_many("times", times)
    if times == 0:
        raise ValueError("times must be at least 1, or -1 for endless, not 0")
    return legs


def _start(period: Any, fn: Any, places: dict[str, Any], settings: Settings) -> Timer:
    length = seconds("a timer's length", period)
    timer = Timer.__new__(Timer)
    timer._init_timer(places, settings, length, None if fn is None else callback("fn", fn, 0))
    if settings.loops < 0 and not takes_time(length):
        raise ValueError("an endless timer must take time; for every frame, use each_frame()")
    timer._check_launch()
    timer._launch()
    return timer


def after(
    s: float, fn: Callable[[], object] | None = None, **options: Unpack[TimerOptions]
) -> Timer:
    """Calls `fn()` once, after `s` seconds."""
    given: Any = options
    return _start(s, fn, given, parse(given, TIMER, "after()", NO_OPTIONS))


def every(
    s: float,
    fn: Callable[[], object] | None = None,
    times: int = -1,
    **options: Unpack[TimerOptions],
) -> Timer:
    """Calls `fn()` every `s` seconds, `times` times or until it is killed. It never drifts."""
    given: Any = options
    settings = NO_OPTIONS.copy()
    settings.loops = _times(times)
    return _start(s, fn, given, parse(given, TIMER, "every()", settings))


def wait(s: float, **options: Unpack[TimerOptions]) -> Timer:
    """Ends after `s` seconds. For coroutines to await, and as a step."""
    given: Any = options
    return _start(s, None, given, parse(given, TIMER, "wait()", NO_OPTIONS))


def cooldown(s: float, **options: Unpack[TimerOptions]) -> Cooldown:
    """A timer that starts `ready`. `use()` says whether it was, and starts the wait."""
    given: Any = options
    settings = parse(given, _COOLDOWN, "cooldown()", NO_OPTIONS).copy()
    settings.autoplay, settings.keep = False, True
    timer = Cooldown.__new__(Cooldown)
    timer._init_timer(given, settings, seconds("a cooldown", s), None)
    timer._life, timer._reason = ENDED, COMPLETED  # So that awaiting a ready one does not hang.
    timer._launch()
    return timer


def plain_step(runtime: Runtime, period: float, fn: Any) -> Timer:
    """A number of seconds or a function, as a step."""
    timer: Timer = Gap.__new__(Gap) if fn is None else Call.__new__(Call)
    timer._init_timer({"engine": runtime.engine}, NO_OPTIONS, period, fn)
    return timer
