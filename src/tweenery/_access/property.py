"""Storage that no path reaches."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Hashable
from functools import partial
from operator import attrgetter, itemgetter
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

from tweenery._checks import callback
from tweenery.mix import _for_kind
from tweenery.registry._kinds import kind_of


class Property:
    """A key for `values` that reads and writes through your own code.

    Give two functions, `get(target)` and `set(target, value)`, or subclass it and override
    `read` and `write`. Each playback works on its own shallow copy.
    """

    __module__ = "tweenery"  # Pickles name it by its public place.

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


_DEEPEST = 6
# By the id of each Property that is in use, so that a change of its state does not rename it.
_keys: dict[int, tuple[object, Hashable]] = {}


def storage_key(original: Property) -> Hashable:
    """The same for two that run the same code on the same things."""
    number = id(original)
    if type(original).prepare is not Property.prepare:  # Each may set up a storage of its own.
        return number
    if number not in _keys:
        state = object.__getstate__(original)  # With slots, it is a pair of dicts.
        tables: Any = state if type(state) is tuple else (state,)
        fields = tuple([field for table in tables for field in (table or {}).items()])
        key: Any = (type(original), _likeness(fields, 0))
        _keys[number] = (weakref.ref(original, partial(_keys.pop, number)), key)
    return _keys[number][1]


def _likeness(thing: Any, depth: int) -> Hashable:
    """Plain data and code count by what they are, and any other object by which one it is."""
    cls: Any = type(thing)
    if thing is None or cls in (str, bytes, int, float, bool):
        return cls, thing
    if depth > _DEEPEST:
        return id(thing)
    parts: Any
    if cls is tuple:
        parts = thing
    elif cls is FunctionType:
        code = thing.__code__
        cells = [_content(cell) for cell in thing.__closure__ or ()]
        parts = [code.co_code, code.co_consts, code.co_names, id(thing.__globals__), *cells]
        parts += [thing.__defaults__, *(thing.__kwdefaults__ or {}).items()]
    elif cls is MethodType or cls is BuiltinMethodType:
        parts = [getattr(thing, "__func__", None) or thing.__name__, id(thing.__self__)]
    elif cls is partial:
        parts = [thing.func, thing.args, *thing.keywords.items()]
    elif cls is attrgetter or cls is itemgetter:
        parts = thing.__reduce__()[1]
    else:
        return id(thing)
    return cls, tuple([_likeness(part, depth + 1) for part in parts])


def _content(cell: Any) -> Any:
    try:
        return cell.cell_contents
    except ValueError:  # Its variable is not assigned yet.
        return cell
