"""Shakes and punches: offsets that swing from side to side and leave nothing behind."""

from __future__ import annotations

import math
from binascii import crc32
from collections.abc import Mapping
from typing import Any, Unpack

from tweenery._errors import brief
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._kernel.runtime import Runtime
from tweenery._kernel.schedule import Clock
from tweenery._kernel.states import BEFORE, YOYO
from tweenery._motion.shape_options import PUNCH_NAMES, SHAKE_NAMES, WOBBLE, WobbleOptions
from tweenery._tween.calls import make_shaped, properties
from tweenery._tween.recipe import CURRENT
from tweenery._tween.roles import WOBBLES
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Tween
from tweenery.ease._checks import number, whole
from tweenery.registry._values import Form, is_number, plain_number

_CHANGEABLE = (WOBBLE - {"mix"}) | {"duration"}
_MOST_COUNTS = 256
_WORD = 0xFFFFFFFF
_FIRST_FACTOR = 0x85EBCA6B
_SECOND_FACTOR = 0xC2B2AE35
_MOST_SWINGS = 1e9


def _scramble(word: int) -> int:
    """Spreads each of 32 bits over all of them, with MurmurHash3's final constants."""
    word = ((word ^ word >> 16) * _FIRST_FACTOR) & _WORD
    word = ((word ^ word >> 13) * _SECOND_FACTOR) & _WORD
    return word ^ word >> 16


class Swinger:
    """One lane. It glides from peak to peak, and keeps the two that it is between."""

    def _init_swinger(self, amplitude: float, stream: int) -> None:
        self.amplitude = amplitude
        self.stream = stream
        # Lanes that swung in step would shake along a diagonal.
        self.pace = 0.8 + 0.4 * math.fmod(0.5 + 0.6180339887 * stream, 1.0)
        # Adding this and taking it away rounds an offset to 36 bits. Sums of such offsets
        # are exact, and so a game's own `x += 2` on top of them is recovered exactly.
        self.rounder = 65536.0 * amplitude
        self.swings = self.swing = self.leg = -1
        self.origin = self.goal = 0.0


class Wobble(Shape):
    """A punch, or with a frequency, a shake. Each stroke goes from one peak to the next."""

    def __init__(self, frequency: float, swings: int, decay: float, seed: Any) -> None:
        self.frequency = frequency
        self.swings = swings
        self.decay = decay
        # None for the engine's next, which spares the game's own random numbers.
        self.given_seed = seed
        self.seed = 0
        self.swingers: list[Swinger] = []

    def fit(self, track: Track, value: Any, start: Any, end: Any) -> None:
        track.fit(value, start, value if isinstance(value, str) else end)

    def settled(self, track: Track, current: Form) -> Shape:
        wobble = Wobble(self.frequency, self.swings, self.decay, self.given_seed)
        if self.swingers:
            wobble.seed = self.seed
        else:
            wobble.take_seed(track.handle)
        stream = _lanes_before(track)
        for amplitude in _amplitudes(track, current):
            swinger = Swinger.__new__(Swinger)
            swinger._init_swinger(amplitude, stream + len(wobble.swingers))
            wobble.swingers.append(swinger)
        return wobble

    def take_seed(self, handle: Handle) -> None:
        seed = _next_seed(handle) if self.given_seed is None else self.given_seed
        self.seed = _scramble(seed % _WORD)
        for swinger in self.swingers:
            swinger.swings = -1

    def sample(self, track: Track, position: float, weight: float) -> Form:
        if track.handle._leg:
            weight -= track.laps()
        if track.accessor.kind.scalar:
            return self._offset_of(track, self.swingers[0], weight)
        return self._offsets(track, weight)

    def _offsets(self, track: Track, weight: float) -> Form:
        space, swingers = track.accessor.space, self.swingers
        if len(swingers) == 2:  # The commonest vector is spared the list.
            x = self._offset_of(track, swingers[0], weight)
            return x, self._offset_of(track, swingers[1], weight)
        lanes = []
        for swinger in swingers:
            lanes.append(self._offset_of(track, swinger, weight))
        return tuple(lanes) if space.has_lanes else space.moved(space.zero, lanes, 1.0)

    def _offset_of(self, track: Track, swinger: Swinger, weight: float) -> float:
        if weight <= 0.0 or weight >= 1.0 or swinger.amplitude == 0.0:
            return 0.0
        handle = track.handle
        swings = self.swings
        if self.frequency > 0.0:
            strokes = 2.0 * self.frequency * handle._timing.duration * swinger.pace
            swings = 2 if strokes < 2.0 else int(min(strokes, _MOST_SWINGS))
        # How much of the first stroke it skips, to start at full speed. Every other lane of
        # a shake skips none, which puts it a quarter of a cycle behind its neighbour.
        lead = 0.0 if self.frequency > 0.0 and swinger.stream & 1 else 0.5
        place = weight * (swings + 1.0 - lead) + lead
        swing = int(place)
        leg = handle._leg >> 1 if handle._timing.loop_type == YOYO else handle._leg
        if swing != swinger.swing or swings != swinger.swings or leg != swinger.leg:
            is_next = swing == swinger.swing + 1 and swings == swinger.swings and leg == swinger.leg
            swinger.swing, swinger.swings, swinger.leg = swing, swings, leg
            swinger.origin = swinger.goal if is_next else self._peak(swinger, swing - 1)
            swinger.goal = self._peak(swinger, swing)
        part = place - swing
        glide = part * part * (3.0 - 2.0 * part)
        if swing == 0 and lead:
            glide = 2.0 * glide - 1.0
        offset = swinger.origin + (swinger.goal - swinger.origin) * glide
        return offset + swinger.rounder - swinger.rounder

    def _peak(self, swinger: Swinger, index: int) -> float:
        if index < 0 or index >= swinger.swings:
            return 0.0
        left = swinger.swings - index
        share = left / float(swinger.swings)
        height = swinger.amplitude * (share if self.decay == 1.0 else math.pow(share, self.decay))
        if self.frequency > 0.0:
            key = _scramble(self.seed ^ _scramble((swinger.leg * 257 + swinger.stream + 1) & _WORD))
            height *= 0.25 + 0.75 * _scramble((key + index + 1) & _WORD) / 4294967295.0
            index += key & 1
        return -height if index & 1 else height


