"""The options that say something about each property, such as `start` and `mix`."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from tweenery._checks import finite, seconds
from tweenery._errors import brief, suggest
from tweenery._tween.recipe import CURRENT, Recipe
from tweenery.mix._base import Mix, as_mix

_ADJUSTABLE = ("start", "to", "by", "duration", "delay")
PER_PROPERTY = frozenset({"start", "mix", "factor", "delta", "eases", "bounds"})


def mapping_of(name: str, given: Any) -> dict[Any, Any]:
    if type(given) is not dict and not isinstance(given, Mapping):
        raise TypeError(
            f"{name} must be a mapping of property to value, such as {{'x': 10}},"
            f" not {type(given).__name__} {brief(given)}"
        )
    return dict(given)


def check_names(option: str, given: Collection[Any], known: Collection[Any]) -> None:
    for name in given:
        if name not in known:
            hint = suggest(name, [each for each in known if isinstance(each, str)])
            raise ValueError(
                f"{option} names {brief(name)}, which is not among {brief(list(known))}{hint}"
            )


def by_path(option: str, given: Any, paths: Collection[Any]) -> dict[Any, Any]:
    """An option that is one value for all properties, or a mapping of property to value."""
    if not isinstance(given, Mapping):
        return dict.fromkeys(paths, given)
    check_names(option, given, paths)
    return dict(given)


class PerProperty:
    """Checks these options against the properties of one call, and deals them out."""

    def __init__(self, options: dict[str, Any], paths: Collection[Any]) -> None:
        start = options.get("start")
        self.start = {} if start is None else mapping_of("start", start)
        check_names("start", self.start, paths)
        mix = options.get("mix")
        self.mixes = {} if mix is None else mixes_of(mix, paths)
        self.factor = _adjustments("factor", options.get("factor"), paths)
        self.delta = _adjustments("delta", options.get("delta"), paths)
        self.eases = by_path("ease", options.get("eases", {}), paths)
        self.bounds = by_path("bounds", options.get("bounds", {}), paths)
        self.adjusts = bool(self.factor or self.delta)

    def check_adjusted(self, ends: Collection[Any], offsets: Collection[Any]) -> None:
        """Refuses a factor or a delta that has nothing to adjust."""
        if not self.adjusts:
            return
        for option, given in (("factor", self.factor), ("delta", self.delta)):
            for name, paths, other in (("to", ends, "by"), ("by", offsets, "to")):
                if name in given and not paths:
                    missing = "end value" if name == "to" else "offset"
                    raise ValueError(
                        f"{option} names {name!r}, but this tween has no {missing}; use {other!r}"
                    )
                if isinstance(given.get(name), Mapping):
                    check_names(f"{option}[{name!r}]", given[name], paths)

    def recipe(self, path: Any, start: Any, end: Any, end_name: str) -> Recipe:
        recipe = Recipe(self.start.get(path, start), end, self.mixes.get(path))
        recipe.ease, recipe.bounds = self.eases.get(path), self.bounds.get(path)
        if self.adjusts:
            recipe.start_adjustment = self._adjustment("start", path)
            recipe.end_adjustment = self._adjustment(end_name, path)
        return recipe

    def is_pinned(self, path: Any) -> bool:
        return self.start.get(path, CURRENT) is not CURRENT or bool(self._adjustment("start", path))

    def time(self, name: str, value: float) -> float:
        if name not in self.factor and name not in self.delta:
            return value
        factor = finite(f"the factor of {name}", self.factor.get(name, 1.0))
        delta = finite(f"the delta of {name}", self.delta.get(name, 0.0))
        return seconds(name, factor * value + delta)

    def _adjustment(self, name: str, path: Any) -> Any:
        factor, delta = _share(self.factor.get(name), path), _share(self.delta.get(name), path)
        return None if factor is None and delta is None else (factor, delta)


def mixes_of(given: Any, paths: Collection[Any]) -> dict[Any, Mix]:
    return {path: as_mix(each) for path, each in by_path("mix", given, paths).items()}


def _share(given: Any, path: Any) -> Any:
    return given.get(path) if given is not None and isinstance(given, Mapping) else given


def _adjustments(option: str, given: Any, paths: Collection[Any]) -> dict[str, Any]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise TypeError(f"{option} must be a mapping such as {{'duration': 2}}, not {brief(given)}")
    check_names(option, given, _ADJUSTABLE)
    for name, each in given.items():
        if isinstance(each, Mapping):
            check_names(f"{option}[{name!r}]", each, paths)
    return dict(given)
