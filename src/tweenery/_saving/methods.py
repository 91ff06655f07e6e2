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
    holders = _holders_of_methods(table)
    for row in holders:
        if type(row) is tuple:
            memo[id(row)] = tuple([deepcopy(copyable(each), memo) for each in row])
            memo.setdefault(id(memo), []).append(row)  # Its id must stay its own.
    copy = deepcopy(table, memo)
    for holder in holders:
        if type(holder) is not tuple:
            for key, value in holder.items() if type(holder) is dict else enumerate(holder):
                if copyable(value) is not value:
                    deepcopy(holder, memo)[key] = deepcopy(copyable(value), memo)
    return copy


def _holders_of_methods(table: Any) -> list[Any]:
    """The tuples, lists and dicts in it that have such a method as an item, inner ones first."""
    pending, seen, holders = [table], set(), []
    while pending:
        value = pending.pop()
        if type(value) in (tuple, list, dict) and id(value) not in seen:
            seen.add(id(value))
            items = value.values() if type(value) is dict else value
            pending += items
            if any([copyable(each) is not each for each in items]):
                holders.append(value)
    return holders[::-1]
