"""Keyframes: a property passes through several values, with an ease for each segment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack

from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._motion.keyframe_input import curves_for, read_keys
from tweenery._motion.keys import Keys, blended
from tweenery._motion.shape_options import KEYFRAMES, KeyframeOptions
from tweenery._tween.calls import make_shaped, properties
from tweenery._tween.recipe import CURRENT
from tweenery._tween.roles import SETS
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Tween
from tweenery.ease._curve import Curve
from tweenery.registry._values import Form

_CHANGEABLE = (KEYFRAMES - {"mix"}) | {"duration"}


class Keyed(Shape):
    def __init__(self, keys: Keys, forms: list[Form]) -> None:
        self.keys = keys
        # Once it is settled. CURRENT among them stands for the track's home.
        self.forms = forms
        # The segment that was last sampled, which is mostly the next too.
        self._curve: Curve | None = None
        self._index: int = 0
        self._begin: float = 0.0
        self._finish: float = 0.0

    def with_curves(self, curves: list[Curve]) -> Keyed:
        return Keyed(Keys(self.keys.times, self.keys.values, curves), self.forms)

    def fit(self, track: Track, value: Any, start: Any, end: Any) -> None:
        track.accessor = self.keys.fitted(track.unfitted(value), track.given().mix, value)

    def settled(self, track: Track, current: Form) -> Shape:
        track.accessor, forms = self.keys.forms_for(track.accessor, current)
        first, last = forms[0], forms[len(forms) - 1]
        track.start = current if first is CURRENT else first
        track.end = current if last is CURRENT else last
        return Keyed(self.keys, forms)

    def ends_home(self) -> bool:
        return self.keys.values[len(self.keys.values) - 1] is CURRENT

    def given(self, end: Any) -> Any:
        return self.keys.values

    def sample(self, track: Track, position: float, weight: float) -> Form:
        laps = track.laps() if track.handle._leg else 0
        part, index = self._part_at(weight - laps), self._index
        form = self.forms[index] if index else track.origin()
        form = track.home if form is CURRENT else form
        if part:
            end = self.forms[index + 1]
            form = blended(track.accessor, form, track.home if end is CURRENT else end, part)
        return track.accessor.space.lapped(form, track.start, track.end, laps) if laps else form

    def _part_at(self, time: float) -> float:
        """As `Keys.part_at`, for the key that it finds."""
        if self._begin < time < self._finish and self._curve is not None:
            return self._curve.at((time - self._begin) / (self._finish - self._begin))
        return self._find(time)

    def _find(self, time: float) -> float:
        keys = self.keys
        self._index = index = keys.index_at(time)
        self._curve = None
        if keys.curves is not None and index < len(keys.curves):
            self._begin, self._finish = keys.times[index], keys.times[index + 1]
            self._curve = keys.curves[index]
        return keys.part_at(index, time)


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
        counts = {
            track.accessor.path: len(_keys_of(track).keys.times) - 1 for track in self._tracks()
        }
        curves = curves_for(ease, counts)
        Tween._set(self, options)
        self._settings.keep_other("ease", ease)
        for track in self._tracks():
            track.shape = _keys_of(track).with_curves(curves[track.accessor.path])


def _keys_of(track: Track) -> Keyed:
    shape: Any = track.shape
    keys: Keyed = shape
    return keys


def keyframes(
    target: Any,
    keys: Mapping[Any, Any] = {},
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
        shapes[path] = (Keyed(Keys(fractions, values, curves[path]), []), values[0], values[-1])
    return make_shaped(
        Keyframes.__new__(Keyframes), target, shapes, SETS, duration, given, settings
    )
