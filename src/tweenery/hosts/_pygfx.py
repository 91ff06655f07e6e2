"""pygfx's colours, and its transforms, whose quaternions have w last."""

import sys
from typing import Any

from tweenery.hosts._common import ANGLE, deciding, lanes_of, refuse_bytes, uniform
from tweenery.hosts._glue import w_last
from tweenery.registry import Field, ValueType, register_target, register_value

numpy = sys.modules["numpy"]


def _w_first(rotation: Any) -> Any:
    if type(rotation) not in (tuple, list, numpy.ndarray) or len(rotation) != 4:
        return rotation
    x, y, z, w = rotation
    return (w, x, y, z)


_ROTATION = ValueType(
    "tuple",
    "w x y z",
    split=_w_first,
    parse=_w_first,
    build=w_last,
    role="quaternion",
)

register_value(
    sys.modules["pygfx"].Color, "r g b a", role="color", low=0, high=1, parse=refuse_bytes
)
register_target(
    "pygfx.utils.transform.AffineBase",
    fields={
        "rotation": deciding(Field(value=_ROTATION), *[ANGLE] * 4),
        "euler": deciding(Field(), *[ANGLE] * 3),
        **{f"euler_{axis}": deciding(Field(), ANGLE) for axis in "xyz"},
        "scale": Field(value=ValueType("tuple", "x y z", parse=uniform(3))),
        **lanes_of("position", "x y z"),
        **lanes_of("scale", "scale_x scale_y scale_z"),
    },
)
