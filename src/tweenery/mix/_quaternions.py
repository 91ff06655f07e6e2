"""The interpolator of rotations, and their arithmetic."""

from __future__ import annotations

import math
from typing import Any

from tweenery._errors import brief
from tweenery.mix._base import Mix
from tweenery.registry._values import Form, ValueType

Quaternion = tuple[float, float, float, float]


class Slerp(Mix):
    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        kind = Mix.fit(self, kind, a, b)
        if kind.size != 4:
            raise TypeError(f"mix.quaternion needs (w, x, y, z), not {brief(a)}")
        normalized(kind.unpack(a))
        return kind if kind.role == "quaternion" else kind.variant("quaternion")

    def blend(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        # Lane by lane, since a skeleton does this three times for each joint in a frame.
        w, x, y, z = a
        p, q, r, s = b
        length = _length(w, x, y, z)
        w, x, y, z = w / length, x / length, y / length, z / length
        # The end is `along` times the start, plus a part at right angles to it.
        length = _length(p, q, r, s)
        along = (w * p + x * q + y * r + z * s) / length
        p, q = p / length - along * w, q / length - along * x
        r, s = r / length - along * y, s / length - along * z
        across = math.sqrt(p * p + q * q + r * r + s * s)
        if across == 0.0:
            return (w, x, y, z)
        angle = math.atan2(across, abs(along)) * weight
        kept, gained = math.cos(angle), math.sin(angle) / (-across if along < 0.0 else across)
        w, x = kept * w + gained * p, kept * x + gained * q
        return (w, x, kept * y + gained * r, kept * z + gained * s)


def _length(w: float, x: float, y: float, z: float) -> float:
    square = w * w + x * x + y * y + z * z
    if 1e-300 < square < 1e300:
        return math.sqrt(square)
    length = math.hypot(math.hypot(w, x), math.hypot(y, z))  # Slower, but it cannot overflow.
    if length == 0.0:
        raise ValueError("a quaternion of all zeros is no rotation; (1, 0, 0, 0) is the identity")
    return length


def normalized(q: Quaternion) -> Quaternion:
    w, x, y, z = q
    length = _length(w, x, y, z)
    return (w / length, x / length, y / length, z / length)


def inverse(q: Quaternion) -> Quaternion:
    return (q[0], -q[1], -q[2], -q[3])


def multiply(p: Quaternion, q: Quaternion) -> Quaternion:
    a, b, c, d = p
    w, x, y, z = q
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def fraction_of(rotation: Quaternion, weight: float) -> Quaternion:
    """`weight` times a unit rotation, taken the shorter way round."""
    w, x, y, z = rotation
    sine = math.sqrt(x * x + y * y + z * z)
    if sine == 0.0:
        return (1.0, 0.0, 0.0, 0.0)
    angle = math.atan2(sine, abs(w)) * weight
    scale = math.sin(angle) / (-sine if w < 0.0 else sine)
    return (math.cos(angle), x * scale, y * scale, z * scale)
