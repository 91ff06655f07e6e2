"""A fling that slows to rest.

Free, it loses its velocity exponentially. That is also what a critically damped spring does
when its goal is where the fling would stop, so a snap point or a bound only moves that goal.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, Unpack

from tweenery._kernel.options import NO_OPTIONS, TIMED, parse
from tweenery._motion.landing import Landing
from tweenery._motion.spring import Spring, Sprung, new_oscillator
from tweenery._motion.spring_input import InertiaOptions, settling, velocity_lanes
from tweenery._tween.calls import add_ends, launch, prepare, properties
from tweenery._tween.course import Bend, Course
from tweenery._tween.per_property import by_path
from tweenery._tween.recipe import CURRENT
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Goal
from tweenery.mix._spaces import Space, combined
from tweenery.registry._values import Form

_CHANGEABLE = TIMED | {"replace", "essential"}
_NAMES = _CHANGEABLE | {"mix", "friction", "bounds", "snap"}


class FlingCourse(Sprung):
    def exact_slopes(self, track: Track, position: float) -> list[float] | None:
        """Its bounds can stop it short."""
        return None

    def _init_fling(self, bounds: Any, snap: Any) -> None:
        self.bounds = bounds
        self.snap = snap
        self.landing: Any = None
        # Its own landing, and the way there, which for an angle may be many turns.
        self.rest: Form = None
        self.way: list[float] | None = None
        # False once `retarget` has said where it goes.
        self.is_free = True
        self.low: list[float] = []
        self.high: list[float] = []

    def double(self) -> Shape:
        double = FlingCourse(self.oscillator)
        double._init_fling(self.bounds, self.snap)
        double.given_velocity, double.kick = self.given_velocity, self.kick
        double.landing, double.low, double.high = self.landing, self.low, self.high
        double.rest, double.way, double.is_free = self.rest, self.way, self.is_free
        return double

    def check(self, track: Track) -> None:
        if self.given_velocity is CURRENT and self.kick is None:
            self.kick = velocity_lanes(track.accessor, 0)
        Sprung.check(self, track)
        if self.landing is None:
            self.landing = Landing(track.accessor, self.bounds, self.snap)
            self.low, self.high = self.landing.low, self.landing.high

    def begin(self, track: Track, inherited: list[float] | None) -> None:
        Sprung.begin(self, track, inherited)
        if not self.is_free:
            return
        kind, space = track.accessor.kind, track.space()
        way = combined(space.still(), self.kick or [], 1.0 / self.oscillator.frequency)
        rest = space.moved(track.start, way, 1.0)
        if space.has_lanes:
            rest = kind.form_of(self.landing.near(list(kind.lanes_of(rest))))
            way = space.for_offsets().difference(track.start, rest)
        track.end = self.rest = rest
        self.way = way

    def ahead(self, track: Track, bend: Bend | None, position: float, weight: float) -> Form:
        origin = track.start if bend is None else bend.first
        time = position if bend is None else position - bend.since
        push = self.kick if bend is None else bend.slope
        if push is None or not time:
            return origin
        way = self.way
        if way is None or bend is not None or track.end is not self.rest:
            way = track.accessor.space.difference(origin, track.end)
        if track.accessor.kind.scalar:
            return self.lane_at(0, origin, way[0], push[0], time)
        return self._lanes_at(track.accessor.space, origin, way, push, time)

    def _lanes_at(
        self, space: Space, origin: Form, way: list[float], push: list[float], time: float
    ) -> Form:
        lanes = []
        for index in range(len(way)):
            start = origin[index] if space.has_lanes else 0.0
            lanes.append(self.lane_at(index, start, way[index], push[index], time))
        return tuple(lanes) if space.has_lanes else space.moved(origin, lanes, 1.0)

    def lane_at(self, index: int, start: float, way: float, speed: float, time: float) -> float:
        if way and speed / way > self.oscillator.frequency:
            # It would run past its landing, so it brakes just hard enough not to.
            return start - way * math.expm1(-speed / way * time)
        self.oscillator.move_to(time)
        lane = start + way * self.oscillator.weight + speed * self.oscillator.carried
        if start <= lane <= start + way or start >= lane >= start + way:
            return lane
        return self._within_bounds(index, lane, start, way)

    def _within_bounds(self, index: int, lane: float, start: float, way: float) -> float:
        low = self.low[index]
        high = self.high[index]
        if lane < low:
            return max(lane, min(low, start, start + way))
        return min(lane, max(high, start, start + way))


class Fling(Spring):
    """Made by `inertia`."""

    __slots__ = ()

    def _new_course(self) -> Course:
        course = FlingCourse(self._oscillator)
        course._init_fling(None, None)
        return course

    def _fling_course(self, track: Track) -> FlingCourse:
        course: Any = self._course_for(track)
        fling_course: FlingCourse = course
        return fling_course

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _take_goals(self, goals: list[Goal]) -> None:
        Spring._take_goals(self, goals)
        for goal in goals:
            self._fling_course(goal.track).is_free = False


def inertia(
    target: Any,
    velocities: Mapping[Any, Any] = {},
    friction: float = 4.0,
    *,
    bounds: Any = None,
    snap: Any = None,
    **options: Unpack[InertiaOptions],
) -> Spring:
    """Flings properties, which slow to rest about `velocity / friction` further on.

    Args:
        velocities: Units a second for each property. `CURRENT` takes over the velocity of
            the motion that it replaces.
        friction: How quickly it slows: the velocity is multiplied by exp(-friction * t).
        bounds: A pair (low, high) that it never crosses. None leaves a side open.
        snap: Where it may rest: the size of a grid, a list of points, or a function from
            the free resting value to the chosen one.

    `bounds` and `snap` hold for all properties, or are mappings of property to one.
    """
    given: Any = options
    settings = parse(given, _NAMES, "inertia()", NO_OPTIONS)
    flung = properties("velocities", velocities)
    oscillator = new_oscillator(settling("friction", friction), 1.0)
    all_bounds, snaps = by_path("bounds", bounds, flung), by_path("snap", snap, flung)
    tween = Fling.__new__(Fling)
    subject = prepare(tween, target, 0.0, given, settings)
    tween._init_spring(oscillator)
    add_ends(tween, subject, dict.fromkeys(flung, CURRENT))
    for track in tween._tracks():
        path = track.accessor.path
        tween._fling_course(track)._init_fling(all_bounds.get(path), snaps.get(path))
    tween._give_velocities(flung)
    launch(tween)
    if bounds is not None:  # Only to be read: the courses keep to them.
        tween._settings = tween._settings.copy()
        tween._settings.keep_other("bounds", bounds)
    return tween
