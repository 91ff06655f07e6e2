"""Routes from points and numbers."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import groupby, islice, pairwise
from typing import Any

from tweenery._checks import flag
from tweenery._errors import brief
from tweenery.ease._checks import is_row, number
from tweenery.registry._kinds import kind_of
from tweenery.routes._pieces import (
    combine,
    cross,
    cubic_bezier,
    dot,
    elliptic_arc,
    line,
    scaled,
    unit,
)
from tweenery.routes._route import Piece, Route, Vector

MOST_POINTS = 100_000
MOST_CURVES = 5_000
_MOST_DEGREES = 360 * 100
FARTHEST = 1e15


def coordinates(given: Any, what: str) -> tuple[float, ...]:
    """The two or three numbers of a point, from any vector."""
    if type(given) is tuple or type(given) is list:
        lanes = given
    elif (kind := kind_of(given)) is not None and not kind.scalar:
        lanes = kind.unpack(given)
    else:
        hint = "; use relative=True to start from there" if repr(given) == "CURRENT" else ""
        raise TypeError(f"{what} must be (x, y) or (x, y, z), not {brief(given)}{hint}")
    if len(lanes) not in (2, 3):
        raise ValueError(f"{what} must be (x, y) or (x, y, z), not {brief(given)}")
    return tuple([number(lane, f"each number of {what}", -FARTHEST, FARTHEST) for lane in lanes])


def in_space(point: tuple[float, ...]) -> Vector:
    return (point[0], point[1], point[2] if len(point) == 3 else 0.0)


def direction(given: Any, what: str) -> Vector:
    vector = in_space(coordinates(given, what))
    if not any(vector):
        raise ValueError(f"{what} must point somewhere, as (0, 0, 1) does, not {brief(given)}")
    return unit(vector)


def _points(given: Any, most: int) -> tuple[list[Vector], int]:
    """The points, and whether they have 2 or 3 dimensions."""
    if not is_row(given):
        raise TypeError(f"expected a list of points such as [(0, 0), (40, 30)], not {brief(given)}")
    rows = list(islice(given, most + 1))
    if len(rows) > most:
        raise ValueError(f"this kind of route takes at most {most:,} points; thin them out")
    points = [coordinates(row, f"point {index} of the route") for index, row in enumerate(rows)]
    if len(points) < 2:
        raise ValueError(
            f"a route needs at least two points, not {len(points)}; to go to one point, use to()"
        )
    for index, point in enumerate(points):
        if len(point) != len(points[0]):
            raise ValueError(
                f"point {index} of the route has {len(point)} numbers and point 0 has"
                f" {len(points[0])}; give all of them 2 or all of them 3"
            )
    return [in_space(point) for point in points], len(points[0])


def polyline(points: Iterable[Any], *, closed: bool = False) -> Route:
    """Straight lines through `points`, and if `closed`, back to the first."""
    corners, dimensions = _points(points, MOST_POINTS)
    if flag("closed", closed):
        corners.append(corners[0])
    pieces = [piece for start, end in pairwise(corners) for piece in line(start, end)]
    return Route(pieces, corners[-1][:dimensions])


def spline(points: Iterable[Any], *, closed: bool = False, alpha: float = 0.5) -> Route:
    """A smooth Catmull-Rom curve through `points`.

    Args:
        closed: Whether it goes on to the first point. Points that end there are closed anyway.
        alpha: 0 is uniform, 1 is chordal, and 0.5 is centripetal, which never ties a loop.
    """
    given, dimensions = _points(points, MOST_CURVES)
    alpha, closed = number(alpha, "alpha", 0, 1), flag("closed", closed)
    knots = [point for point, _ in groupby(given)]
    if len(knots) > 1 and knots[0] == knots[-1]:
        knots.pop()
        closed = True
    if len(knots) == 1:
        return polyline(given)
    if closed:
        knots = [knots[-1], *knots, knots[0], knots[1]]
    else:  # Each end gets a neighbour, straight on from it.
        before = combine(scaled(knots[0], 2.0), knots[1], -1.0)
        knots = [before, *knots, combine(scaled(knots[-1], 2.0), knots[-2], -1.0)]
    spans = [(math.dist(a, b) or 1.0) ** alpha for a, b in pairwise(knots)]
    tangents = [
        _tangent(knots[index : index + 3], spans[index], spans[index + 1])
        for index in range(len(knots) - 2)
    ]
    pieces: list[Piece] = []
    for index, (out, into) in enumerate(pairwise(tangents), 1):
        start, end, third = knots[index], knots[index + 1], spans[index] / 3
        pieces += cubic_bezier(start, combine(start, out, third), combine(end, into, -third), end)
    return Route(pieces, knots[-2][:dimensions])


def _tangent(knots: list[Vector], before: float, after: float) -> Vector:
    """The slope, at the middle knot, of the parabola through three knots."""
    arriving, leaving = combine(knots[1], knots[0], -1.0), combine(knots[2], knots[1], -1.0)
    mixed = combine(scaled(arriving, after / before), leaving, before / after)
    return scaled(mixed, 1 / (before + after))


def raised(start: Vector, control: Vector, end: Vector) -> tuple[Vector, Vector, Vector, Vector]:
    """A quadratic Bezier curve's points as those of a cubic one."""
    first, second = (combine(each, combine(control, each, -1.0), 2 / 3) for each in (start, end))
    return (start, first, second, end)


