"""Values that pickle would lose or refuse: stand-ins for some, and a clear error for the rest."""

from __future__ import annotations

import copyreg
import sys
from collections.abc import Iterable
from functools import partial
from types import FunctionType
from typing import Any

from tweenery._access.property import Property
from tweenery._motion.keys import Keys
from tweenery._saving.surfaces import Pixels
from tweenery.ease._curve import Function
from tweenery.files._cutting import ORIGINS
from tweenery.files._motions.steps import Announcement
from tweenery.mix._base import Custom

_PLAIN = frozenset({type(None), bool, int, float, str, bytes})


class Unstorable(Exception):
    """Says why. The caller adds which handle it concerns."""


def portable(value: Any) -> Any:
    """With a stand-in for each picture, also among its items."""
    surface: Any = getattr(sys.modules.get("pygame"), "Surface", None)
    if not ORIGINS and surface is None:
        return value
    if type(value) is list or type(value) is tuple:
        if surface not in map(type, value) and ORIGINS.keys().isdisjoint(map(id, value)):
            return value
        return type(value)(map(portable, value))
    if type(value) is surface and id(value) not in ORIGINS:
        if surface not in copyreg.dispatch_table:
            ORIGINS[id(value)] = Pixels(value)  # type: ignore[assignment]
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
