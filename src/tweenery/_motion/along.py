"""Motion along a route, at constant speed."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any, Literal, Unpack

from tweenery._access.property import Property
from tweenery._checks import flag, one_of
from tweenery._errors import brief
from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._motion.shape_options import ALONG, ALONG_NAMES, AlongOptions
from tweenery._tween.calls import make_shaped
from tweenery._tween.recipe import CURRENT
from tweenery._tween.roles import SETS
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Tween
from tweenery.mix._spaces import Rotations
from tweenery.registry._values import Form
from tweenery.routes import polyline, svg
from tweenery.routes._banks import banks_of
from tweenery.routes._makers import direction
from tweenery.routes._pieces import combine, cross, dot, scaled, unit
from tweenery.routes._route import Cursor, Route, Vector, cursor_on

_CHANGEABLE = (ALONG - {"mix", "speed"}) | {"duration"}
# The units in a radian, and the target's own axes: ahead, to its side, and up.
Stance = tuple[float, Vector, Vector, Vector]

_DEGREES = 57.29577951308232
_UNITS = {"degrees": _DEGREES, "-degrees": -_DEGREES, "radians": 1.0, "-radians": -1.0}


def stance_of(angles: Any, forward: Any, up: Any) -> Stance:
    one_of("angles", angles, _UNITS)
    ahead = (1.0, 0.0, 0.0) if forward is None else direction(forward, "forward")
    top = (0.0, 0.0, 1.0) if up is None else direction(up, "up")
    if abs(dot(ahead, top)) > 1.0 - 1e-9:
        raise ValueError(
            f"forward {brief(ahead)} and up {brief(top)} lie on one line; give up= across forward="
        )
    ahead = unit(combine(ahead, top, -dot(ahead, top)))
    return (_UNITS[angles], ahead, cross(top, ahead), top)


class Traveller(Shape):
    """Gives a vector all of a route's axes, or a number one of them."""

    def __init__(self, route: Route, axis: int, relative: bool) -> None:
        self.cursor: Cursor = cursor_on(route, 0.0)
        # -1 for all of them.
        self.axis = axis
        self.relative = relative
        # How far the route is moved on each axis.
        self.dx = self.dy = self.dz = 0.0

    def settled(self, track: Track, current: Form) -> Shape:
        kind, route = track.accessor.kind, self.cursor.route
        axes = list(range(len(route._end))) if self.axis < 0 else [self.axis]
        if not track.accessor.space.has_lanes or not kind.required <= len(axes) <= kind.size:
            raise TypeError(_mismatch(kind, len(route._end), self.axis))
        now = kind.lanes_of(current)
        moved = [0.0, 0.0, 0.0]
        starts, ends = [], []
        for lane, axis in enumerate(axes):
            start, end = route._start[axis], route._end[axis]
            if self.relative:
                moved[lane] = now[lane] - start
            starts.append(now[lane] if self.relative else start)
            ends.append(now[lane] + (end - start) if self.relative else end)
        track.start = track.form_of(kind.form_of(starts), current)
        track.end = track.form_of(kind.form_of(ends), current)
        traveller = Traveller(route, self.axis, self.relative)
        traveller.dx, traveller.dy, traveller.dz = moved
        return traveller

    def given(self, end: Any) -> Any:
        return self.cursor.route

    def sample(self, track: Track, position: float, weight: float) -> Form:
        kind, laps = track.accessor.kind, track.laps()
        fraction = weight - laps
        if fraction == 0.0 or fraction == 1.0:
            form = track.end if fraction else track.start
        else:
            self.cursor.move(fraction)
            form = (
                self.cursor.coordinate(self.axis) + self.dx if kind.scalar else self._point(track)
            )
        if laps:
            return track.accessor.space.lapped(form, track.start, track.end, laps)
        if track.covers and track.origin() != track.start:
            # It is on its way back, to a home that is not where it set out.
            if fraction == 0.0:
                return track.home
            return kind.add(form, kind.add(track.home, track.start, -1), math.fabs(1.0 - fraction))
        return form

    def _point(self, track: Track) -> Form:
        cursor = self.cursor
        x, y = cursor.coordinate(0) + self.dx, cursor.coordinate(1) + self.dy
        if len(cursor.route._end) == 2:
            return (x, y)
        point = (x, y, cursor.coordinate(2) + self.dz)
        return point if track.accessor.kind.size == 3 else point + track.end[3:]


