"""Storage that no path reaches."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tweenery._checks import callback
from tweenery.mix import _for_kind
from tweenery.registry._kinds import kind_of


class Property:
    """A key for `values` that reads and writes through your own code.

    Give two functions, `get(target)` and `set(target, value)`, or subclass it and override
    `read` and `write`. Each playback works on its own shallow copy.
    """

    reads_written_value: bool = True
    """False if `read` does not give back what `write` stored. Offsets then skip reading back."""

    _get: Callable[[Any], Any] | None = None
    _set: Callable[[Any, Any], object] | None = None

    def __init__(
        self,
        get: Callable[[Any], Any] | None = None,
        set: Callable[[Any, Any], object] | None = None,
    ) -> None:
        if get is not None or type(self).read is Property.read:
            self._get = callback("get", get, 1)
        if set is not None or type(self).write is Property.write:
            self._set = callback("set", set, 2)

    def read(self, target: Any) -> Any:
        """The current value."""
        if self._get is None:
            raise TypeError(f"{type(self).__name__} must override read(target)")
        return self._get(target)

    def write(self, target: Any, value: Any) -> None:
        """Stores a value."""
        if self._set is None:
            raise TypeError(f"{type(self).__name__} must override write(target, value)")
        self._set(target, value)

    def interpolate(self, a: Any, b: Any, weight: float) -> Any:
        """Blends two values. The weight leaves 0 to 1 when an ease overshoots."""
        return _for_kind(kind_of(a))(a, b, weight)

    def prepare(self, target: Any) -> None:
        """Sets up one playback, before its first read."""

    def restore(self, target: Any, initial: Any) -> None:
        """Undoes the tween at a natural end whose `fill` does not keep the last value."""
        self.write(target, initial)

    def release(self) -> None:
        """Frees what `prepare` took. It runs after the ending events, or a failed `prepare`."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"
