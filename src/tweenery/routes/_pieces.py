"""Cuts a curve into pieces that are travelled at unit speed."""

from __future__ import annotations

import math

from tweenery.routes._route import Cubic, Piece, Vector

# How far a piece's speed may be from 1, and its middle from the curve, as a part of its length.
_SPEED_TOLERANCE = 2e-4
_PLACE_TOLERANCE = 2e-5
# Only a cusp needs this many halvings, and what is left of it then is a negligible chord.
_DEEPEST = 16
# Anything shorter is a repeated point.
_SHORTEST = 1e-100
_WIDEST_ARC = 0.10471975511965978  # Six degrees.
# Gauss's three nodes lie this far from the middle, and the outer ones have this weight.
_NODE = math.sqrt(0.15)
_OUTER = 5 / 18


class Point:
    """A vector that is used again and again, since making them would be most of the work."""

    def __init__(self) -> None:
        self.x = self.y = self.z = 0.0

    def put(self, x: float, y: float, z: float) -> None:
        self.x, self.y, self.z = x, y, z

    def size(self) -> float:
        return _size(self.x, self.y, self.z)


def _size(x: float, y: float, z: float) -> float:
    return math.sqrt(x * x + y * y + z * z)


class Parametric:
    """A point and its derivative for each t from 0 to 1, at whatever speed.

    Both are sums of three vectors, with weights that depend on t.
    """

    def __init__(self, a: Vector, b: Vector, c: Vector) -> None:
        self._a, self._b, self._c = Point(), Point(), Point()
        self._a.put(a[0], a[1], a[2])
        self._b.put(b[0], b[1], b[2])
        self._c.put(c[0], c[1], c[2])

    def _sum(self, result: Point, p: float, q: float, r: float) -> None:
        a, b, c = self._a, self._b, self._c
        result.x = p * a.x + q * b.x + r * c.x
        result.y = p * a.y + q * b.y + r * c.y
        result.z = p * a.z + q * b.z + r * c.z

    def place(self, result: Point, t: float) -> None:
        self._sum(result, t, t * t, t * t * t)

    def velocity(self, result: Point, t: float) -> None:
        self._sum(result, 1.0, 2.0 * t, 3.0 * t * t)


class Arc(Parametric):
    """Its vectors lead ahead and outward from its start.

    From those, a short arc's points are no difference of near values. That would be noise, which
    no number of halvings can fit.
    """

    def __init__(self, ahead: Vector, outward: Vector, sweep: float) -> None:
        Parametric.__init__(self, ahead, outward, (0.0, 0.0, 0.0))
        self._sweep = sweep

    def place(self, result: Point, t: float) -> None:
        turn = t * self._sweep
        half = math.sin(turn / 2.0)
        self._sum(result, math.sin(turn), -2.0 * half * half, 0.0)

    def velocity(self, result: Point, t: float) -> None:
        turn = t * self._sweep
        self._sum(result, math.cos(turn) * self._sweep, -math.sin(turn) * self._sweep, 0.0)


def combine(a: Vector, b: Vector, times: float) -> Vector:
    """a + times * b"""
    return (a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2])


def scaled(vector: Vector, times: float) -> Vector:
    return (vector[0] * times, vector[1] * times, vector[2] * times)


def unit(vector: Vector) -> Vector:
    length = _size(vector[0], vector[1], vector[2]) or 1.0
    return (vector[0] / length, vector[1] / length, vector[2] / length)


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def line(start: Vector, end: Vector) -> list[Piece]:
    length = _size(end[0] - start[0], end[1] - start[1], end[2] - start[2])
    if length < _SHORTEST:
        return []
    direction = unit(combine(end, start, -1.0))
    return [Piece(start, end, length, direction, direction)]


def cubic_bezier(start: Vector, first: Vector, second: Vector, end: Vector) -> list[Piece]:
    a = scaled(combine(first, start, -1.0), 3.0)
    b = combine(scaled(combine(second, first, -1.0), 3.0), a, -1.0)
    c = combine(combine(combine(end, start, -1.0), a, -1.0), b, -1.0)
    return Cutter(Parametric(a, b, c), start).pieces(2)


