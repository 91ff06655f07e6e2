"""Two storages that are one thing in other numbers, such as a size and a scale."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any


class Overlap:
    """The region of such a storage. Those of one holder take lanes from each other."""

    def __init__(self, holder: Hashable, name: Any, facts: tuple[int, ...]) -> None:
        self.holder = holder
        self.name = name
        # For each lane, a bit for each fact about the holder that it decides.
        self.facts = facts

    def pages(self) -> tuple[Hashable]:
        return ((Overlap, self.holder),)

    def touches(self, other: Overlap | None) -> bool:
        """A container's claim has none if its first step moves only lanes that decide nothing."""
        if other is None or other.name == self.name:
            return False
        return bool(self.decided_by(-1) & other.decided_by(-1))

    def decided_by(self, mask: int) -> int:
        decided = 0
        for lane, facts in enumerate(self.facts):
            decided |= facts * (mask >> lane & 1)
        return decided

    def lanes_in(self, other: Overlap, mask: int) -> int:
        """The other's lanes that decide what these of its own do."""
        decided = self.decided_by(mask)
        return sum([1 << lane for lane, facts in enumerate(other.facts) if facts & decided])
