"""Spares what starts late in a long frame the time that went before it.

The clocks cannot be moved to the present inside a frame, nor under a game loop, whose `dt` need
not be real time. So what starts there is put back once the long `dt` has come.
"""

from __future__ import annotations

from collections.abc import Callable

from tweenery._kernel.runtime import Runtime

FRAME = 1 / 60
_SLOWEST_FRAME = 1 / 15


class Stalls:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        # Longer than this is a stall. Ordinary frames are left alone, or a tween that is killed
        # and made again in each of them would never move.
        self.limit = 2 * FRAME
        # What was played after this serial came `_seconds` into the time still to be given.
        self._serial: int | None = None
        self._seconds = 0.0
        self._led = 0.0

    def note(self, seconds: float) -> None:
        """Something may be about to start, this long after the time that the clocks have had."""
        if seconds > self.limit:
            self._seconds = seconds
            if self._serial is None:
                self._serial = self._runtime.serial

    def forget(self) -> None:
        self._serial = None

    def lead(self, seconds: float) -> None:
        """Gives the clocks time ahead of the frame."""
        runtime = self._runtime
        runtime.lead(seconds)
        self._led += seconds
        serial, self._serial = self._serial, None
        if serial is not None:
            runtime.postpone(serial, self._seconds - max(seconds - runtime.max_dt, 0.0))

    def run_frame(self, dt: float) -> None:
        if dt > self.limit:
            self.lead(dt)  # Ahead of the hooks, since they may start something too.
            dt = 0.0
        self.limit = 2 * min(max(self._led + dt, FRAME), _SLOWEST_FRAME)
        self._led = 0.0
        self._runtime.update(dt)


class GameFrames:
    """Runs an engine on a loop that gives a `dt`."""

    def __init__(self, runtime: Runtime, clock: Callable[[], float]) -> None:
        self._runtime = runtime
        self._clock = clock
        self._stalls = Stalls(runtime)
        self._last = clock()
        # The loop measures its `dt` before the game's own update, so a stall there comes late.
        self._unreported = 0.0
        runtime.on_stir = self._stirred

    def stop(self) -> None:
        self._runtime.on_stir = None

    def run(self, dt: float) -> None:
        last, self._last = self._last, self._clock()
        unreported = self._last - last - dt
        self._unreported = unreported if unreported > self._stalls.limit else 0.0
        if dt <= self._stalls.limit and not self._unreported:
            self._stalls.forget()
        self._stalls.run_frame(dt)

    def _stirred(self) -> None:
        self._runtime.on_stir = self._stirred
        self._stalls.note(self._clock() - self._last + self._unreported)
