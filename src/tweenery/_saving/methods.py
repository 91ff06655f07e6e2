"""`deepcopy` takes a method of a compiled class for a constant, so it would stay the original's."""

from __future__ import annotations

from copy import deepcopy
from types import BuiltinMethodType
from typing import Any


class Method:
    """It is copied and loaded as that method of its object's copy."""

    def __init__(self, method: Any) -> None:
        self._method = method

    def __reduce__(self) -> Any:
        return getattr, (self._method.__self__, self._method.__name__)


def copyable(fn: Any) -> Any:
    is_ours = type(fn) is BuiltinMethodType and type(fn.__self__).__module__.startswith("tweenery.")
    return Method(fn) if is_ours else fn


def copy_table(table: Any, memo: dict[int, Any]) -> Any:
    """A deep copy, also of a table that has been loaded and so holds such methods bare."""
    pending, seen = [table], set()
    while pending:
        value = pending.pop()
        if id(value) not in seen:
            seen.add(id(value))
            if type(value) in (tuple, list, dict):
                pending += value.values() if type(value) is dict else value
            elif copyable(value) is not value:
                memo[id(value)] = getattr(deepcopy(value.__self__, memo), value.__name__)
                memo.setdefault(id(memo), []).append(value)  # Its id must stay its own.
    return deepcopy(table, memo)
