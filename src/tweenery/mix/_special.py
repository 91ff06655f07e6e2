"""The interpolators that are more than a straight blend."""

from __future__ import annotations

import math
from typing import Any

from tweenery._errors import brief
from tweenery.mix._base import Mix, lerp
from tweenery.registry._colors import text_color_kind
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import OPAQUE, Form, ValueType, is_number

Quaternion = tuple[float, float, float, float]
Triple = tuple[float, float, float]

# Texts that `_is_simple` has passed, since a frame must not scan them again.
_simple: set[str] = set()


class Integer(Mix):
    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        return Mix.fit(self, kind, a, b).variant(integer=True)


class Angle(Mix):
    def __init__(self, name: str, turn: float) -> None:
        Mix.__init__(self, name)
        self.turn = turn

    def blend_lane(self, a: float, b: float, weight: float) -> float:
        return lerp(a, a + math.remainder(b - a, self.turn), weight)


class Stairs(Mix):
    """A straight blend that lands on each step of `steps()`, though 22 * (15 / 22) is not 15."""

    def __init__(self, jumps: float) -> None:
        Mix.__init__(self, "number")
        self.jumps = jumps

    def blend_lane(self, a: float, b: float, weight: float) -> float:
        return stair(a, b, weight, self.jumps)


def stair(a: float, b: float, weight: float, jumps: float) -> float:
    """`lerp` for a curve with so many `jumps`. It multiplies before it divides."""
    done = math.floor(weight * jumps + 0.5)
    rise = (b - a) * done
    if math.fabs(weight * jumps - done) < 1e-9 and math.isfinite(rise):
        return a + rise / jumps
    return lerp(a, b, weight)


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


class Typewriter(Mix):
    """Deletes back to the start that both texts share, then types the rest."""

    def __init__(self, name: str) -> None:
        Mix.__init__(self, name)
        self._planner: Any = None

    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        for end in (a, b):
            if not isinstance(end, str):
                raise TypeError(f"mix.text blends strings, not {type(end).__name__} {brief(end)}")
        if kind is None or kind.markup is None:
            kind = OPAQUE
        elif kind.parse is not None:  # The host refuses broken markup now, and not in a frame.
            kind.parse(a)
            kind.parse(b)
        if not (_is_simple(a) and _is_simple(b)):
            self._plan(kind, a, b)  # Likewise, a library is imported now.
        return kind

    def _plan(self, kind: ValueType, a: str, b: str) -> Any:
        if self._planner is None:
            from tweenery.mix._typing import plan

            self._planner = plan
        return self._planner(kind.markup, a, b)

    def strokes(self, kind: ValueType, a: str, b: str) -> int:
        """How many graphemes it deletes and types on the way from `a` to `b`."""
        return int(self._plan(kind, a, b)[0])

    def blend(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        if weight <= 0.0 or weight >= 1.0:
            return a if weight <= 0.0 else b
        if not ((a in _simple or _is_simple(a)) and (b in _simple or _is_simple(b))):
            total, deletions, shared, old, new = self._plan(kind, a, b)
            strokes = int(total * weight + 0.5)
            if strokes < deletions or not strokes:
                return old.first(shared + deletions - strokes)
            return new.first(shared + strokes - deletions)
        shared = 0
        most = min(len(a), len(b))
        while shared < most and a[shared] == b[shared]:
            shared += 1
        deletions = len(a) - shared
        strokes = int((deletions + len(b) - shared) * weight + 0.5)
        return a[: len(a) - strokes] if strokes < deletions else b[: shared + strokes - deletions]


def _is_simple(text: str) -> bool:
    """Whether each character is a grapheme, and no host would see markup in it."""
    if not text.isascii() or any([sign in text for sign in "[<&$\r"]):
        return False
    if len(_simple) >= 4096:
        _simple.clear()
    _simple.add(text)
    return True
