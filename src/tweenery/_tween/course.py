"""The shape of a track whose ends move, by live values or by `retarget`, and any track's velocity.

A *position* is the time into the leg, counted backward on a return leg.
"""

from __future__ import annotations

from typing import Any

from tweenery._kernel.handle import Handle
from tweenery._kernel.states import GAP, LEG, RUNNING, YOYO
from tweenery._tween.roles import SETS
from tweenery._tween.track import Shape, Track
from tweenery.ease._curve import Curve
from tweenery.mix._base import whole_form
from tweenery.mix._spaces import Angles, combined
from tweenery.registry._values import Form

# Seconds between the samples that a slope is taken from; less in a leg under a second.
_STEP = 1e-5
# A frame, in those steps.
_FRAME = 1600.0


class Bend:
    """What `retarget` adds to one leg: two cubics that meet where the goal changed.

    Another change replaces both, so any number of changes take the room of one. The cubic
    behind the knot stands in for the past, for a seek or a reverse.
    """

    def _init_bend(self, first: Form, last: Form, lanes: list[float]) -> None:
        # The ends of the eased motion that the cubics are added to.
        self.first = first
        self.last = last
        self.first_leg = 0
        self.last_leg = 0
        # Made in the pause after a leg, whose end must stay as it is shown.
        self.holds = False
        # The knot's position in the leg, and the addition there with its slope.
        self.since = 0.0
        self.value = lanes
        self.slope = lanes
        # The addition at the leg's two ends.
        self.before = lanes
        self.after = lanes
        # The ease's last slope. With it, the motion arrives as one made for this goal would.
        self.arrival = 0.0

    def lanes_at(self, position: float, duration: float, slopes: bool) -> list[float]:
        """The addition at a position, or its slope."""
        behind = position < self.since
        span = -self.since if behind else duration - self.since
        if position == self.since or not span:
            return self.slope if slopes else self.value
        far = self.before if behind else self.after
        part = min((position - self.since) / span, 1.0)
        arrival = 0.0 if behind else self.arrival
        if slopes:
            pull = 6.0 * part * (1.0 - part) / span
            arrival *= part * (3.0 * part - 2.0)
            carry = (1.0 - part) * (1.0 - 3.0 * part)
        else:
            pull = part * part * (3.0 - 2.0 * part)
            arrival *= span * part * part * (part - 1.0)
            carry = span * part * (1.0 - part) * (1.0 - part)
        lanes = []
        for index in range(len(far)):
            near = self.value[index]
            lane = (far[index] - near) * pull + self.slope[index] * carry + far[index] * arrival
            lanes.append(lane if slopes else near + lane)
        return lanes


def _new_bend(first: Form, last: Form, lanes: list[float]) -> Bend:
    bend = Bend.__new__(Bend)
    bend._init_bend(first, last, lanes)
    return bend


