"""The spring: a tween whose course is an oscillator's, and which starts with a velocity.

The oscillator is x'' + 2 * ratio * frequency * x' + frequency**2 * x = 0, in closed form. The
equation is linear, so any motion is a sum of two: the `weight` of the way to the goal when let go
from rest, and how far a velocity of 1 has `carried` it.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, Unpack

from tweenery._access.accessor import Accessor
from tweenery._kernel.options import LOOPING, NO_OPTIONS, WRITING, Settings, parse
from tweenery._motion.spring_input import (
    SpringOptions,
    check_settles,
    frequency_and_ratio,
    frequency_for,
    velocity_lanes,
)
from tweenery._tween.calls import add_ends, launch, prepare, properties
from tweenery._tween.course import Bend, Course, goal_of, pace_of, root_pace_of, start_of
from tweenery._tween.per_property import by_path
from tweenery._tween.recipe import CURRENT, own_copy
from tweenery._tween.roles import SETS
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Goal, Tween
from tweenery.ease import get as get_ease
from tweenery.ease._curve import Curve
from tweenery.mix import number
from tweenery.registry._values import Form

_OPTIONS = LOOPING | WRITING | {"start", "bounds"}
_CHANGEABLE = _OPTIONS - {"mix"}
# Named so that a slip in one of these is matched too.
_NAMES = _OPTIONS | {"duration", "bounce", "stiffness", "damping", "mass", "velocity"}
_LINEAR: Curve = get_ease("linear")

# It counts as settled once it stays within this part of its travel.
_SETTLED = 1e-4


class Oscillator(Curve):
    """As an ease, it is the motion from rest over the `length` that it takes to settle."""

    def __init__(self, frequency: float, ratio: float) -> None:
        Curve.__init__(self, "spring")
        self.frequency = frequency
        self.ratio = ratio
        root = math.sqrt(abs(1.0 - ratio) * (1.0 + ratio))
        # Below critical damping it swings. Above, a second, faster decay lies `gap` further.
        self.swing = frequency * root if ratio < 1.0 else 0.0
        self.gap = 2.0 * frequency * root if ratio > 1.0 else 0.0
        self.decay = frequency * ratio if ratio <= 1.0 else frequency / (ratio + root)
        self.length: float = self._time_to_settle(root)
        self.time = self.weight = self.carried = 0.0

    def _time_to_settle(self, root: float) -> float:
        """Both motions lie under `factor * exp(-decay * t)`, whatever the start."""
        if not self.decay:
            return float("inf")
        time = 0.0
        for _ in range(8):
            if self.ratio < 1.0:
                factor = min(1.0 + self.frequency * time, 1.0 / root)
            else:
                factor = 1.0 + self.decay * (min(time, 1.0 / self.gap) if self.gap else time)
            time = math.log(factor / _SETTLED) / self.decay
        return time

    def move_to(self, time: float) -> None:
        if time == self.time:
            return
        self.time = time
        envelope = left = math.exp(-self.decay * time)
        if self.swing:
            angle = self.swing * time
            self.carried = envelope * math.sin(angle) / self.swing
            left = envelope * math.cos(angle)
        elif self.gap:
            self.carried = -envelope * math.expm1(-self.gap * time) / self.gap
        else:
            self.carried = envelope * time
        self.weight = 1.0 - left - self.decay * self.carried

    def at(self, t: float) -> float:
        if t >= 1.0:
            return 1.0
        self.move_to(t * self.length)
        return self.weight


def new_oscillator(frequency: float, ratio: float) -> Oscillator:
    """An infinite frequency, from a duration of 0, gives one that takes no time."""
    if math.isinf(frequency):
        oscillator = Oscillator(1.0, ratio)
        oscillator.length, oscillator.frequency = 0.0, frequency
        return oscillator
    oscillator = Oscillator(frequency, ratio)
    check_settles(oscillator.length)
    return oscillator


class Sprung(Course):
    def __init__(self, oscillator: Oscillator) -> None:
        Course.__init__(self)
        self.oscillator = oscillator
        # The velocity as the call gave it, and the one that each leg starts with.
        self.given_velocity: Any = CURRENT
        self.kick: list[float] | None = None

    def double(self) -> Shape:
        double = Sprung(self.oscillator)
        double.given_velocity, double.kick = self.given_velocity, self.kick
        return double

    def ahead(self, track: Track, bend: Bend | None, position: float, weight: float) -> Form:
        self.oscillator.move_to(position if bend is None else position - bend.since)
        push = self.kick if bend is None else bend.slope
        origin = track.start if bend is None else bend.first
        is_plain = track.accessor.is_number and not (track.handle._leg or track.covers)
        if not is_plain or type(origin) is not float or type(track.end) is not float:
            return self._swung(track, start_of(track) if bend is None else origin, push)
        low: float = origin
        high: float = track.end
        speed: float = 0.0 if push is None else push[0]
        return low + (high - low) * self.oscillator.weight + speed * self.oscillator.carried

    def _swung(self, track: Track, origin: Form, push: list[float] | None) -> Form:
        accessor, weight, carried = track.accessor, self.oscillator.weight, self.oscillator.carried
        form = accessor.mix.between(accessor.kind, origin, goal_of(track), weight)
        form = self.wound(track, form, weight)
        if push is None or not carried or accessor.kind.opaque:
            return form
        return accessor.space.moved(form, push, carried)

    def exact_slopes(self, track: Track, position: float) -> list[float] | None:
        bend, oscillator = self.bend_of(track), self.oscillator
        is_past = bend is not None and position < bend.since
        if is_past or track.accessor.mix is not number or not oscillator.length:
            return None
        if track.accessor.kind.opaque or not track.accessor.space.has_lanes:
            return None
        oscillator.move_to(position if bend is None else position - bend.since)
        frequency, carried = oscillator.frequency, oscillator.carried
        pull = frequency * frequency * carried
        kept = 1.0 - oscillator.weight - 2.0 * oscillator.ratio * frequency * carried
        origin = start_of(track) if bend is None else bend.first
        slopes = track.accessor.space.difference(origin, goal_of(track))
        push = self.kick if bend is None else bend.slope
        for index in range(len(slopes)):
            way, pushed = slopes[index], 0.0 if push is None else push[index]
            slopes[index] = way * pull + pushed * kept
        return slopes

    def follow(self, track: Track, start: Form, end: Form) -> None:
        bend = self.bend_of(track)
        if bend is None:
            Course.follow(self, track, start, end)
        else:
            self.wind(track, bend.first, end, bend.first)

    def aim(self, track: Track, weight: float) -> None:
        """Only the past needs a cubic. What lies ahead is the oscillator's."""
        bend = self.bend
        if bend is not None and not track.accessor.kind.opaque:
            bend.before = track.accessor.space.difference(bend.first, start_of(track))

    def check(self, track: Track) -> None:
        """Raises if what the call gave does not suit the property."""
        if self.given_velocity is not CURRENT:
            self.kick = velocity_lanes(track.accessor, self.given_velocity)

    def begin(self, track: Track, inherited: list[float] | None) -> None:
        """The track has just read its start."""
        self.kick = inherited
        self.check(track)


