"""`follow`: standing motion that trails a goal."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from tweenery._access.accessor import Accessor
from tweenery._access.resolve import accessor_for, typed_accessor
from tweenery._checks import callback, not_negative, positive, seconds
from tweenery._errors import brief
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import NO_OPTIONS, TASK, Settings, parse
from tweenery._kernel.states import PAUSED, REPLACED
from tweenery._kernel.watch import LooseMethod
from tweenery._mixing.mixer import Layer
from tweenery._motion.trail import Axis, Trail
from tweenery._tween.bounds import Bounds, lanes_in
from tweenery._tween.course import root_pace_of
from tweenery._tween.per_property import mixes_of
from tweenery._tween.recipe import reading
from tweenery._tween.roles import NOTHING
from tweenery._tween.standing import Standing, StandingTrack
from tweenery._tween.track import described
from tweenery.mix._base import whole_form
from tweenery.mix._spaces import Angles, Mask
from tweenery.registry._given import given_form
from tweenery.registry._values import Form, is_number

if TYPE_CHECKING:
    from tweenery._motion.shape_options import FollowOptions

INFINITY = float("inf")
# What None stands for. The signature of `follow` spells it out, for `inspect`.
SMOOTH = 0.15
_TUNING = frozenset({"goal", "smooth", "max_speed", "dead_zone", "bounds"})
_CHANGEABLE = TASK | _TUNING | {"time_scale", "managed", "essential", "on_start", "on_update"}
_OPTIONS = _CHANGEABLE | {"mix"}


class FollowTrack(StandingTrack):
    """Its axes hold its lanes, or for angles and rotations, how far it has turned."""

    __slots__ = ("_axes", "_is_straight", "_left", "_open", "_reads_back", "_unread")

    def _init_follow(self, handle: Handle, accessor: Accessor, form: Form) -> None:
        self._init_standing(handle, accessor)
        self.shown = self.home = form
        self._is_straight: bool = accessor.space.has_lanes and not isinstance(
            accessor.space, Angles
        )
        self._axes: list[Axis] = []
        for lane in accessor.kind.lanes_of(form) if self._is_straight else accessor.space.still():
            axis = Axis.__new__(Axis)
            axis._init_axis(lane)
            self._axes.append(axis)
        # What the property held after the last write. A setter may round or clamp.
        self._left: Form = form
        # False once a write has read back as it was, until the property next holds a surprise.
        self._reads_back: bool = True
        self._open: Mask = accessor.mask
        # The lanes that a tween has had since they were last read.
        self._unread: Mask = 0

    def _is_in(self, index: int, mask: Mask) -> bool:
        if not self.accessor.space.has_lanes:
            return bool(mask)
        return bool(mask >> self.accessor.lane_at(index) & 1)

    def go_direct(self, alone: bool) -> None:
        StandingTrack.go_direct(self, alone)
        if self._is_direct and self.channel is None and not self._unread:
            self.attribute = self.accessor.attribute
        if self.key is not None and self.open_lanes() != self._open:
            _follower(self.handle)._drift()
            self._note_cover()

    def _note_cover(self) -> None:
        self._open = self.open_lanes()
        self._unread |= self.accessor.mask & ~self._open
        for index in range(len(self._axes)):
            axis = self._axes[index]
            axis.is_covered = not self._is_in(index, self._open)
            axis.velocity = 0.0 if axis.is_covered else axis.velocity

    def shift_by(self, offset: Form, source: Layer) -> None:
        """What a `by` leaves is read back, as the game's writes are."""
        _follower(self.handle)._drift()

    def catch_up(self, target: Any) -> None:
        """Goes on from what a tween or the game has written."""
        if self.attribute is None or getattr(target, self.attribute) is not self._left:
            self._read_anew(target)

    def _read_anew(self, target: Any) -> None:
        accessor = self.accessor
        if self.channel is not None and self.open_lanes() != self._open:
            self._note_cover()
        held = self.beneath(target)
        unread, self._unread = self._unread, accessor.mask & ~self._open
        if not unread and (held == self._left or held == accessor.kind.limit(self.shown)):
            return
        self._reads_back = True
        lanes = accessor.kind.lanes_of(held)
        way = accessor.space.difference(self.shown if unread else self._left, held)
        for index in range(len(self._axes)):
            axis = self._axes[index]
            if self._is_in(index, unread):
                axis.put_at(lanes[index] if self._is_straight else axis.shown + way[index])
            elif not self._is_straight or lanes[index] != accessor.kind.lanes_of(self._left)[index]:
                axis.shift(lanes[index] - axis.shown if self._is_straight else way[index])
        self.shown = self._left = held

    def set_goal(self, first: Axis, given: Any) -> None:
        """`first` is its first axis, which the follower has at hand."""
        takes_float = self.attribute is not None or self.accessor.is_number
        goal: float = given if takes_float and type(given) is float else INFINITY
        if -INFINITY < goal < INFINITY:
            first.goal = goal
        else:
            self._read_goal(given)

    def _read_goal(self, given: Any) -> None:
        accessor = self.accessor
        try:
            if type(given) is accessor.kind.build and accessor.kind.role == "vector":
                self.end = accessor.kind.unpack(given)
            else:
                self.end = whole_form(accessor.kind, given, self.shown)
        except (TypeError, ValueError) as error:
            raise self.refusal(
                self.subject(), accessor.kind.pack(self.shown), given, error
            ) from None
        lanes = accessor.kind.lanes_of(self.end)
        way = None if self._is_straight else accessor.space.difference(self.shown, self.end)
        for index in range(len(self._axes)):
            axis = self._axes[index]
            axis.goal = lanes[index] if way is None else axis.shown + way[index]

    def show_axes(self, first: Axis, target: Any) -> None:
        if self.attribute is None or self._reads_back:
            self._show_form(target, self._next_form())
        elif first.value != first.shown:
            first.shown = first.value
            self._left = first.value
            self.shown = self._left
            setattr(target, self.attribute, self._left)

    def _show_form(self, target: Any, form: Form) -> None:
        if form is not NOTHING:
            self._left = form
            self.put(target, form)
            if self._reads_back and self.key is not None:
                self._left = self.beneath(target)
                self._reads_back = self._left != form

    def _next_form(self) -> Form:
        """NOTHING if it has not moved."""
        lanes, has_moved, has_arrived = [], False, True
        for axis in self._axes:
            lanes.append(axis.value if self._is_straight else axis.value - axis.shown)
            has_moved = has_moved or axis.value != axis.shown
            has_arrived = has_arrived and axis.value == axis.goal
            axis.shown = axis.value
        if not has_moved:
            return NOTHING
        if has_arrived and self.end is not None and not self.accessor.is_number:
            return self.end
        if self._is_straight:
            return self.accessor.kind.form_of(lanes)
        space = self.accessor.space
        return space.as_offset(space.moved(self.shown, lanes, 1.0))

    def rates(self, pace: float) -> list[float]:
        rates = []
        for axis in self._axes:
            rates.append(axis.velocity * pace)
        return rates

    def inherit(self, older: FollowTrack) -> None:
        """Takes over the velocity of the lanes that both have, and what an integer rounds off."""
        rounds = self._is_straight and older._is_straight and self.accessor.kind.limited
        for index in range(len(self._axes)):
            for other in range(len(older._axes)):
                if older.accessor.lane_at(other) == self.accessor.lane_at(index):
                    ours, theirs = self._axes[index], older._axes[other]
                    if rounds and abs(theirs.value - ours.value) <= 0.5:
                        ours.put_at(theirs.value)
                    ours.velocity = theirs.velocity