class Course(Shape):
    """A line that can be steered. It is the one shape with a state."""

    def __init__(self) -> None:
        # The functions of live ends.
        self.read_start: Any = None
        self.read_end: Any = None
        # The length of a leg before `retarget` changed it, or -1.
        self.usual_duration = -1.0
        self.reset()

    def reset(self) -> None:
        self.bend: Bend | None = None
        # How fast the live ends moved the value between their last two readings.
        self.drift: list[float] | None = None
        self.has_read = False
        self.read_at = 0.0
        # Whole turns that keep an angle going the same way when its live end passes behind it.
        self.winding: list[float] | None = None

    def has_goal(self) -> bool:
        return True

    def double(self) -> Shape:
        return Course()

    def bend_of(self, track: Track) -> Bend | None:
        bend = self.bend
        if bend is not None and bend.first_leg <= track.handle._leg <= bend.last_leg:
            return bend
        return None

    # Values.

    def sample(self, track: Track, position: float, weight: float) -> Form:
        bend = self.bend_of(track)
        if position >= track.handle._timing.duration:
            return bend.first if bend is not None and bend.holds else goal_of(track)
        if bend is None or position >= bend.since:
            return self.ahead(track, bend, position, weight)
        if position <= 0.0:
            return track.line(track.laps())
        return _bent(track, bend, position, weight)

    def ahead(self, track: Track, bend: Bend | None, position: float, weight: float) -> Form:
        """The value from the latest change of goal on, or all along if there was none."""
        if bend is not None:
            return _bent(track, bend, position, weight)
        return self.wound(track, track.line(weight), weight)

    def exact_slopes(self, track: Track, position: float) -> list[float] | None:
        """The change for each second, where there is a formula for it."""
        return None

    def wound(self, track: Track, form: Form, weight: float) -> Form:
        return form if self.winding is None else track.space().moved(form, self.winding, weight)

    # Live ends.

    def refresh(self, track: Track, target: Any, position: float, weight: float) -> None:
        if self.read_start is None and self.read_end is None:
            return
        start, end = track.start, track.end
        shown = None if track.accessor.kind.opaque else self.sample(track, position, weight)
        self.take_readings(track, target)
        if shown is None:
            return
        self.follow(track, start, end)
        # By the clock: a game moves the goal once a frame, however often that frame reads it.
        handle, space = track.handle, track.space()
        passed = (handle._clock.now - self.read_at) * pace_of(handle) * handle._root()._rate
        if self.has_read and passed:
            jump = space.difference(shown, self.sample(track, position, weight))
            self.drift = combined(space.still(), jump, 1.0 / passed)
        self.has_read, self.read_at = True, handle._clock.now

    def take_readings(self, track: Track, target: Any) -> None:
        recipe = track.given()
        start = None if self.read_start is None else self.read_start()
        end = None if self.read_end is None else self.read_end()
        given = start
        try:
            if self.read_start is not None:
                form = whole_form(track.accessor.kind, start, track.start)
                track.start = track.adjusted(form, recipe.start_adjustment)
            given = end
            if self.read_end is not None or recipe.adds:
                track.end = track.end_for(recipe.end if self.read_end is None else end)
        except (TypeError, ValueError) as error:
            raise track.refusal(target, track.accessor.get(target), given, error) from None

    def follow(self, track: Track, start: Form, end: Form) -> None:
        """The ends have moved on from these."""
        bend, space, last = self.bend_of(track), track.space(), track.laps() + 1.0
        if bend is None:
            self.wind(track, start, end, track.start)
        elif space.has_lanes:
            bend.after = combined(bend.after, space.difference(end, track.end), last)
        else:
            bend.after = space.difference(_under(track, bend, last), goal_of(track))

    def wind(self, track: Track, start: Form, end: Form, new_start: Form) -> None:
        space = track.space()
        if isinstance(space, Angles) and self.has_read:
            way = combined(space.difference(start, end), space.difference(end, track.end), 1.0)
            way = combined(way, space.difference(start, new_start), -1.0)
            turns = combined(way, space.difference(new_start, track.end), -1.0)
            self.winding = turns if self.winding is None else combined(self.winding, turns, 1.0)

    # Changes of goal. The knot is tied first, then the end changes, then `aim` is called.

    def swerve(self, track: Track, position: float, arrival: float) -> None:
        """Ties the knot on the present motion, which goes on underneath with its ease."""
        bend = self.bend_of(track)
        if bend is None:
            bend = _new_bend(track.line(0.0), track.line(1.0), track.space().still())
            bend.arrival = arrival
        else:
            duration = track.handle._timing.duration
            value = bend.lanes_at(position, duration, False)
            bend.slope = bend.lanes_at(position, duration, True)
            bend.value = value
        if self.drift is not None:
            bend.slope = combined(bend.slope, self.drift, 1.0)
        self._tie(track.handle, bend, position)

    def set_out(
        self, track: Track, position: float, form: Form, slopes: list[float], arrival: float
    ) -> None:
        """Ties the knot on a value and a velocity, with nothing underneath."""
        bend = _new_bend(form, form, track.space().still())
        bend.slope, bend.arrival = slopes, arrival
        self._tie(track.handle, bend, position)

    def _tie(self, handle: Handle, bend: Bend, position: float) -> None:
        self.reset()
        self.bend = bend
        bend.since = position
        bend.holds = handle._phase == GAP and not handle._timing.is_mirrored(handle._leg)
        bend.first_leg = handle._leg
        bend.last_leg = handle._leg + (1 if bend.holds and handle._timing.loop_type == YOYO else 0)

    def aim(self, track: Track, weight: float) -> None:
        bend = self.bend
        if bend is None or track.accessor.kind.opaque:
            return
        space, laps = track.space(), track.laps()
        bend.before = space.difference(_under(track, bend, laps), track.line(laps))
        last = _under(track, bend, laps + 1.0)
        if isinstance(space, Angles):
            # The shorter way from where it is, whichever way the motion underneath goes.
            under = _under(track, bend, weight)
            way = space.difference(space.moved(under, bend.value, 1.0), goal_of(track))
            bend.after = combined(
                combined(bend.value, way, 1.0), space.difference(under, last), -1.0
            )
        else:
            bend.after = space.difference(last, goal_of(track))

    def straighten(self) -> None:
        """Has it head for its goal at once, at the speed with which it arrives."""
        bend = self.bend
        if bend is not None and bend.first is bend.last:
            bend.slope = [lane * bend.arrival for lane in bend.after]


def course_of(track: Track) -> Course | None:
    shape: Any = track.shape
    return shape if isinstance(shape, Course) else None


def goal_of(track: Track) -> Form:
    laps = track.laps()
    return track.line(laps + 1.0) if laps else track.end


def start_of(track: Track) -> Form:
    laps = track.laps()
    return track.line(laps) if laps or track.covers or track.role != SETS else track.start


