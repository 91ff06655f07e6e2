"""Curves through keys."""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from math import isclose

from tweenery._errors import brief
from tweenery.ease._checks import choice, is_row, number
from tweenery.ease._curve import Curve, made_by
from tweenery.ease._shapes import Piecewise

MOST_KEYS = 10_000

# Times closer than this are the same time, as ten times 0.1 added up and 1 are.
_SAME_TIME = 1e-9

# (t, value), then one slope, or a slope in and a slope out, or none.
Key = Sequence[float]


def keys(points: Iterable[Sequence[float]], mode: str = "hermite") -> Curve:
    """A curve through `(t, value)` keys, in order from t=0 to t=1. Two at one t make a jump.

    `mode` is "hermite", "linear" or "stepped". A Hermite key may be `(t, value, slope)` or
    `(t, value, slope_in, slope_out)`. Slopes left out are chosen so that nothing overshoots.
    """
    mode = choice(mode, "the mode of a key curve", ("hermite", "linear", "stepped"))
    if not is_row(points):
        raise TypeError(f"keys must be a list of (t, value) pairs, not {brief(points)}")
    given = list(islice(points, MOST_KEYS + 1))
    if len(given) > MOST_KEYS:
        raise ValueError(f"a key curve takes at most {MOST_KEYS} keys; use fewer, or a function")
    if len(given) < 2:
        raise ValueError(f"a key curve needs at least 2 keys, not {len(given)}")
    checked = [_checked(key, index, mode) for index, key in enumerate(given)]
    _align_times(checked)
    curve = through(f"keys({len(checked)}, {mode})", checked, mode)
    return made_by(curve, "key curve", checked, mode)


def _checked(key: Key, index: int, mode: str) -> list[float]:
    if not is_row(key):
        raise TypeError(f"key {index} must be a (t, value) pair, not {brief(key)}")
    fields = list(islice(key, 5))
    if not 2 <= len(fields) <= 4:
        raise ValueError(f"key {index} must be (t, value) and up to two slopes, not {brief(key)}")
    if len(fields) > 2 and mode != "hermite":
        raise ValueError(f"key {index} has a slope, which a {mode} curve cannot use: {brief(key)}")
    names = ("t", "value", "slope", "slope")
    return [number(x, f"the {name} of key {index}") for x, name in zip(fields, names, strict=False)]


def _align_times(points: list[list[float]]) -> None:
    first, last = points[0][0], points[-1][0]
    if abs(first) > _SAME_TIME or abs(last - 1.0) > _SAME_TIME:
        raise ValueError(
            f"keys must run from t=0 to t=1, not from {first:g} to {last:g}: t is a fraction of"
            " the duration (for a Bezier's control points, give four numbers in a row)"
        )
    points[0][0] = 0.0
    for index, (before, key) in enumerate(pairwise(points), 1):
        if key[0] < before[0] - _SAME_TIME:
            raise ValueError(
                f"keys must be in order of t, but key {index} has t={key[0]:g} after {before[0]:g}"
            )
        if abs(key[0] - 1.0) <= _SAME_TIME:
            key[0] = 1.0
        elif key[0] <= before[0] + _SAME_TIME:
            key[0] = before[0]


def through(label: str, points: Sequence[Key], mode: str) -> Curve:
    """The curve through keys that are known to be in order and to cover 0..1."""
    rows = []
    for index, (left, right) in enumerate(pairwise(points)):
        width, change = right[0] - left[0], right[1] - left[1]
        if width == 0.0:
            continue
        if mode == "hermite":
            leaving = width * (left[-1] if len(left) > 2 else _slope(points, index, 1))
            arriving = width * (right[2] if len(right) > 2 else _slope(points, index + 1, -1))
            cubic = leaving, 3 * change - 2 * leaving - arriving, leaving + arriving - 2 * change
        else:
            cubic = change if mode == "linear" else 0.0, 0.0, 0.0
        rows.append((left[0], width, left[1], *cubic))
    # A level piece from the last key on, so that t=1 gives that key's value exactly.
    rows.append((points[-1][0], 1.0, points[-1][1], 0.0, 0.0, 0.0))
    kinks = [b[0] for a, b in pairwise(rows) if 0.0 < b[0] <= 1.0 and not _join_smoothly(a, b)]
    return Piecewise(label, tuple(kinks), rows)


def _join_smoothly(left: Sequence[float], right: Sequence[float]) -> bool:
    _, width, c0, c1, c2, c3 = left
    start, next_width, value, next_c1 = right[:4]
    if not isclose(c0 + c1 + c2 + c3, value, abs_tol=1e-9):
        return False
    slope = (c1 + 2 * c2 + 3 * c3) / width
    return start == 1.0 or isclose(slope, next_c1 / next_width, abs_tol=1e-9)


def _chord(points: Sequence[Key], index: int, side: int) -> tuple[float, float]:
    """The width and slope from a key to its neighbour. An end or a jump has no width."""
    if not 0 <= index + side < len(points):
        return 0.0, 0.0
    key, other = points[index], points[index + side]
    width = other[0] - key[0]
    return abs(width), (other[1] - key[1]) / width if width else 0.0


def _slope(points: Sequence[Key], index: int, side: int) -> float:
    """The shape-preserving (PCHIP) slope at a key, for the piece on that side of it."""
    width, slope = _chord(points, index, side)
    other_width, other_slope = _chord(points, index, -side)
    if other_width:
        if slope * other_slope <= 0.0:
            return 0.0
        weight, other_weight = width + 2 * other_width, other_width + 2 * width
        return (weight + other_weight) / (weight / slope + other_weight / other_slope)
    # At an end, follow the parabola through three keys as far as that cannot overshoot.
    far_width, far_slope = _chord(points, index + side, side)
    if not far_width:
        return slope
    parabola = slope + (slope - far_slope) * width / (width + far_width)
    return sorted((0.0, parabola, 3 * slope))[1]
