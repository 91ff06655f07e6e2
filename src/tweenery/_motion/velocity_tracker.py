"""Measures how fast a drag is moving, for the fling that follows it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from statistics import linear_regression
from time import perf_counter
from typing import Any

from tweenery._checks import callback, finite
from tweenery._errors import brief
from tweenery.registry._kinds import kind_of

# The seconds of a drag that count. Single steps are too coarse, and pointers report unevenly.
_RECENT = 0.1
# A pointer reports nothing while it is still, so a silence this long is a stop.
_STOPPED = 0.08
# Reports that were queued arrive together, and say nothing of speed.
_INSTANT = 0.001


class VelocityTracker:
    """Give it each position of a drag, and ask for its `velocity()` on release.

    Args:
        clock: Gives the real time in seconds, for calls that state no `time`.
    """

    def __init__(self, *, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = callback("clock", clock)
        self._samples: deque[tuple[float, tuple[float, ...]]] = deque()
        self._is_number = True

    def add(self, position: Any, time: float | None = None) -> None:
        """Notes a position: a number, or any vector.

        Args:
            time: The event's own time in seconds, which is better than the clock's.
        """
        kind = kind_of(position)
        if kind is None:
            raise TypeError(f"a position is a number or a vector, not {brief(position)}")
        lanes, now = kind.lanes_of(kind.unpack(position)), self._now(time)
        samples = self._samples
        if samples and len(lanes) != len(samples[-1][1]):
            raise ValueError(
                f"this drag's positions have {len(samples[-1][1])} numbers, not {len(lanes)};"
                " call reset() to begin another"
            )
        if samples and not 0 <= now - samples[-1][0] <= _STOPPED:
            samples.clear()
        samples.append((now, lanes))
        self._is_number = kind.scalar
        while now - samples[0][0] > _RECENT:
            samples.popleft()

    def velocity(self, time: float | None = None) -> Any:
        """Units a second, as a float or a tuple. It is zero if the pointer has come to rest."""
        now = self._now(time)
        if not self._samples:
            return 0.0
        times, positions = zip(*self._samples, strict=True)
        is_moving = now - times[-1] <= _STOPPED and times[-1] - times[0] >= _INSTANT
        ages = [each - times[-1] for each in times]
        slopes = [
            linear_regression(ages, lane).slope if is_moving else 0.0
            for lane in zip(*positions, strict=True)
        ]
        return slopes[0] if self._is_number else tuple(slopes)

    def reset(self) -> None:
        """Forgets the drag."""
        self._samples.clear()

    def _now(self, time: float | None) -> float:
        return finite("time", self._clock() if time is None else time)