class Spring(Tween):
    """A tween that moves as a damped spring does. Made by `spring` and `inertia`.

    From rest it is a line whose ease is the oscillator. With a velocity its tracks get courses.
    """

    __slots__ = ("_is_primed", "_oscillator")

    def _init_spring(self, oscillator: Oscillator) -> None:
        self._is_primed: bool = False
        self._ease = oscillator
        self._oscillator: Oscillator = oscillator
        self._timing = self._timing.lasting(oscillator.length)

    def _new_course(self) -> Course:
        return Sprung(self._oscillator)

    def _sprung(self, track: Track) -> Sprung:
        course: Any = self._course_for(track) if track.shape is None else track.shape
        sprung: Sprung = course
        return sprung

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _given_ease(self) -> Any:
        return self._oscillator

    def _give_velocities(self, velocities: dict[Any, Any]) -> None:
        for track in self._tracks():
            sprung = self._sprung(track)
            sprung.given_velocity = own_copy(velocities.get(track.accessor.path, CURRENT))
            if track.end is not None:  # Otherwise it is a Property that has yet to be prepared.
                sprung.check(track)
        self._ease = _LINEAR  # No track needs a weight.

    # Starting with the velocity of what came before.

    def _arrive(self, forward: bool, how: int) -> None:
        if self._is_primed or not forward or not self._root()._holding:
            Tween._arrive(self, forward, how)
            return
        self._is_primed = True
        try:
            inherited: dict[Track, dict[int, float]] = {}
            for track in self._tracks():
                inherited[track] = self._velocity_under(track)
            Tween._arrive(self, forward, how)
            for track in self._tracks():
                by_lane = inherited[track]
                if track.captured and (by_lane or track.shape is not None):
                    self._sprung(track).begin(track, _lanes_for(track, by_lane))
        except Exception as error:
            self._fail(error)

    def _velocity_under(self, track: Track) -> dict[int, float]:
        """The velocity of each of the storage's lanes that `track` takes over, in its own time."""
        by_lane: dict[int, float] = {}
        if track.is_pinned():
            return by_lane
        root = self._root()
        theirs: Track
        for theirs in track.neighbours():
            rival = theirs.handle
            sibling = rival._root() is root
            if rival is self or (self._slot is None and theirs.claim().age() > self._age):
                continue
            is_taken = not theirs.is_wobble() and not sibling and self._settings.replace
            if theirs.role != SETS and (track.covers or not is_taken):
                continue  # This offset goes on by itself.
            own_pace = pace_of(self) * (1.0 if sibling else root_pace_of(self))
            if not own_pace or not _same_lanes(theirs.accessor, track.accessor):
                continue
            rates = rival._rates_of(theirs, (1.0 if sibling else root_pace_of(rival)) / own_pace)
            if rates is None:
                continue
            for index in range(len(rates)):
                lane = theirs.accessor.lane_at(index)
                if (theirs.owned() & track.owned()) >> lane & 1:
                    under = 0.0 if theirs.role == SETS else by_lane.get(lane, 0.0)
                    by_lane[lane] = under + rates[index]
        return by_lane

    # Other goals.

    def _change_course(self, goals: list[Goal], left: float) -> None:
        # A goal that stays the same must not put off the end, however often it is given.
        changes = left >= 0.0 and frequency_for(left) != self._oscillator.frequency
        for goal in goals:
            track = goal.track
            live = None if track.shape is None else self._sprung(track).read_end
            changes = changes or (goal.live is not live and goal.live != live)
            changes = changes or (goal.live is None and goal.form != track.end)
            changes = changes or bool(track.lost and track.freed_lanes())
        if changes:
            Tween._change_course(self, goals, left)

    def _keeps_deadline(self, left: float) -> bool:
        return False

    def _last_for(self, elapsed: float, left: float) -> None:
        """For a spring, `left` is the `duration` that sets its stiffness."""
        oscillator = self._oscillator
        if left >= 0.0 and frequency_for(left) != oscillator.frequency:
            oscillator = new_oscillator(frequency_for(left), oscillator.ratio)
        self._resize(elapsed + oscillator.length)
        self._ease, self._oscillator = _LINEAR, oscillator
        track = self._track
        while track is not None:
            self._sprung(track).oscillator = oscillator
            track = track.next

    def _usual_duration(self) -> float:
        return self._oscillator.length

    def _set_out_again(self, goals: list[Goal], left: float) -> None:
        Tween._set_out_again(self, goals, left)
        self._is_primed = False
        for track in self._tracks():
            self._sprung(track).given_velocity = CURRENT

    def _double(self, places: dict[str, Any], target: Any) -> Tween:
        double = Spring.__new__(Spring)
        double._is_primed, double._oscillator = self._is_primed, self._oscillator
        return self._copy_to(double, places, target)


