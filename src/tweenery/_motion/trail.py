"""The arithmetic of following: exact for a goal at rest, so the same at any frame rate.

The *aim* is the goal within the dead zone and the bounds. A *lead* heads for the aim in a straight
line, at the top speed or at once. The value is critically damped toward the lead, so it is never
faster than that.
"""

from __future__ import annotations

import math

INFINITY = float("inf")
# Within this of its aim, and as slow, a value has arrived.
_NEAR = 1e-9


def _decay_of(frequency: float, time: float) -> float:
    return 0.0 if frequency == INFINITY else math.exp(-frequency * time)


class Axis:
    """One lane."""

    def _init_axis(self, value: float) -> None:
        self.next: Axis | None = None
        self.low = -INFINITY
        self.high = INFINITY
        # Half the width of a dead zone that is a box.
        self.slack = 0.0
        self.is_covered = False
        self.goal = value
        self.velocity = 0.0
        self.value = self.lead = self.aim = value
        # The value that was last written.
        self.shown = value

    def put_at(self, value: float) -> None:
        self.value = self.lead = self.aim = self.shown = value

    def shift(self, distance: float) -> None:
        """Something else has moved it, and it goes on from there as it was going."""
        self.value += distance
        self.lead += distance
        self.aim += distance
        self.shown += distance

    def damp(self, time: float, pace: float, frequency: float, decay: float) -> None:
        """Goes on for `time`, while the lead moves at `pace`."""
        lag = 2.0 * pace / frequency if pace else 0.0
        away, speed = self.value - self.lead + lag, self.velocity - pace
        push = (speed + frequency * away) * time
        was_inside = self.low <= self.value <= self.high
        self.lead += pace * time
        self.value = self.lead - lag + (away + push) * decay
        self.velocity = pace + (speed - frequency * push) * decay
        if was_inside and not self.low <= self.value <= self.high:
            self.value, self.velocity = min(max(self.value, self.low), self.high), 0.0


class Trail:
    def _init_trail(self) -> None:
        self.first: Axis | None = None
        # Infinite where it is not smoothed, or has no top speed.
        self.frequency = INFINITY
        self.top_speed = INFINITY
        # Of a dead zone that is round.
        self.radius = 0.0

    def move_on(self, dt: float, has_goal: bool, at_once: bool) -> None:
        """With `has_goal`, the axes have been given their goals anew."""
        time, frequency = dt, INFINITY if at_once else self.frequency
        if self.radius or self.top_speed != INFINITY:  # These tie the axes together.
            if has_goal:
                self._take_aim()
            has_goal = False
            if self.top_speed != INFINITY and not at_once:
                time -= self._pursue(dt)
                if not time:
                    return
        decay = _decay_of(frequency, time)
        axis = self.first
        while axis is not None:
            if has_goal:
                axis.aim = _aim_of(axis)
            if not axis.is_covered:
                axis.lead = min(max(axis.aim, axis.low), axis.high)
                if decay:
                    axis.damp(time, 0.0, frequency, decay)
                away = axis.value - axis.lead
                if not decay or (-_NEAR < away < _NEAR and -_NEAR < axis.velocity < _NEAR):
                    axis.value, axis.velocity = axis.lead, 0.0
            axis = axis.next

    def _take_aim(self) -> None:
        squared = 0.0
        axis = self.first
        while axis is not None:
            away = 0.0 if axis.is_covered else axis.goal - axis.aim
            squared += away * away
            axis = axis.next
        distance = math.sqrt(squared)
        pull = 1.0 - self.radius / distance if distance > self.radius else 0.0
        axis = self.first
        while axis is not None:
            axis.aim = axis.aim + (axis.goal - axis.aim) * pull if self.radius else _aim_of(axis)
            axis = axis.next

    def _pursue(self, dt: float) -> float:
        """Goes on for as much of `dt` as the lead takes to arrive, and gives that."""
        squared = 0.0
        axis = self.first
        while axis is not None:
            squared += _way_of(axis) * _way_of(axis)
            axis = axis.next
        distance = math.sqrt(squared)
        time = min(distance / self.top_speed, dt)
        if time:
            frequency = self.frequency
            decay = _decay_of(frequency, time)
            axis = self.first
            while axis is not None:
                pace = _way_of(axis) / distance * self.top_speed
                if frequency == INFINITY:
                    axis.value = axis.lead = axis.lead + pace * time
                    axis.velocity = pace
                elif not axis.is_covered:
                    axis.damp(time, pace, frequency, decay)
                axis = axis.next
        return time


def _aim_of(axis: Axis) -> float:
    """Within a dead zone that is a box."""
    return min(max(axis.aim, axis.goal - axis.slack), axis.goal + axis.slack)


def _way_of(axis: Axis) -> float:
    return 0.0 if axis.is_covered else min(max(axis.aim, axis.low), axis.high) - axis.lead
