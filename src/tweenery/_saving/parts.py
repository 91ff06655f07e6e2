"""Finds the parts of a root: its handles, tracks, shapes and so on."""

from __future__ import annotations

from typing import Any

from tweenery._kernel.handle import Handle
from tweenery._saving.kinds import KINDS, Kind

# Up to this many are searched one by one, which is quicker than making a set.
_FEW: int = 48


class Part:
    """An object, and its *twin*: another of its class, which keeps the fields that it had."""

    kind: Kind
    live: Any
    twin: Any
    next: Part | None


def new_part(kind: Kind, live: Any, twin: Any) -> Part:
    part = Part.__new__(Part)
    part.kind, part.live, part.twin, part.next = kind, live, twin, None
    return part


class Walk:
    """A chain of parts, which grows as each names those that it leads to."""

    def __init__(self, are_fixed: bool) -> None:
        """It takes only the parts that never change, or only the others."""
        self._are_fixed = are_fixed
        self._first: Part | None = None
        self._last: Part | None = None
        self._count = 0
        self._ids: Any = None
        self._target: Any = None

    def begin(self, first: Part) -> None:
        self._first = self._last = first
        self._count, self._ids = 1, None

    def visit(self, live: Any) -> None:
        """A handle that is a target is no part of the tween that moves it."""
        self._target = None
        if isinstance(live, Handle):
            handle: Handle = live
            if isinstance(handle._target, Handle):
                self._target = handle._target

    def note(self, found: Any) -> None:
        if found is None or found is self._target or self._last is None:
            return
        kind = KINDS.get(type(found))
        if kind is not None and kind.is_fixed == self._are_fixed and not self._has(found):
            part = self._last.next = new_part(kind, found, None)
            self._last = part
            self._count += 1
            if self._ids is not None:
                self._ids.add(id(found))

    def note_all(self, items: Any) -> None:
        if items:
            for each in items:
                self.note(each)
            if type(items) is dict:
                for each in items.values():
                    self.note(each)

    def _has(self, found: Any) -> bool:
        part = self._first
        if self._count <= _FEW:
            while part is not None and part.live is not found:
                part = part.next
            return part is not None
        if self._ids is None:
            self._ids = set()
            while part is not None:
                self._ids.add(id(part.live))
                part = part.next
        return id(found) in self._ids