class Follower(Standing):
    """Trails a goal for good. Made by `follow`."""

    __slots__ = ("_goal", "_lone", "_moved_to", "_own_goal", "_trail")

    def _init_follower(self, goal: Any) -> None:
        self._goal: Any = goal
        # Its function, if it is a method of the target, which is quicker to call so.
        self._own_goal: Any = None
        self._trail: Trail = Trail.__new__(Trail)
        self._trail._init_trail()
        self._moved_to: float = 0.0
        # Its track, unless each axis has its own.
        self._lone: FollowTrack | None = None

    def _tracks(self) -> list[FollowTrack]:
        tracks: Any = self._standing
        return tracks  # type: ignore[no-any-return]

    def _axes(self) -> list[Axis]:
        axes = []
        for track in self._tracks():
            axes += track._axes
        return axes

    # Frames.

    def _coast(self, time: float) -> None:
        self._trail_on(time)
        if self._settings.heard:
            self._emit_update()

    def _glide(self, time: float, loud: bool) -> None:
        try:
            self._trail_on(time)
        except Exception as error:
            self._fail(error)
        if loud:
            self._emit_update()

    def _trail_on(self, time: float) -> None:
        target = self._surviving_subject()
        if target is None:
            return
        dt = max(time - self._moved_to, 0.0)
        self._time, self._moved_to = time, max(time, self._moved_to)
        goal = self._goal() if self._own_goal is None else self._own_goal(target)
        if self._life > PAUSED:
            return
        lone, first = self._lone, self._trail.first
        if lone is None or first is None:
            self._trail_each(target, goal, dt)
            return
        lone.catch_up(target)
        if goal is not None:
            lone.set_goal(first, goal)
        self._trail.move_on(dt, goal is not None, self._runtime.reduced and self._is_reduced())
        lone.show_axes(first, target)

    def _trail_each(self, target: Any, goal: Any, dt: float) -> None:
        """For a path to each axis."""
        tracks, lanes = self._tracks(), goal
        if goal is not None and (type(goal) is not tuple or len(goal) != len(tracks)):
            lanes = lanes_in("the goal", goal, len(tracks))
        for index in range(len(tracks)):
            track = tracks[index]
            track.catch_up(target)
            if goal is not None:
                track.set_goal(track._axes[0], lanes[index])
        self._trail.move_on(dt, goal is not None, self._runtime.reduced and self._is_reduced())
        for track in tracks:
            track.show_axes(track._axes[0], target)

    def _drift(self) -> None:
        """Moves up to the instant at which a tween comes or goes, toward the aim that it has."""
        runtime = self._runtime
        if runtime.is_updating and runtime.scheduler.is_due(self):
            time = self._due_before(max(runtime.lag, 0.0))
            if time > self._moved_to:
                self._trail.move_on(time - self._moved_to, False, False)
                self._moved_to = time

    # Its place among the writers.

    def _hold(self) -> None:
        """Of two followers, the newer wins."""
        target = self._subject()
        losers: dict[Any, None] = {}
        for track in self._tracks():
            self._runtime.channels.file(track, target, track.address_key())
            for claim in () if track.channel is None else list(track.channel.claims):
                if isinstance(claim, FollowTrack) and claim.handle is not self:
                    older: FollowTrack = claim
                    if older.owned() & track.owned():
                        track.inherit(older)
                        older.lose(track.owned(), stays_on_show=True)
                        losers[older.handle] = None
            track.come_on_show(target)
        for loser in losers:
            if not _follower(loser)._has_lanes():
                _follower(loser)._end(REPLACED, fatal=True, loud=True)

    def _give_up(self, lanes: list[tuple[Any, Any]], complete: bool) -> None:
        Standing._give_up(self, lanes, complete)
        for track in self._tracks():
            track._note_cover()

    def _rates_of(self, track: Any, pace: float) -> list[float] | None:
        own: FollowTrack = track
        return own.rates(pace)

    def _loosen_callbacks(self) -> None:
        Standing._loosen_callbacks(self)
        self._take_goal(self._goal)

    def _take_goal(self, goal: Any) -> None:
        self._goal, self._own_goal = self._loosely(goal), None
        method = self._goal.bound() if type(self._goal) is LooseMethod else None
        if method is not None and method.__self__ is self._subject():
            self._own_goal = method.__func__

    def _let_go(self, parking: bool) -> None:
        tracks = self._tracks()
        Standing._let_go(self, parking)
        for track in tracks:
            track.release()

    def _forget(self) -> None:
        Standing._forget(self)
        self._goal = self._own_goal = self._lone = None

    # Options and readings.

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _set(self, options: dict[str, Any]) -> None:
        settings = self._parsed(options)
        if self._accepts(""):
            goal = self._goal if options.get("goal") is None else options["goal"]
            tuning = Tuning(self._tracks(), settings, options, goal)
            if options.get("goal") is not None:
                first = self._tracks()[0]
                _check_goal(self._tracks(), _first_reading(first.accessor.path, goal))
            self._change(tuning.settings, options)
            self._take(tuning)

    def _take(self, tuning: Tuning) -> None:
        trail, axes = self._trail, self._axes()
        self._take_goal(tuning.goal)
        trail.frequency, trail.top_speed = tuning.frequency, tuning.top_speed
        trail.radius = tuning.radius
        for index in range(len(axes)):
            axis = axes[index]
            axis.next = axes[index + 1] if index + 1 < len(axes) else None
            axis.low, axis.high, axis.slack = tuning.limits[index]
        trail.first = axes[0]

    @property
    def velocity(self) -> dict[Any, Any]:
        """How fast it moves each property, by path, in units for each second of `dt`."""
        velocities = {}
        for track in self._tracks():
            rates = track.rates(root_pace_of(self))
            velocities[track.accessor.path] = track.accessor.space.as_velocity(rates)
        return velocities

    def _describe(self) -> str:
        return described(self._given_target(), self._tracks())


