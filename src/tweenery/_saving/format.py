"""The version of the saved format, and the one function that a pickle calls."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, TypeVar

VERSION = 1
# What makes each kind of stored object from its arguments.
LOADERS: dict[str, Callable[..., Any]] = {}

_F = TypeVar("_F", bound=Callable[..., Any])


def loads(kind: str) -> Callable[[_F], _F]:
    def register(loader: _F) -> _F:
        LOADERS[kind] = loader
        return loader

    return register


def call(kind: str, *arguments: Any) -> tuple[Any, tuple[Any, ...]]:
    """The first two items of what `__reduce__` gives."""
    if "tweenery.saves" not in sys.modules:
        __import__("tweenery.saves")
    return sys.modules["tweenery.saves"].load, (VERSION, kind, *arguments)


def check_version(version: Any) -> None:
    if type(version) is not int or version < 1:
        raise ValueError(f"this save is damaged: it gives its format as {version!r}")
    if version > VERSION:
        raise ValueError(
            f"this was saved in format {version}, and this tweenery reads only up to format"
            f" {VERSION}; load it with a newer tweenery"
        )