class Facing(Shape):
    """Turns a target the way that its route goes."""

    def __init__(self, route: Route, stance: Stance) -> None:
        self.cursor: Cursor = cursor_on(route, 0.0)
        self.units: float = stance[0]
        self.ahead: Any = stance[1]
        self.side: Any = stance[2]
        self.top: Any = stance[3]
        # For a quaternion: a Bank for each piece on which it cannot be upright.
        self.banks: Any = None

    def fit(self, track: Track, value: Any, start: Any, end: Any) -> None:
        track.fit(value, value, value)

    def settled(self, track: Track, current: Form) -> Shape:
        kind = track.accessor.kind
        is_direction = kind.role == "vector" and len(self.cursor.route._end) <= kind.size <= 3
        if not (kind.scalar or is_direction or isinstance(track.accessor.space, Rotations)):
            raise TypeError(
                "face names an angle, a direction or a quaternion;"
                " for a tuple that is a quaternion, pass mix={path: tweenery.mix.quaternion}"
            )
        if not track.accessor.space.has_lanes:
            self._find_banks()
        track.start, track.end = self._facing(track, 0.0), self._facing(track, 1.0)
        return self

    def _find_banks(self) -> Any:
        if self.banks is None:
            route, axes = self.cursor.route, (self.top, self.side)
            if route._banks[0] != axes:
                route._banks = (axes, banks_of(route._pieces, route._closed, self.top, self.side))
            self.banks = route._banks[1]
        return self.banks

    def sample(self, track: Track, position: float, weight: float) -> Form:
        return self._facing(track, weight - track.laps())

    def _facing(self, track: Track, fraction: float) -> Form:
        space = track.accessor.space
        self.cursor.move(fraction)
        self.cursor.aim()
        # Adding 0 makes straight back a half turn, and never minus one.
        yaw = math.atan2(self._toward(self.side) + 0.0, self._toward(self.ahead))
        if space.kind.scalar:
            return yaw * self.units
        if space.has_lanes:
            return self.cursor.direction(space.kind.size)
        pitch = math.asin(min(max(self._toward(self.top), -1.0), 1.0))
        turn = space.moved(space.moved(space.zero, list(self.top), yaw), list(self.side), -pitch)
        bank = self._find_banks().get(self.cursor.piece)
        return turn if bank is None else space.moved(turn, list(self.ahead), self._roll(bank, yaw))

    def _roll(self, bank: Any, yaw: float) -> float:
        """The angle from the level side that `yaw` gives to the bank's."""
        tangent: Any = self.cursor.direction(3)
        side = bank.side_at(self.cursor.within, tangent)
        level = combine(scaled(self.side, math.cos(yaw)), self.ahead, -math.sin(yaw))
        return math.atan2(dot(cross(level, side), tangent), dot(level, side))

    def _toward(self, axis: tuple[Any, ...]) -> float:
        return self.cursor.toward(axis[0], axis[1], axis[2])


class Along(Tween):
    """Made by `along`."""

    __slots__ = ()

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _time_at_speed(self) -> float:
        for track in self._tracks():
            shape = track.shape
            if isinstance(shape, Traveller):
                traveller: Traveller = shape
                return traveller.cursor.route._length / self._settings.speed
        return 0.0


def _mismatch(kind: Any, dimensions: int, axis: int) -> str:
    if axis >= 0:
        return "each of several paths must lead to one number"
    if kind.role == "rect":
        return "a rect is not a point; name one of its points, as in 'rect.center'"
    return (
        f"the route has {dimensions} axes; name a vector of {dimensions} numbers,"
        f" or a number for each axis, as in {('x', 'y', 'z')[:dimensions]}"
    )


def _paths(path: Any, face: Any, dimensions: int) -> list[Any]:
    paths = list(path) if isinstance(path, (tuple, list)) else [path]
    if isinstance(path, (tuple, list)) and len(paths) != dimensions:
        raise ValueError(f"the route has {dimensions} axes, so {brief(path)} needs as many paths")
    named = paths if face is None else [*paths, face]
    for each in named:
        if isinstance(each, bool) or not isinstance(each, (str, int, Property)):
            raise TypeError(
                f"{'face' if each is face is not None else 'path'} must name a property,"
                f" such as 'pos' or 'angle', not {brief(each)}"
            )
    if len(set(named)) < len(named):
        raise ValueError(f"path and face must name different properties, not {brief(named)}")
    return paths


def _shapes(path: Any, route: Route, relative: bool, face: Any, stance: Any) -> dict[Any, Any]:
    paths = _paths(path, face, len(route._end))
    shapes: dict[Any, Any] = {}
    for index, each in enumerate(paths):
        axis = index if len(paths) > 1 else -1
        # The ends only tell an interpolator what to expect, and whether the start is pinned.
        start = route._start if axis < 0 else route._start[axis]
        end = route._end if axis < 0 else route._end[axis]
        shapes[each] = (Traveller(route, axis, relative), CURRENT if relative else start, end)
    if face is not None:
        shapes[face] = (Facing(route, stance), route, route)
    return shapes


def along(
    target: Any,
    path: Any,
    route: Route | Iterable[Any] | str,
    duration: float | None = None,
    *,
    closed: bool = False,
    relative: bool = False,
    face: Any = None,
    angles: Literal["degrees", "-degrees", "radians", "-radians"] = "degrees",
    forward: Any = None,
    up: Any = None,
    **options: Unpack[AlongOptions],
) -> Tween:
    """Moves a property along a route, at constant speed unless it is given an ease.

    Args:
        path: A vector property, or one property for each axis, as in `("x", "y")`.
        route: One from `tweenery.routes`, a list of points for a polyline, or SVG path data.
        closed: Leads a list of points, or SVG data, back to its start.
        relative: Shifts the route so that it starts where the target is.
        face: A property to turn along the route: an angle, a direction or a quaternion.
        angles: The unit of an angle. It grows from x towards y, or with "-" the other way.
        forward: Where the target points when it is not turned; along x by default.
        up: The axis that a quaternion keeps upright; z by default.
    """
    given: Any = options
    settings = parse(given, ALONG_NAMES, "along()", NO_OPTIONS)
    if not isinstance(route, Route):
        route = (
            svg(route, closed=closed) if isinstance(route, str) else polyline(route, closed=closed)
        )
    elif closed and not route.closed:
        raise ValueError(f"{route!r} is open; pass closed=True to the function that makes it")
    stance = None if face is None else stance_of(angles, forward, up)
    if face is None and (forward is not None or up is not None or angles != "degrees"):
        raise TypeError("angles, forward and up say how to turn; name what to turn with face=")
    shapes = _shapes(path, route, flag("relative", relative), face, stance)
    return make_shaped(Along.__new__(Along), target, shapes, SETS, duration, given, settings)
