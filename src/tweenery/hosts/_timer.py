"""Runs an engine on an event loop's one-shot timer, which sleeps while nothing moves."""

from __future__ import annotations

from collections.abc import Callable

from tweenery._kernel.engine import Engine
from tweenery._kernel.runtime import runtime_of
from tweenery.hosts._stalls import FRAME, Stalls

Cancel = Callable[[], object]
StartTimer = Callable[[float, Callable[[], None]], Cancel]

# Calls that come this soon after another count as one instant, so that they stay in step.
_BURST = 0.002
# Even after a slow frame, the loop gets a moment to draw.
_SHORTEST_WAIT = 0.001
# Toolkits count milliseconds in 32 bits.
_LONGEST_WAIT = 3600.0
# Waking a hair early would cost a whole frame.
_SLACK = 1e-6
_NEVER = float("inf")


def milliseconds(seconds: float) -> int:
    """Rounded so that a frame is not late, and a longer sleep does not end early."""
    return int(seconds * 1000) + (seconds > FRAME)


class SleepingTimer:
    def __init__(
        self,
        engine: Engine,
        start: StartTimer,
        clock: Callable[[], float],
        is_attached: Callable[[], bool],
    ) -> None:
        self._runtime = runtime_of(engine)
        self._start = start
        self._clock = clock
        self._is_attached = is_attached
        self._cancel: Cancel | None = None
        # When the engine last caught up. None while no time counts: then it starts when the
        # loop next has control, so that building a window does not eat its animation.
        self._last: float | None = None
        # For how long after that nothing was due. Not 0 at first, so that the first call arms the
        # timer again: a loop that was not running yet may have queued it behind that very caller.
        self._idle = _NEVER
        # Whether a call, and not a frame, was the last to catch up.
        self._is_stirred = False
        self._stalls = Stalls(self._runtime)
        self._arm(0.0)
        self._runtime.on_stir = self._stirred

    def stop(self) -> None:
        self._runtime.on_stir = None
        self._disarm()

    def _arm(self, seconds: float) -> None:
        self._disarm()
        self._cancel = self._start(seconds, self._tick)

    def _disarm(self) -> None:
        cancel, self._cancel = self._cancel, None
        if cancel is not None:
            cancel()

    def _catch_up(self, now: float) -> float:
        """Skips the time slept, and gives the rest of what has passed."""
        last, self._last = self._last, now
        elapsed = 0.0 if last is None else max(now - last, 0.0)
        # A planned sleep is no long frame, so `max_dt` must not cut it short.
        slept = max(min(elapsed, self._idle - FRAME), 0.0)
        if slept:
            self._runtime.skip(slept)
        return elapsed - slept

    def _stirred(self) -> None:
        """Something is about to start or change, and must not be handed the time until now."""
        self._runtime.on_stir = self._stirred
        if self._last is not None:
            now = self._clock()
            if self._runtime.is_updating:
                self._stalls.note(now - self._last)
                return
            if self._is_stirred and now - self._last < _BURST:
                return
            self._is_stirred = True
            self._stalls.lead(self._catch_up(now))
        if self._is_attached() and self._idle:
            self._idle = 0.0
            self._arm(0.0)

    def _tick(self) -> None:
        self._cancel = None
        if not self._is_attached():
            return
        self._is_stirred = False
        dt = self._catch_up(self._clock())
        try:
            if self._idle:  # A stall may have been slept through, so `dt` does not show it.
                self._stalls.lead(dt)
                dt = 0.0
            self._stalls.run_frame(dt)
        finally:
            if self._is_attached():
                self._plan()

    def _plan(self) -> None:
        self._idle = idle = self._runtime.idle_time()
        if idle == _NEVER:
            self._last = None
            self._stalls.forget()
        elif self._last is not None:
            spent = self._clock() - self._last
            self._arm(min(max(max(idle + _SLACK, FRAME) - spent, _SHORTEST_WAIT), _LONGEST_WAIT))
