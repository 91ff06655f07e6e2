"""A list that keeps nobody alive, and whose order can be saved one member at a time."""

from __future__ import annotations

import weakref
from functools import partial
from operator import itemgetter
from typing import Any

# The highest rank that any roll has given or loaded.
_HIGHEST = [0]


class Roll:
    """Its members are in the order in which they joined, which their ranks tell."""

    def __init__(self) -> None:
        # By a member's id: its rank, a weak reference to it, and that id.
        self._entries: dict[Any, tuple[Any, ...]] = {}
        self._is_disordered: bool = False

    def add(self, member: object) -> None:
        if id(member) not in self._entries:
            _HIGHEST[0] += 1
            self._enter(member, _HIGHEST[0])

    def put_back(self, member: object, rank: int) -> None:
        _HIGHEST[0] = max(_HIGHEST[0], rank)
        self._is_disordered = True
        self._enter(member, rank)

    def _enter(self, member: object, rank: int) -> None:
        key: Any = id(member)
        self._entries[key] = (rank, weakref.ref(member, partial(self._entries.pop, key)), key)

    def discard(self, member: object) -> None:
        self._entries.pop(id(member), None)

    def rank_of(self, member: object) -> Any:
        """None if it is not a member."""
        entry = self._entries.get(id(member))
        return None if entry is None else entry[0]

    def is_empty(self) -> bool:
        return not self._entries

    def members(self) -> list[Any]:
        entries = list(self._entries.values())
        if self._is_disordered:
            self._is_disordered = False
            entries.sort(key=itemgetter(0))
            for entry in entries:
                if self._entries.pop(entry[2], None) is not None:
                    self._entries[entry[2]] = entry
        found = []
        for entry in entries:
            member = entry[1]()
            if member is not None:
                found.append(member)
        return found
