"""The ends of a track as the caller gave them, for what can only be settled at its start."""

from __future__ import annotations

from typing import Any, Final

from tweenery._checks import callback
from tweenery._errors import brief
from tweenery._lazy import saving
from tweenery.registry._kinds import kind_of


class Current:
    """The type of `CURRENT`."""

    def __repr__(self) -> str:
        return "CURRENT"

    def __reduce__(self) -> Any:
        return saving("values").reduce(self)


CURRENT: Final = Current()
"""As a start or an end: the value that the property has when the tween starts."""


def own_copy(value: Any) -> Any:
    """A copy that the caller's later changes do not reach."""
    if type(value) is float:
        return value
    if type(value) is list:
        return [own_copy(each) for each in value]
    if type(value) is dict:
        return {key: own_copy(each) for key, each in value.items()}
    kind = kind_of(value)
    if kind is None or kind.scalar or isinstance(value, tuple):
        return value
    return kind.pack(kind.unpack(value))


def model_for(held: Any, start: Any) -> Any:
    """The value that an interpolator is fitted to. A start of another type or size says nothing."""
    is_alike = type(start) is type(held) and kind_of(start) is kind_of(held)
    return start if is_alike else held


def reading(path: Any, function: Any) -> Any:
    """What a live start or end gives now."""
    name = "a live value"
    try:
        return own_copy(callback(name, function)())
    except Exception as error:
        error.add_note(f"{name}, here for {brief(path)}, is called with no arguments")
        raise


class Recipe:
    def __init__(self, start: Any, end: Any, mix: Any) -> None:
        self.start = own_copy(start)
        self.end = own_copy(end)
        self.mix = mix
        # Whether `end` is an offset from a pinned start.
        self.adds = False
        # The accessor before any interpolator was fitted to it.
        self.accessor: Any = None
        # Each is a factor and a delta, or None.
        self.start_adjustment: Any = None
        self.end_adjustment: Any = None
        # Its own ease, and its bounds as they were given and as they have been checked.
        self.ease: Any = None
        self.bounds: Any = None
        self.limits: Any = None

    def through(self, accessor: Any) -> Recipe:
        """A copy for another accessor, which has been fitted already."""
        recipe = Recipe(self.start, self.end, accessor.mix)
        recipe.adds, recipe.accessor = self.adds, accessor
        recipe.start_adjustment, recipe.end_adjustment = self.start_adjustment, self.end_adjustment
        recipe.ease, recipe.bounds, recipe.limits = self.ease, self.bounds, self.limits
        return recipe