def _amplitudes(track: Track, current: Form) -> list[float]:
    recipe, kind, space = track.given(), track.accessor.kind, track.accessor.space
    given = recipe.end
    turns = not space.has_lanes and not kind.opaque
    if turns and (is_number(given) or _has_three(given)):
        track.end = space.zero
        angles = (given,) * 3 if is_number(given) else given
        return [math.radians(plain_number(angle)) for angle in angles]
    if is_number(given) and not kind.scalar and not kind.opaque:
        # One number moves a rect without resizing it, and leaves an alpha alone.
        count = 2 if kind.role == "rect" else kind.required
        recipe.end = (given,) * count + (0,) * (kind.size - count)
    track.settle_line(current)
    return space.for_offsets().difference(space.zero, track.end)


def _lanes_before(track: Track) -> int:
    """Each lane of a tween has noise of its own."""
    handle: Any = track.handle
    tween: Tween = handle
    lanes = 0
    other = tween._track
    while other is not None and other is not track:
        lanes += 4 if other.accessor.kind is None else len(other.accessor.space.still())
        other = other.next
    return lanes


def _has_three(given: Any) -> bool:
    return hasattr(given, "__len__") and not isinstance(given, str) and len(given) == 3


class Shake(Tween):
    """Made by `shake`."""

    __slots__ = ()

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _rehouse(self, runtime: Runtime, clock: Clock) -> None:
        """A step is made before it joins its engine and group, whose seeds a restore takes back."""
        has_moved = runtime is not self._runtime or clock.group is not self._clock.group
        Tween._rehouse(self, runtime, clock)
        if has_moved and self._phase == BEFORE:
            for track in self._tracks():
                shape: Any = track.shape
                wobble: Wobble = shape
                if wobble.swingers:
                    wobble.take_seed(self)

    def _show(self, elapsed: float) -> None:
        # Other tweens may stop where they are under reduced motion, but this must not.
        if self._is_reduced():
            self._show_weight(0.0, 0.0)
        else:
            Tween._show(self, elapsed)


class Punch(Shake):
    """Made by `punch`."""

    __slots__ = ()


def _start(
    tween: Tween,
    target: Any,
    amplitudes: Any,
    duration: Any,
    shape: Wobble,
    options: Any,
    settings: Any,
) -> Tween:
    given = properties("amplitudes", amplitudes)
    shapes: dict[Any, Any] = {path: (shape, CURRENT, given[path]) for path in given}
    return make_shaped(tween, target, shapes, WOBBLES, duration, options, settings)


def _next_seed(handle: Handle) -> int:
    """Each group counts its own shakes, so that a restore of that group can take them back."""
    group, counts = handle._clock.group, handle._runtime.shakes
    name = "" if group is None else group.name
    count: int = counts.pop(name, 0) + 1
    counts[name] = count
    if len(counts) > _MOST_COUNTS:
        del counts[next(iter(counts))]
    offset: int = crc32(name.encode(errors="replace"))
    return count + offset


def seed_of(given: Any) -> int | None:
    if given is not None and not hasattr(given, "__index__"):
        raise TypeError(f"seed must be a whole number, not {brief(given)}")
    return None if given is None else int(given)


def shake(
    target: Any,
    amplitudes: Mapping[Any, Any] = {},
    duration: float | None = None,
    *,
    frequency: float = 12.0,
    decay: float = 1.0,
    seed: int | None = None,
    **options: Unpack[WobbleOptions],
) -> Tween:
    """Shakes properties with smooth noise, on top of whatever else moves them.

    Args:
        amplitudes: The farthest that each property may stray. One number serves all lanes
            of a vector. A quaternion takes a rotation, or degrees about its x, y and z axes.
        frequency: About how many times a second it goes to and fro.
        decay: How it dies away: 0 is not until the end, 1 is evenly, and 2 is sooner.
        seed: The same seed gives the same shake. Without one, each shake is different.
    """
    given: Any = options
    settings = parse(given, SHAKE_NAMES, "shake()", NO_OPTIONS)
    rate = number(frequency, "frequency", 0.001, 1e6)
    shape = Wobble(rate, 0, number(decay, "decay", 0, 100), seed_of(seed))
    return _start(Shake.__new__(Shake), target, amplitudes, duration, shape, given, settings)


def punch(
    target: Any,
    amplitudes: Mapping[Any, Any] = {},
    duration: float | None = None,
    *,
    swings: int = 3,
    decay: float = 2.0,
    **options: Unpack[WobbleOptions],
) -> Tween:
    """Knocks properties out by `amplitudes` and lets them swing back to rest.

    Args:
        amplitudes: The offset at the first peak, given as for `shake`.
        swings: The number of peaks. 1 goes out and back, and never to the other side.
        decay: How the peaks shrink: 0 is not at all, 1 is evenly, and 2 is sooner.
    """
    given: Any = options
    settings = parse(given, PUNCH_NAMES, "punch()", NO_OPTIONS)
    shape = Wobble(0.0, whole(swings, "swings"), number(decay, "decay", 0, 100), 0)
    return _start(Punch.__new__(Punch), target, amplitudes, duration, shape, given, settings)
