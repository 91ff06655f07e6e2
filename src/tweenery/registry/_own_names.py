"""Tells the names that a program has defined on an object from those of the object's host."""

from __future__ import annotations

from functools import lru_cache
from types import FunctionType
from typing import Any

from tweenery.registry._loading import is_of_a_host

MISSING: Any = object()


def declaration(cls: type, name: object) -> tuple[Any, Any]:
    """The nearest class that declares the name, and what it declares."""
    for base in cls.__mro__:
        if name in vars(base):
            return base, vars(base)[name]  # type: ignore[index]
    return None, MISSING


def can_be_hidden(cls: type, name: object) -> bool:
    """Whether an instance's own attribute of this name would take the place of its class's."""
    return bool(cls.__dictoffset__) and not hasattr(declaration(cls, name)[1], "__set__")


def is_programs_own(target: Any, name: object, but_hosts_properties: bool) -> bool:
    """Whether the program's class or instance defines the name. A method does not count.

    Args:
        but_hosts_properties: Nor does a property of the host's own kind, such as Kivy's.
    """
    cls = target.__class__
    if can_be_hidden(cls, name) and name in getattr(target, "__dict__", ()):
        return not any([name in _assigned_by(base) for base in cls.__mro__ if is_of_a_host(base)])
    base, declared = declaration(cls, name)
    if base is None or is_of_a_host(base) or isinstance(declared, FunctionType):
        return False
    return not (but_hosts_properties and _is_hosts_property(declared))


def _is_hosts_property(declared: object) -> bool:
    is_descriptor = hasattr(declared, "__set__") or hasattr(declared, "fget")
    return is_descriptor and any([is_of_a_host(base) for base in type(declared).__mro__])


@lru_cache(maxsize=256)
def _assigned_by(cls: type) -> frozenset[str]:
    """The attributes that the class's own methods assign."""
    from dis import get_instructions

    methods = [getattr(each, "fset", each) for each in vars(cls).values()]
    methods += [getattr(each, "__wrapped__", None) for each in methods]
    return frozenset(
        step.argval
        for method in methods
        if isinstance(method, FunctionType)
        for step in get_instructions(method)
        if step.opname == "STORE_ATTR"
    )
