"""Routes from SVG path data, which svg.path parses."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import lru_cache
from typing import Any

from tweenery._checks import flag
from tweenery._errors import brief
from tweenery.routes._makers import FARTHEST, MOST_CURVES, raised
from tweenery.routes._pieces import cubic_bezier, elliptic_arc, line
from tweenery.routes._route import Piece, Route, Vector

_LONGEST = 200_000
_ALPHABET = frozenset("MmZzLlHhVvCcSsQqTtAa0123456789eE+-., \t\r\n")
_EXAMPLE = "expected the d attribute of a path, such as 'M 0 0 Q 50 80 100 0'"


def svg(data: str, *, closed: bool = False) -> Route:
    """The route of an SVG path's `d` attribute. It needs the `svg` extra.

    A second `M` is a jump, which takes no time. `closed` adds a line back to the start.
    """
    if not isinstance(data, str):
        raise TypeError(f"{brief(data)} is not text; {_EXAMPLE}")
    if len(data) > _LONGEST:
        raise ValueError(f"an SVG path may have {_LONGEST:,} characters, not {len(data):,}")
    return _route_of(data, flag("closed", closed))


@lru_cache(maxsize=64)
def _route_of(data: str, closed: bool) -> Route:
    segments = _parse(data)
    if len(segments) > MOST_CURVES:
        raise ValueError(f"an SVG path may have {MOST_CURVES:,} segments, not {len(segments):,}")
    pieces: list[Piece] = []
    end = (0.0, 0.0, 0.0)
    for segment in segments:
        drawn = _pieces_of(segment)
        if drawn:
            pieces += drawn
            end = _point(segment.end)
    if closed and pieces:
        start = pieces[0].point(0.0)
        pieces += line(end, start)
        end = start
    return Route(pieces, end[:2])


def _parse(data: str) -> list[Any]:
    try:
        from svg.path import parse_path
    except ImportError:
        raise ImportError("SVG paths need the 'svg' extra: pip install svg.path") from None

    for character in data:
        if character not in _ALPHABET:
            raise ValueError(f"{brief(data)} has a stray {character!r}; {_EXAMPLE}")
    if not data.lstrip().startswith(("M", "m")):
        raise ValueError(f"{brief(data)} does not start with M; {_EXAMPLE}")
    # The parser drops what follows some mistakes, in silence. A last move shows if it did.
    with suppress(ValueError, IndexError, AssertionError, ArithmeticError):
        *segments, last = parse_path(data + " M 1e300 0")
        if last.end == 1e300:
            return segments
    raise ValueError(f"{brief(data)} has a command with the wrong numbers; {_EXAMPLE}")


def _point(place: complex) -> Vector:
    if not (abs(place.real) <= FARTHEST and abs(place.imag) <= FARTHEST):
        raise ValueError(f"the numbers of an SVG path must be within {FARTHEST:g}")
    return (place.real, place.imag, 0.0)


def _pieces_of(segment: Any) -> list[Piece]:
    from svg.path import Arc, CubicBezier, QuadraticBezier

    start, end = _point(segment.start), _point(segment.end)
    if isinstance(segment, CubicBezier):
        return cubic_bezier(start, _point(segment.control1), _point(segment.control2), end)
    if isinstance(segment, QuadraticBezier):
        return cubic_bezier(*raised(start, _point(segment.control), end))
    if isinstance(segment, Arc) and start != end and segment.radius.real and segment.radius.imag:
        tilt = math.radians(segment.rotation)
        axis = complex(math.cos(tilt), math.sin(tilt)) * segment.radius_scale
        u, v = _point(axis * segment.radius.real), _point(axis * 1j * segment.radius.imag)
        return elliptic_arc(start, u, v, math.radians(segment.theta), math.radians(segment.delta))
    return line(start, end)  # A move starts where it ends, and so draws nothing.