def bezier(points: Iterable[Any]) -> Route:
    """A Bezier curve: a start, one or two control points and an end.

    Every three more points add a cubic curve to a cubic one.
    """
    controls, dimensions = _points(points, MOST_CURVES)
    if len(controls) == 3:
        controls = list(raised(*controls))
    if len(controls) % 3 != 1:
        raise ValueError(f"a Bezier route has 3 points, or 4, 7, 10 and so on, not {len(controls)}")
    pieces: list[Piece] = []
    for index in range(0, len(controls) - 1, 3):
        pieces += cubic_bezier(*controls[index : index + 4])
    return Route(pieces, controls[-1][:dimensions])


def arc(
    center: Any,
    radius: float | tuple[float, float],
    start: float,
    end: float,
    *,
    normal: Any = None,
) -> Route:
    """Part of a circle or an ellipse. Angles are degrees, from the x axis towards the y axis.

    Args:
        radius: One number, or an ellipse's two.
        end: Below `start`, it goes the other way. Beyond a full turn, it goes round again.
        normal: In 3D, the axis that it turns about, by the right-hand rule; z by default.
    """
    middle = coordinates(center, "the center")
    radii = coordinates(radius, "the radius") if is_row(radius) else (radius, radius)
    lengths = [number(each, "the radius", -FARTHEST, FARTHEST) for each in radii]
    if len(lengths) != 2 or min(lengths) <= 0.0:
        raise ValueError(f"the radius must be a number above 0, or two, not {brief(radius)}")
    first = number(start, "the start angle")
    sweep = number(end, "the end angle") - first
    if not 0.0 < abs(sweep) <= _MOST_DEGREES:
        raise ValueError(
            f"an arc's angles must differ, by at most {_MOST_DEGREES} degrees, not {start!r}"
            f" and {end!r}; for more turns, loop a circle"
        )
    if normal is not None and len(middle) == 2:
        raise ValueError("normal is for an arc in 3D; give the center three numbers")
    across, up = _plane((0.0, 0.0, 1.0) if normal is None else direction(normal, "the normal"))
    u, v = scaled(across, lengths[0]), scaled(up, lengths[1])

    def at(degrees: float) -> Vector:
        cosine, sine = _cosine_and_sine(degrees)
        return combine(combine(in_space(middle), u, cosine), v, sine)

    pieces = elliptic_arc(at(first), u, v, math.radians(first), math.radians(sweep))
    whole_turns = abs(math.remainder(sweep, 360.0)) < 1e-9
    return Route(pieces, at(first if whole_turns else first + sweep)[: len(middle)])


def circle(
    center: Any, radius: float | tuple[float, float], *, start: float = 0.0, normal: Any = None
) -> Route:
    """A closed `arc`: one full turn from the angle `start`."""
    return arc(center, radius, start, number(start, "the start angle") + 360.0, normal=normal)


def _cosine_and_sine(degrees: float) -> tuple[float, float]:
    """Exact at right angles, so that a quarter turn ends on round numbers."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return (cosine, sine) if degrees % 90.0 else (round(cosine), round(sine))


def _plane(normal: Vector) -> tuple[Vector, Vector]:
    """The directions at 0 and 90 degrees. The first is as near to the x axis as can be."""
    axis = (1.0, 0.0, 0.0) if abs(normal[0]) < 1.0 - 1e-9 else (0.0, 1.0, 0.0)
    across = unit(combine(axis, normal, -dot(axis, normal)))
    return across, cross(normal, across)
