"""Keyframes: a property passes through several values, with an ease for each segment."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any, Unpack

from tweenery._access.accessor import Accessor
from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._motion.keyframe_input import curves_for, read_keys
from tweenery._motion.shape_options import KEYFRAMES, KeyframeOptions
from tweenery._tween.calls import make_shaped, properties
from tweenery._tween.recipe import CURRENT
from tweenery._tween.track import SETS, Shape, Track
from tweenery._tween.tween import Tween
from tweenery.ease._curve import Curve
from tweenery.mix._base import whole_form
from tweenery.registry._given import given_form
from tweenery.registry._values import Form

_CHANGEABLE = (KEYFRAMES - {"mix"}) | {"duration"}


class Keys(Shape):
    def __init__(self, fractions: list[float], values: list[Any], curves: list[Curve]) -> None:
        self.fractions = fractions
        self.values = values
        self.curves = curves
        # Once it is settled. CURRENT among them stands for the track's home.
        self.forms: list[Form] = []
        # The segment that was sampled last, which is most often the next one too.
        self._index = 0
        self._begin = self._finish = 0.0

    def with_curves(self, curves: list[Curve]) -> Keys:
        keys = Keys(self.fractions, self.values, curves)
        keys.forms = self.forms
        return keys

    def fit(self, track: Track, value: Any, start: Any, end: Any) -> None:
        # Any one value may show that a colour has an alpha, or runs to 255.
        widest: Accessor | None = None
        for given in self.values:
            track.fit(value, start, value if given is CURRENT else given)
            kind = track.accessor.kind
            if widest is None or (kind.size, kind.high) > (widest.kind.size, widest.kind.high):
                widest = track.accessor
        track.accessor = widest or track.accessor

    def settled(self, track: Track, current: Form) -> Shape:
        accessor = track.accessor
        kind = accessor.kind
        keys = Keys(self.fractions, self.values, self.curves)
        form = current
        used = 0
        for given in self.values:
            form = current if given is CURRENT else whole_form(kind, given, form)
            keys.forms.append(CURRENT if given is CURRENT and keys.forms else form)
            if given is not CURRENT and not kind.scalar and not kind.opaque:
                used = max(used, len(given_form(kind, given, current)))
        # The lanes that no keyframe names, such as an alpha, are left to other writers.
        track.accessor = accessor.variant(accessor.mix, kind, used if 0 < used < kind.size else -1)
        track.start, track.end = keys.forms[0], form
        return keys

    def ends_home(self) -> bool:
        return self.values[len(self.values) - 1] is CURRENT

    def given(self, end: Any) -> Any:
        return self.values

    def sample(self, track: Track, position: float, weight: float) -> Form:
        accessor, laps = track.accessor, track.laps()
        fraction = weight - laps
        if not self._begin <= fraction < self._finish:
            self._index = bisect_right(self.fractions, fraction, 1, len(self.fractions) - 1) - 1
            self._begin, self._finish = self.fractions[self._index], self.fractions[self._index + 1]
        index = self._index
        if fraction >= self._finish:
            part = 1.0
        elif fraction < self._begin or fraction == 0.0:
            part = 0.0
        else:
            curve = self.curves[index]
            part = curve.at((fraction - self._begin) / (self._finish - self._begin))
        start, end = self.forms[index] if index else track.origin(), self.forms[index + 1]
        start, end = (
            track.home if start is CURRENT else start,
            track.home if end is CURRENT else end,
        )
        form = accessor.mix.between(accessor.kind, start, end, part)
        return accessor.space.lapped(form, track.start, track.end, laps) if laps else form


class Keyframes(Tween):
    """Made by `keyframes`. Its `ease` is that of the segments, as at the call."""

    __slots__ = ()

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _given_ease(self) -> Any:
        return self._settings.other("ease", self._ease)

    def _set(self, options: dict[str, Any]) -> None:
        ease = options.pop("ease", None)
        if ease is None or self._track is None:
            Tween._set(self, options)
            return
        counts = {track.accessor.path: len(_keys_of(track).curves) for track in self._tracks()}
        curves = curves_for(ease, counts)
        Tween._set(self, options)
        self._settings.keep_other("ease", ease)
        for track in self._tracks():
            track.shape = _keys_of(track).with_curves(curves[track.accessor.path])


def _keys_of(track: Track) -> Keys:
    shape: Any = track.shape
    keys: Keys = shape
    return keys


def keyframes(
    target: Any,
    keys: Mapping[Any, Any],
    duration: float | None = None,
    **options: Unpack[KeyframeOptions],
) -> Tween:
    """Moves each property through several values.

    Args:
        keys: For each property, a list of evenly spaced values, or `{fraction: value}` with
            fractions from 0 to 1. Without a 0 it starts from `CURRENT`, and without
            a 1 it holds its last value.
        options: Here `ease` is one ease for every segment, a list with one for each, or a
            mapping of property to either. It is linear by default.
    """
    given: Any = options
    ease = given.pop("ease", None)
    settings = parse(given, KEYFRAMES, "keyframes()", NO_OPTIONS)
    if ease is not None:
        settings = settings.copy()
        settings.keep_other("ease", ease)
    rows = {path: read_keys(path, row) for path, row in properties("keys", keys).items()}
    curves = curves_for(ease, {path: len(rows[path][0]) - 1 for path in rows})
    shapes: dict[Any, Any] = {}
    for path, (fractions, values) in rows.items():
        shapes[path] = (Keys(fractions, values, curves[path]), values[0], values[-1])
    return make_shaped(
        Keyframes.__new__(Keyframes), target, shapes, SETS, duration, given, settings
    )
