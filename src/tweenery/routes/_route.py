"""A route: a chain of cubic pieces, each a function of the distance travelled."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from tweenery._errors import brief
from tweenery._lazy import saving
from tweenery.ease._checks import number

Vector = tuple[float, float, float]

_ZERO = (0.0, 0.0, 0.0)


class Cubic:
    """One coordinate of a piece, from its values and slopes at both ends."""

    def fit(self, start: float, end: float, length: float, first: float, last: float) -> None:
        chord = (end - start) / length
        self.constant = start
        self.linear = first
        self.square = (3.0 * (chord - first) - (last - first)) / length
        self.cube = ((first - chord) + (last - chord)) / length / length

    def at(self, distance: float) -> float:
        return self.constant + distance * (
            self.linear + distance * (self.square + distance * self.cube)
        )

    def slope(self, distance: float) -> float:
        return self.linear + distance * (2.0 * self.square + 3.0 * distance * self.cube)


class Piece:
    """Leaves `start` in the unit direction `out`, and reaches `end` in the direction `into`."""

    def __init__(self, start: Vector, end: Vector, length: float, out: Vector, into: Vector):
        self._init_piece(length)
        for index in range(3):
            self.axis(index).fit(start[index], end[index], length, out[index], into[index])

    def _init_piece(self, length: float) -> None:
        self.x = Cubic.__new__(Cubic)
        self.y = Cubic.__new__(Cubic)
        self.z = Cubic.__new__(Cubic)
        self.length = length
        # Its stretch of the route.
        self.begin = 0.0
        self.finish = length

    def axis(self, index: int) -> Cubic:
        return self.x if index == 0 else self.y if index == 1 else self.z

    def point(self, distance: float) -> Vector:
        return (self.x.at(distance), self.y.at(distance), self.z.at(distance))

    def velocity(self, distance: float) -> Vector:
        return (self.x.slope(distance), self.y.slope(distance), self.z.slope(distance))


class Route:
    """An immutable way through 2D or 3D space. Made by the functions of `tweenery.routes`."""

    def __init__(self, pieces: Sequence[Piece], end: Sequence[float]) -> None:
        self._pieces = tuple(pieces)
        if not self._pieces:
            raise ValueError("a route must go somewhere, but all of its points are the same")
        self._measure()
        self._end = tuple(end)
        self._start = self._pieces[0].point(0.0)[: len(self._end)]
        self._closed = self._start == self._end
        # How a quaternion that faces along it rolls, kept for the last axes that asked.
        self._banks: tuple[Any, ...] = (None, None)

    def _measure(self) -> None:
        self._length = 0.0
        for piece in self._pieces:
            piece.begin = self._length
            self._length += piece.length
            piece.finish = self._length

    @property
    def length(self) -> float:
        """The distance from start to end. Divide it by a speed to get a duration."""
        return self._length

    @property
    def dimensions(self) -> int:
        return len(self._end)

    @property
    def closed(self) -> bool:
        """Whether it ends where it starts."""
        return self._closed

    def point(self, fraction: float) -> tuple[float, ...]:
        """The point at a fraction of the length.

        Outside 0 to 1, a closed route goes round again and an open one goes straight on.
        """
        cursor = cursor_on(self, number(fraction, "the fraction"))
        lanes = []
        for axis in range(len(self._end)):
            lanes.append(cursor.coordinate(axis))
        return tuple(lanes)

    def direction(self, fraction: float) -> tuple[float, ...]:
        """The unit tangent at a fraction of the length. At a corner it is the way on."""
        cursor = cursor_on(self, number(fraction, "the fraction"))
        cursor.aim()
        return cursor.direction(len(self._end))

    def _piece_at(self, distance: float) -> Piece:
        low, high = 0, len(self._pieces) - 1
        while low < high:
            middle = (low + high) >> 1
            piece = self._pieces[middle]
            if distance < piece.finish:
                high = middle
            else:
                low = middle + 1
        return self._pieces[low]

    def __reduce__(self) -> Any:
        return saving("format").call("route", [_row_of(piece) for piece in self._pieces], self._end)

    def __copy__(self) -> Route:
        return self

    def __deepcopy__(self, memo: object) -> Route:
        return self

    def __repr__(self) -> str:
        return f"<route from {brief(self._start)} to {brief(self._end)}, {self._length:.6g} long>"


def _row_of(piece: Piece) -> tuple[float, ...]:
    """Its length, then for each axis the terms of its cubic, lowest first."""
    row: tuple[float, ...] = (piece.length,)
    for index in range(3):
        cubic = piece.axis(index)
        row += (cubic.constant, cubic.linear, cubic.square, cubic.cube)
    return row


def piece_from(row: Sequence[float]) -> Piece:
    piece = Piece(_ZERO, _ZERO, row[0], _ZERO, _ZERO)
    for index in range(3):
        cubic = piece.axis(index)
        terms = row[1 + 4 * index : 5 + 4 * index]
        cubic.constant, cubic.linear, cubic.square, cubic.cube = terms
    return piece


class Cursor:
    """One traveller's place on a route. It mostly stays on one piece from frame to frame."""

    def _init_cursor(self, route: Route) -> None:
        self.route = route
        self.piece = route._pieces[0]
        # How far into the piece it is, and how far beyond an open route's end or start.
        self.within = 0.0
        self.beyond = 0.0
        self.arrived = False
        # The unit tangent, once `aim` has worked it out.
        self.x = self.y = self.z = 0.0

    def move(self, fraction: float) -> None:
        route = self.route
        self.beyond = 0.0
        if fraction < 0.0 or fraction > 1.0:
            if route._closed:
                fraction -= math.floor(fraction)
            else:
                self.beyond = (fraction if fraction < 0.0 else fraction - 1.0) * route._length
                fraction = 0.0 if fraction < 0.0 else 1.0
        self.arrived = fraction == 1.0
        distance = fraction * route._length
        if not self.piece.begin <= distance < self.piece.finish:
            self.piece = route._piece_at(distance)
        self.within = distance - self.piece.begin

    def coordinate(self, axis: int) -> float:
        cubic = self.piece.axis(axis)
        value: float = self.route._end[axis] if self.arrived else cubic.at(self.within)
        return value + self.beyond * cubic.slope(self.within) if self.beyond else value

    def aim(self) -> None:
        piece = self.piece
        x, y, z = piece.x.slope(self.within), piece.y.slope(self.within), piece.z.slope(self.within)
        speed = math.sqrt(x * x + y * y + z * z)
        self.x, self.y, self.z = x / speed, y / speed, z / speed

    def direction(self, dimensions: int) -> tuple[float, ...]:
        if dimensions == 2:
            return (self.x, self.y)
        return (self.x, self.y, self.z)

    def toward(self, x: float, y: float, z: float) -> float:
        """How much of the tangent lies along a unit vector."""
        return self.x * x + self.y * y + self.z * z


def cursor_on(route: Route, fraction: float) -> Cursor:
    cursor = Cursor.__new__(Cursor)
    cursor._init_cursor(route)
    cursor.move(fraction)
    return cursor
