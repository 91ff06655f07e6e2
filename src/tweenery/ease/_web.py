"""The Bezier and step curves of CSS, made from Python values."""

from functools import lru_cache

from tweenery.ease._checks import choice, number, whole
from tweenery.ease._curve import Curve, made_by
from tweenery.ease._shapes import Bezier, Steps

# Whether there is a jump at the start, and at the end.
STEP_POSITIONS = {
    "jump-start": (True, False),
    "jump-end": (False, True),
    "jump-both": (True, True),
    "jump-none": (False, False),
    "start": (True, False),
    "end": (False, True),
}


def cubic_bezier(x1: float, y1: float, x2: float, y2: float) -> Curve:
    """CSS's `cubic-bezier()`: two control points, with x from 0 to 1 and y free to overshoot."""
    return _bezier(
        number(x1, "a Bezier's x1", 0, 1),
        number(y1, "a Bezier's y1"),
        number(x2, "a Bezier's x2", 0, 1),
        number(y2, "a Bezier's y2"),
    )


# Four numbers are often passed anew with every tween, and each curve solves a table.
@lru_cache(maxsize=256)
def _bezier(x1: float, y1: float, x2: float, y2: float) -> Curve:
    curve = Bezier(f"cubic-bezier({x1:g}, {y1:g}, {x2:g}, {y2:g})", x1, y1, x2, y2)
    return made_by(curve, "ease", (x1, y1, x2, y2))


def steps(count: int, position: str = "end") -> Curve:
    """CSS's `steps()`: a staircase of `count` level stretches.

    `position` is "jump-end" (or "end"), "jump-start" (or "start"), "jump-both" or "jump-none".
    """
    count = whole(count, "the number of steps")
    position = choice(position, "the position of steps", STEP_POSITIONS)
    if position == "jump-none" and count == 1:
        raise ValueError("jump-none needs at least 2 steps, one at 0 and one at 1, not 1")
    return Steps(f"steps({count}, {position})", count, *STEP_POSITIONS[position])