class Tuning:
    """The checked goal and options of a follower. An option of None takes its default."""

    def __init__(
        self, tracks: list[FollowTrack], settings: Settings, options: dict[str, Any], goal: Any
    ) -> None:
        self.settings = settings = settings.copy()
        settings.others = {
            name: value
            for name, value in {**(settings.others or {}), **options}.items()
            if name in _TUNING and name != "goal" and value is not None
        }
        self.goal: Any = goal
        smooth = seconds("smooth", settings.other("smooth", SMOOTH))
        self.frequency: float = 2.0 / smooth if smooth > 1e-9 else INFINITY
        top_speed = settings.other("max_speed", INFINITY)
        if top_speed != INFINITY:
            top_speed = positive("max_speed", top_speed, "; to hold a follower, pause it")
        self.top_speed: float = top_speed
        zone = settings.other("dead_zone", 0.0)
        count = sum([len(track._axes) for track in tracks])
        slack = lanes_in("dead_zone", zone, count)
        not_negative("dead_zone", min(slack))
        is_round = is_number(zone) and count > 1
        self.radius: float = slack[0] if is_round else 0.0
        low, high = _bounds_of(tracks, settings.other("bounds", None))
        self.limits: list[Any] = list(zip(low, high, slack, strict=True))


def _bounds_of(tracks: list[FollowTrack], given: Any) -> tuple[list[float], list[float]]:
    low: list[float] = []
    high: list[float] = []
    for index, track in enumerate(tracks):
        if not track._is_straight:
            if given is not None:
                raise TypeError(f"{brief(track.accessor.path)} turns, so it has no bounds")
            low += [-INFINITY] * len(track._axes)
            high += [INFINITY] * len(track._axes)
            continue
        own = given
        if len(tracks) > 1 and isinstance(given, (tuple, list)):
            own = [_lane_of(side, index, len(tracks)) for side in given]
        bounds = Bounds(track.accessor, own)
        low += bounds.low
        high += bounds.high
    return low, high


