"""A clip's time: where a playhead is in it, and which of its events fall in a leg.

A clip of frames turns in the middle of its first and its last frame, so that a yoyo shows them
once. Its very first and very last frame still get their whole time, so all legs are a little
longer than a *sweep* from turn to turn. A `loop_delay` is therefore spent at the turns, which lie
near the kernel's gaps between legs, and not always in them.
"""

from __future__ import annotations

from typing import Any

from tweenery._clips.sampler import Moment
from tweenery._kernel.states import INCREMENTAL, YOYO
from tweenery._kernel.timing import Timing
from tweenery._lazy import saving
from tweenery._motion.keys import Keys

INFINITY = float("inf")
ROUNDING = 1e-9


class Reel:
    """It never changes.

    Args:
        events: For each, the times at which it is crossed forward and backward, and its name.
        first_frame: The length of its first frame, or 0 if it is not made of frames.
    """

    def __init__(
        self,
        duration: float,
        events: list[tuple[float, float, str]],
        first_frame: float,
        last_frame: float,
    ) -> None:
        self.duration = duration
        self.events = events
        self._frames: tuple[float, float] = (first_frame, last_frame)
        self._low: float = first_frame / 2.0
        self._high: float = duration - last_frame / 2.0

    def __reduce__(self) -> Any:
        return saving("values").reduce(self)

    def arguments(self) -> tuple[Any, ...]:
        return self.duration, self.events, self._frames[0], self._frames[1]

    def with_events(self, events: list[tuple[float, float, str]]) -> Reel:
        return Reel(self.duration, events, self._frames[0], self._frames[1])

    def time_to_change(self, moment: Moment, timing: Timing, leg: int, steps: list[Keys]) -> float:
        """The clip's seconds for which these keys stay as they are at `moment`, within its leg."""
        still, backward = INFINITY, timing.is_mirrored(leg)
        if timing.loop_type == YOYO and self._low:
            backward = moment.nudge < 0.0
            still = max(moment.time - self._low if backward else self._high - moment.time, 0.0)
        time = moment.time + moment.nudge
        for keys in steps:
            still = min(still, keys.time_to_next(keys.index_at(time), time, backward))
        return still

    def leg_length(self, legs: int, loop_type: int) -> float:
        """The seconds of the clip that pass in one leg."""
        if loop_type != YOYO or not self._low:
            return self.duration
        sweep = self._high - self._low
        if legs < 0:
            return sweep
        return sweep + (self._low + (self.duration - self._high if legs % 2 else self._low)) / legs

    def locate(self, moment: Moment, timing: Timing, leg: int, elapsed: float) -> None:
        """Sets `moment` to so many seconds into a leg, and on into the gap after that."""
        length = self.leg_length(timing.legs, timing.loop_type)
        played = elapsed
        if elapsed >= timing.duration:
            played = length
        elif length != timing.duration:
            played = elapsed / timing.duration * length
        moment.nudge = ROUNDING
        moment.laps = leg if timing.loop_type == INCREMENTAL else 0
        if timing.loop_type != YOYO or not self._low:
            moment.time = length - played if leg and timing.is_mirrored(leg) else played
            return
        sweep, hold = self._high - self._low, _hold_of(timing, length)
        if hold and elapsed > timing.duration and leg + 1 != timing.legs:
            played += min((elapsed - timing.duration) / timing.gap, 1.0) * hold
        played += self._offset_of(leg, length)
        if played < 0.0 and leg:
            leg, played = leg - 1, played + sweep + hold
        elif played > sweep + hold and leg + 1 != timing.legs:
            leg, played = leg + 1, played - sweep - hold
        if leg + 1 != timing.legs:
            played = min(played, sweep)
        moment.time = self._high - played if leg % 2 else self._low + played
        moment.nudge = -ROUNDING if leg % 2 else ROUNDING

    def _offset_of(self, leg: int, length: float) -> float:
        """How far into its sweep a leg begins."""
        return leg * (length - (self._high - self._low)) - self._low

    def events_in(self, timing: Timing, leg: int) -> list[Any]:
        """Pairs of a leg's progress and a name, in order. Past 1, they lie in the gap after it."""
        length = self.leg_length(timing.legs, timing.loop_type)
        found = []
        if timing.loop_type != YOYO:
            for time, _, name in self.events:
                found.append((time / length if length else 0.0, name))
            return found
        is_last, hold = leg + 1 == timing.legs, _hold_of(timing, length)
        for sweep in range(max(leg - 1, 0), leg + 1 if is_last else leg + 2):
            begins = (sweep - leg) * (self._high - self._low + hold) - self._offset_of(leg, length)
            for forward, backward, name in reversed(self.events) if sweep % 2 else self.events:
                way = self._high - backward if sweep % 2 else forward - self._low
                played = begins + way
                # One at a turn belongs to the sweep that leads there.
                if (way > 0.0 or not sweep) and (played > ROUNDING or not leg):
                    if played <= length + ROUNDING:
                        found.append((min(max(played / length, 0.0), 1.0) if length else 0.0, name))
                    elif played <= length + hold + ROUNDING and not is_last:
                        found.append((min(played, length + hold) / length, name))
        return found


def _hold_of(timing: Timing, length: float) -> float:
    """The gap between legs of this length, in the clip's seconds."""
    return timing.gap * length / timing.duration if timing.duration else 0.0
