"""Values that pickle would lose or refuse: stand-ins for some, and a clear error for the rest."""

from __future__ import annotations

import copyreg
from collections.abc import Iterable
from functools import partial
from types import FunctionType
from typing import Any

from tweenery._access.property import Property
from tweenery._motion.keys import Keys
from tweenery.ease._curve import Function
from tweenery.files._cutting import ORIGINS
from tweenery.files._motions.steps import Announcement
from tweenery.mix._base import Custom

_PLAIN = frozenset({type(None), bool, int, float, str, bytes})


class Unstorable(Exception):
    """Says why. The caller adds which handle it concerns."""


def portable(value: Any) -> Any:
    """With each picture from a sheet replaced by where it came from."""
    if not ORIGINS:
        return value
    if type(value) is list and not ORIGINS.keys().isdisjoint(map(id, value)):
        return [ORIGINS.get(id(each), each) for each in value]
    return ORIGINS.get(id(value), value)


def check_pickles(table: Any, exempt: list[Any]) -> None:
    """Raises for what pickle would refuse, since pickle cannot say which handle holds it."""
    seen = {id(each): each for each in exempt}
    pending = [table]
    while pending:
        value = pending.pop()
        if id(value) not in seen:
            seen[id(value)] = value
            pending += [each for each in _contents(value) if type(each) not in _PLAIN]


def _contents(value: Any) -> Iterable[Any]:
    """It does not look into the game's own objects, which may lead to the whole game."""
    cls = type(value)
    if cls is tuple or cls is list:
        items: Iterable[Any] = value
        return items
    if cls is dict:
        return [*value, *value.values()]
    if cls is partial:
        return [value.func]
    if cls in (Function, Custom, Keys, Announcement):
        return list(value.__reduce__()[1])
    if cls is FunctionType:
        check_function(value)
    elif cls not in copyreg.dispatch_table and _has_no_way_of_its_own(cls):
        _check_name(cls, "local class; define it in a module")
        try:
            value.__reduce_ex__(4)
        except TypeError:
            raise Unstorable(
                f"it holds a {cls.__name__}, which pickle does not take; tell pickle how with"
                " copyreg.pickle(), or animate a name or a number that stands for it"
            ) from None
        if isinstance(value, Property):
            return [value._get, value._set]
    return ()


def check_function(value: Any) -> None:
    """Raises for a lambda or a local function, also in a partial. Anything else passes."""
    function = value.func if isinstance(value, partial) else value
    if isinstance(function, FunctionType):
        _check_name(function, "lambda or local function; use a method or a function of a module")


def _check_name(named: Any, advice: str) -> None:
    if "<" in named.__qualname__:
        raise Unstorable(f"it holds {named.__qualname__}, and pickle takes no {advice}")


def _has_no_way_of_its_own(cls: type) -> bool:
    names = ("__reduce_ex__", "__reduce__", "__getstate__")
    is_usual = all([getattr(cls, name) is getattr(object, name) for name in names])
    return is_usual and not issubclass(cls, type)