def _lane_of(side: Any, index: int, count: int) -> Any:
    if side is None or is_number(side):
        return side
    is_row = isinstance(side, (tuple, list)) and len(side) == count
    return (side if is_row else lanes_in("a bound", side, count))[index]


def _first_reading(path: Any, goal: Any) -> Any:
    if not callable(goal):
        raise TypeError(
            f"the goal must be a function that gives it, as in lambda: hero.pos, not {brief(goal)}"
        )
    return reading(path, callback("goal", goal, 0))


def _check_goal(tracks: list[FollowTrack], value: Any) -> None:
    first = tracks[0]
    if value is not None and len(tracks) > 1:
        lanes_in("the goal", value, len(tracks))
    elif value is not None:
        kind = first.accessor.kind
        try:
            given_form(kind, value, first.shown)
        except (TypeError, ValueError) as error:
            raise first.refusal(first.subject(), kind.pack(first.shown), value, error) from None


def _follower(handle: Any) -> Follower:
    follower: Follower = handle
    return follower


def _track_for(handle: Handle, subject: Any, path: Any, mix: Any, goal: Any) -> FollowTrack:
    accessor = accessor_for(subject, path)
    held = accessor.get(subject)
    if accessor.custom is not None:
        accessor = typed_accessor(accessor, held)
    if accessor.kind is not None or isinstance(held, str):
        accessor = accessor.fitted(mix, held, held if goal is None else goal)
    kind = accessor.kind
    if kind is None or kind.opaque:
        raise TypeError(f"{brief(path)} holds {brief(held)}, and only numbers can follow a goal")
    form = kind.unpack(held)
    if goal is not None and kind.required < kind.size:
        named = len(given_form(kind, goal, form))
        accessor = accessor.variant(accessor.mix, kind, named if named < kind.size else -1)
    track = FollowTrack.__new__(FollowTrack)
    track._init_follow(handle, accessor, form)
    return track


