"""Interpolators. Each is a function `(a, b, weight)` that keeps the type of `a`."""

import math
from functools import lru_cache

from tweenery._errors import brief
from tweenery.mix._base import Mix
from tweenery.mix._colors import Color, Oklab
from tweenery.mix._lanes import Angle, Integer, Stairs
from tweenery.mix._numbered import Numbered
from tweenery.mix._quaternions import Slerp
from tweenery.mix._typewriter import Typewriter
from tweenery.registry._values import ValueType

__all__ = [
    "color",
    "degrees",
    "format",
    "integer",
    "number",
    "oklab",
    "quaternion",
    "radians",
    "rect",
    "text",
    "vector",
]

number: Mix = Mix("number")
"""A straight blend of a number, or of each lane. It overshoots."""

integer: Mix = Integer("integer")
"""A straight blend, rounded half away from zero."""

vector: Mix = number
"""Another name for `number`."""

rect: Mix = number
"""Another name for `number`."""

color: Mix = Color("color")
"""A blend of each channel, clamped to the colour's range. Premultiplied where its host is."""

oklab: Mix = Oklab("oklab")
"""A colour blend that looks even to the eye."""

quaternion: Mix = Slerp("quaternion")
"""A turn along the shortest arc. Plain tuples are `(w, x, y, z)`."""

degrees: Mix = Angle("degrees", 360.0)
"""An angle in degrees, the shorter way round."""

radians: Mix = Angle("radians", math.tau)
"""An angle in radians, the shorter way round."""

text: Mix = Typewriter("text")
"""A typewriter: deletes back to the start that both texts share, then types the rest.

It goes by grapheme, and leaves markup whole.
"""

_numbered = Numbered("number")
_stairs = lru_cache(maxsize=256)(Stairs)


def format(template: str) -> Mix:
    """Counts a number that is held as text, such as a score: `format("{:,.0f}")`.

    Args:
        template: As for `str.format`, with one field. With no precision it counts in integers.
    """
    if not isinstance(template, str):
        raise TypeError(f"mix.format takes text such as '{{:,.0f}}', not {brief(template)}")
    return _format(template)


@lru_cache(maxsize=256)
def _format(template: str) -> Mix:
    from tweenery.mix._numerals import Format

    return Format(template)


def _for_kind(kind: ValueType | None) -> Mix:
    """The interpolator that a type gets by default."""
    if kind is not None and kind.markup is not None:
        return _numbered
    by_role = {"color": color, "quaternion": quaternion}
    return number if kind is None else by_role.get(kind.role, number)


def _on_steps(mix: Mix, jumps: float) -> Mix:
    """What to use in place of `mix` under a curve with so many `_jumps`."""
    return _stairs(jumps) if jumps and type(mix) is Mix else mix