def _under(track: Track, bend: Bend, weight: float) -> Form:
    """The eased motion that a bend is added to."""
    accessor, space = track.accessor, track.space()
    if bend.first is bend.last:
        return bend.first
    if track.role == SETS:
        return accessor.mix.between(accessor.kind, bend.first, bend.last, weight)
    return space.scale(bend.last, weight)


def _bent(track: Track, bend: Bend, position: float, weight: float) -> Form:
    accessor, duration = track.accessor, track.handle._timing.duration
    if not accessor.kind.opaque:
        move = bend.lanes_at(position, duration, False)
        return track.space().moved(_under(track, bend, weight), move, 1.0)
    if position < bend.since:
        return accessor.mix.between(accessor.kind, track.start, bend.first, position / bend.since)
    part = (position - bend.since) / (duration - bend.since)
    return accessor.mix.between(accessor.kind, bend.first, track.end, part)


# Velocity.


def pace_of(handle: Handle) -> float:
    """How fast a handle's position changes with the time of its root."""
    pace = 1.0
    while handle._phase == LEG:
        pace = -pace if handle._timing.is_mirrored(handle._leg) else pace
        if handle._slot is None:
            return pace
        pace *= handle._rate
        handle = handle._slot.parent
    return 0.0


def root_pace_of(handle: Handle) -> float:
    """How fast its root's time changes with `dt`."""
    root = handle._root()
    if root._life != RUNNING or root._clock.frozen or handle._is_reduced():
        return 0.0
    return 0.0 if root._clock.was_frozen(root._runtime.lag) else root._rate * root._clock.rate


def eased_at(handle: Handle, ease: Curve, position: float) -> float:
    timing = handle._timing
    weight = 1.0 if position >= timing.duration else ease.at(position / timing.duration)
    return weight + timing.laps(handle._leg)


def weight_at(track: Track, ease: Curve, position: float) -> float:
    return track.eased(position, eased_at(track.handle, ease, position))


def _form_at(track: Track, ease: Curve, position: float) -> Form:
    return track.sample(position, weight_at(track, ease, position))


def rates_of(track: Track, ease: Curve, pace: float) -> list[float]:
    """The velocity of the lanes that `track` still has."""
    handle, rates = track.handle, track.space().still()
    if pace and track.is_moving:
        position = handle._timing.position_at(handle._phase, handle._leg, handle._present())
        slopes = slopes_of(track, ease, position, pace > 0.0)
        owned = track.owned()
        for index in range(len(rates)):
            if owned >> track.accessor.lane_at(index) & 1:
                rates[index] += slopes[index] * pace
    return rates


def slopes_of(track: Track, ease: Curve, position: float, onward: bool) -> list[float]:
    """The change for each second of position, on the side that comes next."""
    course = course_of(track)
    slopes = None if course is None or track.is_tuned else course.exact_slopes(track, position)
    if slopes is None:
        slopes = _sampled_slopes(track, ease, position, onward)
    return slopes if course is None or course.drift is None else combined(slopes, course.drift, 1.0)


def _sampled_slopes(track: Track, ease: Curve, position: float, onward: bool) -> list[float]:
    """Samples serve any ease, interpolator and shape.

    They leave out the position itself, because that is where a stepped ease jumps.
    """
    space, duration = track.space(), track.handle._timing.duration
    step = _STEP * min(duration, 1.0)
    slopes = space.still()
    if not step or track.accessor.kind.opaque:
        return slopes
    if position + 4.0 * step > duration or (not onward and position > 4.0 * step):
        step = -step
    middle = _form_at(track, ease, position + 2.0 * step)
    near = space.difference(_form_at(track, ease, position + step), middle)
    far = space.difference(middle, _form_at(track, ease, position + 3.0 * step))
    for index in range(len(slopes)):
        first, second = near[index], far[index]
        if max(abs(first), abs(second)) > 100.0 * min(abs(first), abs(second)):
            slopes[index] = (first if abs(first) < abs(second) else second) / step  # A jump.
        else:
            slopes[index] = (2.5 * first - 1.5 * second) / step
        # Where an ease is vertical, as circ can be, the slope would fling what inherits it.
        if abs(first - second) > 0.01 * abs(first):
            mean = _mean_slopes(track, ease, position, _FRAME * step)[index]
            if abs(mean) < abs(slopes[index]):
                slopes[index] = mean
    return slopes


def _mean_slopes(track: Track, ease: Curve, position: float, span: float) -> list[float]:
    """The mean change for each second over `span`, which is moved to lie inside the leg."""
    space, length = track.space(), abs(span)
    begin = max(min(position, position + span, track.handle._timing.duration - length), 0.0)
    move = space.difference(_form_at(track, ease, begin), _form_at(track, ease, begin + length))
    return combined(space.still(), move, 1.0 / length)
