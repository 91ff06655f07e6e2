"""Cuts a curve into pieces that are travelled at unit speed."""

from __future__ import annotations

import math
from collections.abc import Callable

from tweenery.routes._route import Piece, Vector

# How far a piece's speed may be from 1, and its middle from the curve, as a part of its length.
_SPEED_TOLERANCE = 2e-4
_PLACE_TOLERANCE = 2e-5
# Only a cusp needs this many halvings, and what is left of it then is a negligible chord.
_DEEPEST = 16
# Anything shorter is a repeated point.
_SHORTEST = 1e-100
_GAUSS = ((0.5 - math.sqrt(0.15), 5 / 18), (0.5, 8 / 18), (0.5 + math.sqrt(0.15), 5 / 18))


class Curve:
    """A point and its derivative for each t from 0 to 1, at whatever speed."""

    def __init__(self, point: Callable[[float], Vector], velocity: Callable[[float], Vector]):
        self.point = point
        self.velocity = velocity


def combine(a: Vector, b: Vector, times: float) -> Vector:
    """a + times * b"""
    return (a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2])


def scaled(vector: Vector, times: float) -> Vector:
    return (vector[0] * times, vector[1] * times, vector[2] * times)


def unit(vector: Vector) -> Vector:
    length = math.hypot(*vector) or 1.0
    return (vector[0] / length, vector[1] / length, vector[2] / length)


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def line(start: Vector, end: Vector) -> list[Piece]:
    length = math.dist(start, end)
    if length < _SHORTEST:
        return []
    direction = unit(combine(end, start, -1.0))
    return [Piece(start, end, length, direction, direction)]


def cubic_bezier(start: Vector, first: Vector, second: Vector, end: Vector) -> list[Piece]:
    a = scaled(combine(first, start, -1.0), 3.0)
    b = combine(scaled(combine(second, first, -1.0), 3.0), a, -1.0)
    c = combine(combine(combine(end, start, -1.0), a, -1.0), b, -1.0)
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = a, b, c

    def point(t: float) -> Vector:
        return (
            t * (ax + t * (bx + t * cx)),
            t * (ay + t * (by + t * cy)),
            t * (az + t * (bz + t * cz)),
        )

    def velocity(t: float) -> Vector:
        return (
            ax + t * (2.0 * bx + 3.0 * t * cx),
            ay + t * (2.0 * by + 3.0 * t * cy),
            az + t * (2.0 * bz + 3.0 * t * cz),
        )

    return _cut(Curve(point, velocity), start, 2)


def elliptic_arc(start: Vector, u: Vector, v: Vector, angle: float, sweep: float) -> list[Piece]:
    """Part of the ellipse u cos + v sin, placed so that it is at `start` at `angle` radians."""

    def on_ellipse(at: float) -> Vector:
        return combine(scaled(u, math.cos(at)), v, math.sin(at))

    # From these two, a short arc's points are no difference of near values. That would be noise,
    # which no number of halvings can fit.
    outward, ahead = on_ellipse(angle), combine(scaled(v, math.cos(angle)), u, -math.sin(angle))

    def point(t: float) -> Vector:
        turn = t * sweep
        return combine(scaled(ahead, math.sin(turn)), outward, -2.0 * math.sin(turn / 2.0) ** 2)

    def velocity(t: float) -> Vector:
        turn = t * sweep
        return scaled(combine(scaled(ahead, math.cos(turn)), outward, -math.sin(turn)), sweep)

    curve = Curve(point, velocity)
    return _cut(curve, start, max(1, math.ceil(abs(sweep) / math.radians(6))))


def _cut(curve: Curve, origin: Vector, parts: int) -> list[Piece]:
    """The curve's points count from `origin`, so that a far one costs no precision."""
    pieces: list[Piece] = []
    waiting = [(part / parts, (part + 1) / parts, 0) for part in reversed(range(parts))]
    while waiting:
        low, high, depth = waiting.pop()
        middle = (low + high) / 2
        start, end = curve.point(low), curve.point(high)
        first_half = _length(curve, low, middle)
        length = first_half + _length(curve, middle, high)
        if length < _SHORTEST:
            continue
        # A curve may stand still at an end, and have a direction only just inside it.
        nudge = (high - low) * 1e-7
        out, into = unit(curve.velocity(low + nudge)), unit(curve.velocity(high - nudge))
        placed = combine(origin, start, 1.0), combine(origin, end, 1.0)
        if _fits(Piece(start, end, length, out, into), first_half, curve.point(middle)):
            pieces.append(Piece(*placed, length, out, into))
        elif depth == _DEEPEST:
            pieces += line(*placed)
        else:
            waiting += [(middle, high, depth + 1), (low, middle, depth + 1)]
    return pieces


def _length(curve: Curve, low: float, high: float) -> float:
    width = high - low
    total = 0.0
    for node, weight in _GAUSS:
        total += weight * math.hypot(*curve.velocity(low + node * width))
    return total * width


def _fits(piece: Piece, distance: float, expected: Vector) -> bool:
    for part in (0.2, 0.5, 0.8):
        if abs(math.hypot(*piece.velocity(part * piece.length)) - 1.0) > _SPEED_TOLERANCE:
            return False
    return math.dist(piece.point(distance), expected) <= _PLACE_TOLERANCE * piece.length