def _same_lanes(theirs: Accessor, ours: Accessor) -> bool:
    """Whether the lanes of one's velocity mean the same to the other."""
    if theirs.kind is None or theirs.kind.opaque:
        return False
    return ours.kind is None or theirs.space.has_lanes == ours.space.has_lanes


def _lanes_for(track: Track, by_lane: dict[int, float]) -> list[float] | None:
    if not by_lane:
        return None
    lanes = track.space().still()
    for index in range(len(lanes)):
        lanes[index] = by_lane.get(track.accessor.lane_at(index), 0.0)
    return lanes


def spring(
    target: Any,
    values: Mapping[Any, Any] = {},
    duration: float | None = None,
    bounce: float | None = None,
    *,
    stiffness: float | None = None,
    damping: float | None = None,
    mass: float | None = None,
    velocity: Any = None,
    **options: Unpack[SpringOptions],
) -> Spring:
    """Pulls properties to `values` as a damped spring would, and ends exactly on them.

    Args:
        duration: How long the motion feels, 0.5 s by default: the period without damping.
            Settling takes longer, and that is the handle's `duration`.
        bounce: Between -1 and 1, 0.2 by default. Above 0 it overshoots, and below it creeps.
        stiffness: In place of `duration`.
        damping: In place of `bounce`.
        mass: For `stiffness` and `damping`; 1 by default.
        velocity: Units a second at the start, for all properties or as a mapping. By default
            each has the velocity of the motion that it replaces.
    """
    given: Any = options
    settings = parse(given, _NAMES, "spring()", NO_OPTIONS)
    frequency, ratio = frequency_and_ratio(duration, bounce, stiffness, damping, mass)
    return make_spring(target, values, new_oscillator(frequency, ratio), velocity, given, settings)


def make_spring(
    target: Any,
    values: Any,
    oscillator: Oscillator,
    velocity: Any,
    places: dict[str, Any],
    settings: Settings,
) -> Spring:
    ends = properties("values", values)
    tween = Spring.__new__(Spring)
    subject = prepare(tween, target, 0.0, places, settings)
    tween._init_spring(oscillator)
    add_ends(tween, subject, ends)
    if velocity is not None:
        tween._give_velocities(by_path("velocity", velocity, ends))
    launch(tween)
    return tween