def elliptic_arc(start: Vector, u: Vector, v: Vector, angle: float, sweep: float) -> list[Piece]:
    """Part of the ellipse u cos + v sin, placed so that it is at `start` at `angle` radians."""
    outward = combine(scaled(u, math.cos(angle)), v, math.sin(angle))
    ahead = combine(scaled(v, math.cos(angle)), u, -math.sin(angle))
    parts = int(abs(sweep) / _WIDEST_ARC) + 1
    return Cutter(Arc(ahead, outward, sweep), start).pieces(parts)


class Cutter:
    """The curve's points count from `origin`, so that a far one costs no precision."""

    def __init__(self, curve: Parametric, origin: Vector) -> None:
        self._curve = curve
        self._origin = origin
        self._pieces: list[Piece] = []
        self._start, self._end, self._scratch = Point(), Point(), Point()
        self._out, self._into = Point(), Point()
        self._trial: Piece = _blank_piece()

    def pieces(self, parts: int) -> list[Piece]:
        for part in range(parts):
            self._cut(part / parts, (part + 1) / parts, 0)
        return self._pieces

    def _cut(self, low: float, high: float, depth: int) -> None:
        middle = (low + high) / 2.0
        first_half = self._length(low, middle)
        length = first_half + self._length(middle, high)
        if length < _SHORTEST:
            return
        start, end, out, into, piece = self._start, self._end, self._out, self._into, self._trial
        self._curve.place(start, low)
        self._curve.place(end, high)
        # A curve may stand still at an end, and have a direction only just inside it.
        nudge = (high - low) * 1e-7
        self._direction(out, low + nudge)
        self._direction(into, high - nudge)
        piece.length = length
        piece.x.fit(start.x, end.x, length, out.x, into.x)
        piece.y.fit(start.y, end.y, length, out.y, into.y)
        piece.z.fit(start.z, end.z, length, out.z, into.z)
        if self._fits(piece, first_half, middle):
            for index in range(3):
                shift: float = self._origin[index]
                cubic: Cubic = piece.axis(index)
                cubic.constant += shift
            self._pieces.append(piece)
            self._trial = _blank_piece()
        elif depth == _DEEPEST:
            self._pieces += line(self._placed(start), self._placed(end))
        else:
            self._cut(low, middle, depth + 1)
            self._cut(middle, high, depth + 1)

    def _placed(self, point: Point) -> Vector:
        return combine(self._origin, (point.x, point.y, point.z), 1.0)

    def _direction(self, result: Point, t: float) -> None:
        self._curve.velocity(result, t)
        speed = result.size() or 1.0
        result.put(result.x / speed, result.y / speed, result.z / speed)

    def _speed(self, t: float) -> float:
        self._curve.velocity(self._scratch, t)
        return self._scratch.size()

    def _length(self, low: float, high: float) -> float:
        width, middle = high - low, (low + high) / 2.0
        outer = self._speed(middle - _NODE * width) + self._speed(middle + _NODE * width)
        return (_OUTER * outer + (1.0 - 2.0 * _OUTER) * self._speed(middle)) * width

    def _fits(self, piece: Piece, distance: float, t: float) -> bool:
        """The curve is at `t` after so much of the piece."""
        for index in range(3):
            at = (0.2 + 0.3 * index) * piece.length
            speed = _size(piece.x.slope(at), piece.y.slope(at), piece.z.slope(at))
            if abs(speed - 1.0) > _SPEED_TOLERANCE:
                return False
        point = self._scratch
        self._curve.place(point, t)
        x, y = piece.x.at(distance) - point.x, piece.y.at(distance) - point.y
        return _size(x, y, piece.z.at(distance) - point.z) <= _PLACE_TOLERANCE * piece.length


def _blank_piece() -> Piece:
    piece = Piece.__new__(Piece)
    piece._init_piece(0.0)
    return piece
