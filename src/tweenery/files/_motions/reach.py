"""What a path from a motion file may reach: the public data of its target, and nothing else.

Its spelling is checked as the file is read. The objects along it are checked when it is played,
each before anything is asked of it.
"""

from __future__ import annotations

import sys
from typing import Any

from tweenery._access.links import Functions, Item, Link, Methods
from tweenery._access.paths import split_path
from tweenery._access.walk import Walk
from tweenery._errors import brief
from tweenery.registry._kinds import kind_of
from tweenery.registry._loading import new_cache, remember
from tweenery.registry._targets import Field

_PLAIN_TYPES = frozenset(
    {object, type(None), bool, int, float, complex, str, bytes, bytearray}
    | {list, tuple, dict, set, frozenset, memoryview}
)
# The standard modules whose classes hold a program's data, or are mere bases of its own. The rest,
# such as a logger, a file or `os.environ`, lead out of the program.
_PLAIN_MODULES = frozenset(
    {"abc", "argparse", "array", "collections", "contextlib", "datetime", "decimal", "enum"}
    | {"fractions", "numbers", "tkinter", "turtle", "types", "typing", "weakref"}
)
_HEAP_TYPE = 1 << 9
_faults: dict[type, str] = new_cache()


def check_spelling(path: Any) -> None:
    if not isinstance(path, str):
        raise TypeError(f"a path is text, such as 'pos.x', not {brief(path)}")
    for segment in split_path(path):
        _check_public(path, segment)


def _check_public(path: str, name: Any) -> None:
    if isinstance(name, str) and name.removeprefix("script/").startswith("_"):
        raise _refusal(path, f"the private name {brief(name)}")


def check_object(path: str, found: Any) -> None:
    # `__class__` sees through a proxy.
    fault = _fault_of(type(found)) or _fault_of(found.__class__)
    if not fault and callable(found) and hasattr(found, "__name__"):
        fault = "a function"
    if not fault and isinstance(found, dict) and "__name__" in found:
        fault = "the variables of a module"
    if fault and kind_of(found) is None:
        raise _refusal(path, fault)


def _fault_of(cls: type) -> str:
    fault = _faults.get(cls)
    if fault is None:
        base = next(filter(_is_machinery, cls.__mro__), None)
        fault = "" if base is None else f"Python's own {base.__name__!r} object"
        remember(_faults, cls, "a class" if issubclass(cls, type) else fault)
    return _faults[cls]


def _is_machinery(cls: type) -> bool:
    package = str(cls.__module__).partition(".")[0]
    if package == "builtins":  # A class that was made outside any module says so too.
        return cls not in _PLAIN_TYPES and not cls.__flags__ & _HEAP_TYPE
    return package in sys.stdlib_module_names and package not in _PLAIN_MODULES


def _refusal(path: str, what: str) -> ValueError:
    return ValueError(
        f"{brief(path)} reaches {what}; a motion file may move only its target's public data,"
        " so give the target a property for this"
    )


class GuardedWalk(Walk):
    """Goes where the call will go, and stops short of what a file may not reach."""

    def _member(self, holder: Any, name: Any) -> tuple[Link | None, Field]:
        # In a component, `speed` would stand for `_speed`.
        if isinstance(name, str) and name.startswith("_"):
            if self.in_component and not hasattr(holder, "__getattr__") and name not in dir(holder):
                return None, Field()  # It is a slip, which gets the usual message.
            _check_public(self.path, name)
        return super()._member(holder, name)

    def _follow(self, link: Link) -> None:
        if isinstance(link, Methods) and not link.settable:
            raise _refusal(self.path, f"the method {link.getter}(), which has no setter")
        if type(link) is Item and not hasattr(self.objects[-1], "__len__"):
            raise _refusal(self.path, "an index into something that has no length")
        if isinstance(link, Functions) and str(link.key).endswith(("command", "cmd")):
            raise _refusal(self.path, "an option that Tk runs as a script")
        super()._follow(link)
        check_object(self.path, self.objects[-1])
