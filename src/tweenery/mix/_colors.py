"""Interpolators of colours: channel by channel, and in Oklab."""

from __future__ import annotations

import math
from typing import Any

from tweenery._errors import brief
from tweenery.mix._base import Mix, lerp
from tweenery.registry._colors import text_color_kind
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import Form, ValueType, is_number

Triple = tuple[float, float, float]


class Color(Mix):
    def between(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        if weight != 1.0 and weight != 0.0:
            return self.blend(kind, a, b, weight)
        end, other = (b, a) if weight else (a, b)
        if kind.size == 4 and _has_no_hue(end[3]):
            hue = end if _has_no_hue(other[3]) else other
            return hue[0], hue[1], hue[2], 0.0
        return end

    def blend(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        if kind.size == 3:
            x, y = lerp(a[0], b[0], weight), lerp(a[1], b[1], weight)
            return x, y, lerp(a[2], b[2], weight)
        if kind.size != 4:
            return Mix.blend(self, kind, a, b, weight)
        low, high = a[3], b[3]
        share = weight if low == high else _hue_weight(kind, low, high, weight)
        x, y = lerp(a[0], b[0], share), lerp(a[1], b[1], share)
        return x, y, lerp(a[2], b[2], share), lerp(low, high, weight)

    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        if (kind is None or kind.opaque) and isinstance(a, str):
            return text_color_kind(a, b)
        kind = Mix.fit(self, kind, a, b)
        if kind.role == "color":
            return kind
        if kind.scalar and self.name == "color":
            return _channel_kind(kind, a, b)
        if kind.size not in (3, 4):
            raise TypeError(f"mix.{self.name} needs 3 or 4 channels, not {brief(a)}")
        start = kind.unpack(a)
        other = kind_of(b)
        if other is not None and not other.scalar and other.role != "color":
            end = other.unpack(b)
        else:  # Text and colour objects have no range to offer, so the property decides.
            end = start if float in map(type, start) else (255,)
        if max(start + end) <= 1:
            return kind.variant("color", None, 0, 1)
        return kind.variant("color", tuple([type(lane) is int for lane in start]), 0, 255)


def _channel_kind(kind: ValueType, a: Any, b: Any) -> ValueType:
    """For one channel, such as "tint.a"."""
    if kind.high[0] <= 0xFFFF:
        return kind
    greatest = max(a, b) if is_number(b) else a
    if greatest > 255:
        raise ValueError(
            f"one number is one channel, up to 255, and {brief(greatest)} looks like a packed"
            " colour; animate a Property that unpacks it to (r, g, b), or hold '#rrggbb'"
        )
    if is_number(b) and greatest <= 1:
        return kind.variant(None, None, 0, 1)
    return kind.variant(None, kind.integer[0] or type(a) is int, 0, 255)


def _has_no_hue(alpha: float) -> bool:
    """Whether it is `NO_HUE`."""
    return alpha == 0.0 and math.copysign(1.0, alpha) < 0.0


def _hue_weight(kind: ValueType, low: float, high: float, weight: float) -> float:
    """The weight for red, green and blue, between ends whose alphas differ."""
    if kind.css:
        # Premultiplying, blending and dividing again comes to this.
        alpha = low + (high - low) * weight
        if alpha > 0.0:
            return high * weight / alpha
        return 1.0 if high > low else 0.0
    if low == 0.0 and _has_no_hue(low):
        return 1.0
    return 0.0 if high == 0.0 and _has_no_hue(high) else weight


class Oklab(Color):
    """Blends in Björn Ottosson's Oklab, whose matrices these are.

    Lab is a linear map of the cone responses' cube roots, so blending those is the same.
    """

    def blend(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        if len(a) == 6:  # A light and a dark colour.
            light = self.blend(kind, a[:3], b[:3], weight)
            return light + self.blend(kind, a[3:], b[3:], weight)
        top = kind.high[0]
        share = weight
        if kind.size == 4 and a[3] != b[3]:
            share = _hue_weight(kind, a[3], b[3], weight)
        l0, m0, s0 = _cone_roots(a[0] / top, a[1] / top, a[2] / top)
        l1, m1, s1 = _cone_roots(b[0] / top, b[1] / top, b[2] / top)
        long = math.pow(lerp(l0, l1, share), 3.0)
        medium = math.pow(lerp(m0, m1, share), 3.0)
        short = math.pow(lerp(s0, s1, share), 3.0)
        rgb = (
            top * _to_srgb(4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short),
            top * _to_srgb(-1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short),
            top * _to_srgb(-0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short),
        )
        return rgb if len(a) == 3 else (*rgb, lerp(a[3], b[3], weight))


def _cone_roots(red: float, green: float, blue: float) -> Triple:
    red, green, blue = _to_linear(red), _to_linear(green), _to_linear(blue)
    return (
        math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue),
        math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue),
        math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue),
    )


def _to_linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else math.pow((channel + 0.055) / 1.055, 2.4)


def _to_srgb(light: float) -> float:
    return light * 12.92 if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055
