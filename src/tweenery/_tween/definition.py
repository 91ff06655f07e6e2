"""A tween written down once, to be played on many targets."""

from __future__ import annotations

import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NoReturn, Unpack

from tweenery._checks import seconds
from tweenery._errors import brief
from tweenery._kernel.options import NO_OPTIONS, PLACES, TWEEN, parse
from tweenery._kernel.typed_options import Options
from tweenery._lazy import saving
from tweenery._tween.calls import make_by, make_from, make_to
from tweenery._tween.per_property import PerProperty, mapping_of
from tweenery._tween.recipe import own_copy
from tweenery._tween.tween import Tween

_RESHAPING = frozenset({"to", "by", "start"})
_FROZEN = _RESHAPING | {"mix", "factor", "delta", "bounds", "ease"}


def _frozen(given: Any) -> Any:
    if isinstance(given, Mapping):
        return MappingProxyType({key: _frozen(each) for key, each in given.items()})
    return own_copy(given)


def _read_only(given: Any) -> Any:
    """A copy through which the Definition cannot be changed."""
    if isinstance(given, Mapping):
        return MappingProxyType({key: _read_only(each) for key, each in given.items()})
    return tuple([_read_only(each) for each in given]) if type(given) is list else own_copy(given)


def _check_finite(what: str, given: Any) -> None:
    """All else about a value depends on the target, and is checked by `play`."""
    if isinstance(given, (tuple, list)):
        for each in given:
            _check_finite(what, each)
    elif isinstance(given, float) and not math.isfinite(given):
        raise ValueError(f"{what} must be made of finite numbers, not {given}")


class Definition:
    """An immutable description of a tween. Its playbacks share no state.

    Args:
        to: End values. With `start` alone, it plays as `from_`.
        duration: The seconds of one leg.
        by: Offsets, for other properties than those in `to`.
    """

    def __init__(
        self,
        to: Mapping[Any, Any] | None = None,
        duration: float | None = None,
        *,
        by: Mapping[Any, Any] | None = None,
        **options: Unpack[Options],
    ) -> None:
        given: dict[str, Any] = {"to": to, "duration": duration, "by": by, **options}
        arguments = {name: each for name, each in given.items() if each is not None}
        for name in arguments.keys() & _RESHAPING:
            mapping_of(name, arguments[name])
        for name in arguments.keys() & _FROZEN:
            arguments[name] = _frozen(arguments[name])
        rest = {name: arguments.get(name) for name in options}
        ends, offsets = dict(arguments.get("to", ())), dict(arguments.get("by", ()))
        starts = {} if ends or offsets else dict(rest.pop("start", None) or ())
        if not (ends or offsets or starts):
            raise ValueError("a Definition needs properties in to=, by= or start=")
        for path in ends.keys() & offsets.keys():
            raise ValueError(f"{brief(path)} is in both to= and by=; give it one of them")
        settings = parse(rest, TWEEN, "Definition()", NO_OPTIONS)
        per_property = PerProperty(settings.others or {}, {**ends, **offsets, **starts})
        per_property.check_adjusted(ends or starts, offsets)
        for name in ("to", "by", "start"):
            for path, each in arguments.get(name, {}).items():
                _check_finite(f"{name}[{brief(path)}]", each)
        if settings.speed and duration is not None:
            raise TypeError("speed stands in for a duration; give one of them")
        self._duration = None if duration is None else seconds("duration", duration)
        self._arguments = arguments
        self._settings = settings
        self._places = {name: rest[name] for name in rest.keys() & PLACES}
        self._ends, self._offsets, self._starts = ends, offsets, starts

    def play(self, target: Any, **overrides: Any) -> Tween:
        """Starts a tween on `target`. `overrides` are as for `replace`, for this one only."""
        if not overrides:
            return self._play(target, self._duration, self._places, self._settings)
        for name, other in (("speed", "duration"), ("duration", "speed")):
            if overrides.get(name) is not None and other in self._arguments:
                overrides.setdefault(other, None)
        for name, value in overrides.items():
            if value is None or name in _RESHAPING:
                return self.replace(**overrides).play(target)
        duration = overrides.pop("duration", self._duration)
        settings = parse(overrides, TWEEN, "Definition.play()", self._settings)
        return self._play(target, duration, {**self._places, **overrides}, settings)

    def _play(self, target: Any, duration: Any, places: dict[str, Any], settings: Any) -> Tween:
        if self._offsets:
            return make_by(target, self._offsets, self._ends, duration, places, settings)
        if self._ends:
            return make_to(target, self._ends, duration, places, settings)
        return make_from(target, self._starts, duration, places, settings)

    def replace(self, **changes: Any) -> Definition:
        """A copy with other arguments. None takes one away."""
        return Definition(**{**self._arguments, **changes})

    def __getattr__(self, name: str) -> Any:
        """Each argument can be read back. One that was not given is None."""
        if name in TWEEN or name in ("to", "by", "duration"):
            given = self._arguments.get(name)
            return _read_only(given) if isinstance(given, Mapping) else given
        raise AttributeError(f"Definition has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_"):
            _refuse_change(name)
        object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        _refuse_change(name)

    def __reduce__(self) -> Any:
        return saving("values").reduce_definition(self)

    def __copy__(self) -> Definition:
        return self

    def __repr__(self) -> str:
        shown = [
            f"{name}={brief(dict(each) if isinstance(each, Mapping) else each)}"
            for name, each in self._arguments.items()
        ]
        return f"Definition({', '.join(shown)})"


def _refuse_change(name: str) -> NoReturn:
    raise AttributeError(f"a Definition is immutable; use definition.replace({name}=...)")