def follow(
    target: Any,
    path: Any,
    goal: Callable[[], Any],
    *,
    smooth: float = 0.15,
    max_speed: float | None = None,
    dead_zone: Any = 0,
    bounds: Any = None,
    **options: Unpack[FollowOptions],
) -> Follower:
    """Trails `goal()` for good. A tween covers it, and it goes on from where that leaves off.

    Args:
        path: A property, or one for each axis, as in `("x", "y")`.
        goal: Read in every frame. While it gives None, the last goal holds.
        smooth: About how many seconds it lags. It is critically damped.
        max_speed: In units a second. With `smooth=0` it pursues at just this speed.
        dead_zone: How far the goal may stray unfollowed: a radius, or a distance for each axis.
        bounds: A pair (low, high) that it stays within. None leaves a side open.
    """
    given: Any = options
    settings = parse(given, _OPTIONS, "follow()", NO_OPTIONS)
    paths = list(path) if isinstance(path, (tuple, list)) else [path]
    if not paths or len(set(paths)) < len(paths):
        raise ValueError(f"follow() needs different properties, one for each axis: {brief(path)}")
    mixes = {} if given.get("mix") is None else mixes_of(given["mix"], paths)
    follower = Follower.__new__(Follower)
    follower._init_follower(goal)
    subject = follower._init_standing(target, given, settings)
    first = _first_reading(paths[0], goal)
    for each in paths:
        track = _track_for(
            follower, subject, each, mixes.get(each), first if len(paths) == 1 else None
        )
        if len(paths) > 1 and not track.accessor.kind.scalar:
            raise TypeError(f"each of several paths must lead to one number, unlike {brief(each)}")
        follower._standing.append(track)
    follower._lone = follower._tracks()[0] if len(paths) == 1 else None
    tuned = {"smooth": smooth, "max_speed": max_speed, "dead_zone": dead_zone, "bounds": bounds}
    tuning = Tuning(follower._tracks(), settings, tuned, goal)
    _check_goal(follower._tracks(), first)
    follower._settings, follower._keep = tuning.settings, False
    follower._take(tuning)
    follower._check_launch()
    follower._launch()
    return follower
