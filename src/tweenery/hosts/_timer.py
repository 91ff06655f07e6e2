"""Runs an engine on an event loop's one-shot timer, which sleeps while nothing moves."""

from __future__ import annotations

from collections.abc import Callable

from tweenery._kernel.engine import Engine
from tweenery._kernel.runtime import runtime_of

Cancel = Callable[[], object]
StartTimer = Callable[[float, Callable[[], None]], Cancel]

FRAME = 1 / 60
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
        # For how long after that nothing was due.
        self._idle = 0.0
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

    def _lap(self) -> float:
        last, self._last = self._last, self._clock()
        return 0.0 if last is None else max(self._last - last, 0.0)

    def _stirred(self) -> None:
        """Something is about to start or change, and must not be handed the time slept."""
        if self._is_attached():
            if self._last is not None:
                self._runtime.skip(self._lap())
            self._idle = 0.0
            self._arm(0.0)

    def _tick(self) -> None:
        self._cancel = self._runtime.on_stir = None
        if not self._is_attached():
            return
        elapsed = self._lap()
        # A planned sleep is no long frame, so `max_dt` must not cut it short.
        slept = max(min(elapsed, self._idle - FRAME), 0.0)
        try:
            if slept:
                self._runtime.skip(slept)
            self._runtime.update(elapsed - slept)
        finally:
            if self._is_attached():
                self._plan()

    def _plan(self) -> None:
        self._idle = idle = self._runtime.idle_time()
        if idle:
            self._runtime.on_stir = self._stirred
        if idle == _NEVER:
            self._last = None
        elif self._last is not None:
            spent = self._clock() - self._last
            self._arm(min(max(max(idle + _SLACK, FRAME) - spent, _SHORTEST_WAIT), _LONGEST_WAIT))
