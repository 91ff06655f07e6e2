"""The arithmetic from time to legs, for every kind of handle. Nothing here changes."""

from __future__ import annotations

from tweenery._kernel.states import AFTER, BEFORE, GAP, INCREMENTAL, RESTART, YOYO

INFINITY = float("inf")
# More legs than anything plays.
ENDLESS = 4_000_000_000_000_000_000


def earliest(stop: float) -> float:
    """The first time that counts as `stop`. Sums of frame times miss it by a few bits."""
    return stop * (1.0 - 1e-15) - 1e-9


def leg_at(played: float, period: float, last_leg: int) -> int:
    """The latest leg that has begun, `played` seconds after the first did."""
    return int(played / period) if played < last_leg * period else last_leg


class Timing:
    """A delay, then `legs` of one `duration` with a `gap` between them. -1 legs is endless."""

    __slots__ = ("delay", "duration", "gap", "legs", "loop_type", "total")

    delay: float
    duration: float
    gap: float
    legs: int
    loop_type: int
    total: float

    def start_of(self, leg: int) -> float:
        return self.delay + leg * (self.duration + self.gap) if leg else self.delay

    def leg_of(self, time: float) -> int:
        """The latest leg that has begun by then."""
        last = ENDLESS if self.legs < 0 else self.legs - 1
        period = self.duration + self.gap
        if not last or not period:
            return last
        return leg_at(max(time * (1.0 + 1e-15) + 1e-9 - self.delay, 0.0), period, last)

    def next_stop(self, phase: int, leg: int, forward: bool) -> float:
        """The time at which a playhead leaves this phase of this leg."""
        if phase == BEFORE:
            return self.delay if forward else -INFINITY
        if not forward:
            return self.start_of(leg) + (self.duration if phase >= GAP else 0.0)
        if phase == AFTER:
            return INFINITY
        return self.start_of(leg + 1) if phase == GAP else self.start_of(leg) + self.duration

    def elapsed_at(self, phase: int, leg: int, time: float) -> float:
        if phase >= GAP:
            return self.duration
        return min(max(time - self.start_of(leg), 0.0), self.duration) if phase else 0.0

    def is_mirrored(self, leg: int) -> bool:
        return self.loop_type == YOYO and leg % 2 == 1

    def laps(self, leg: int) -> int:
        """How many whole ways the legs before this one have added."""
        return leg if self.loop_type == INCREMENTAL else 0

    def position_at(self, phase: int, leg: int, time: float) -> float:
        """The time within the leg, counted backward on a return leg."""
        return self.mirror(leg, self.elapsed_at(phase, leg, time))

    def mirror(self, leg: int, elapsed: float) -> float:
        """The position that many seconds into a leg. It also turns a position back into those."""
        return self.duration - elapsed if self.is_mirrored(leg) else elapsed

    def returns(self) -> bool:
        """Whether its last leg leads back to the start."""
        return self.loop_type == YOYO and self.legs > 0 and self.legs % 2 == 0

    def lasting(self, duration: float) -> Timing:
        return timing_of(self.delay, duration, self.gap, self.legs, self.loop_type)

    def with_legs(self, legs: int) -> Timing:
        return timing_of(self.delay, self.duration, self.gap, legs, self.loop_type)

    def delayed(self, delay: float) -> Timing:
        return timing_of(delay, self.duration, self.gap, self.legs, self.loop_type)


def _new_timing(delay: float, duration: float, gap: float, legs: int, loop_type: int) -> Timing:
    timing = Timing.__new__(Timing)
    timing.delay = delay
    timing.duration = duration
    timing.gap = gap
    timing.legs = legs
    timing.loop_type = loop_type
    last_start = delay if legs <= 1 else timing.start_of(legs - 1)
    timing.total = INFINITY if legs < 0 else last_start + duration
    return timing


_latest: Timing = _new_timing(0.0, 0.0, 0.0, 1, RESTART)


def timing_of(delay: float, duration: float, gap: float, legs: int, loop_type: int) -> Timing:
    """Handles that are made together mostly share one."""
    global _latest
    timing = _latest
    if not (
        timing.duration == duration
        and timing.delay == delay
        and timing.legs == legs
        and timing.loop_type == loop_type
        and timing.gap == gap
    ):
        timing = _latest = _new_timing(delay, duration, gap, legs, loop_type)
    return timing
