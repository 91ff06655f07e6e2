"""Hit-stop: holds that lift themselves after some real time."""

from __future__ import annotations

from typing import Any

_ROUNDING = 1e-9


class Freezes:
    """Each is held by a group, or by None for all of the engine's scaled work."""

    def __init__(self) -> None:
        # The real seconds that each has left.
        self._left: dict[Any, float] = {}
        # Those that end within the time that is about to pass.
        self._thawing: dict[Any, float] = {}
        self._has_elapsed = False
        self.is_any = False

    def add(self, holder: Any, seconds: float) -> None:
        if seconds > self._left.get(holder, 0.0):
            self._left[holder] = seconds
            self.is_any = True

    def holds(self, group: Any, unscaled: bool) -> bool:
        return (None in self._left and not unscaled) or (group is not None and group in self._left)

    def thaw(self, dt: float) -> bool:
        """Lifts those that end within `dt`, and says whether there were any."""
        ending = [holder for holder, left in self._left.items() if left < dt - _ROUNDING]
        for holder in ending:
            self._thawing[holder] = max(self._left.pop(holder), self._thawing.get(holder, 0.0))
        return bool(ending)

    def share_of(self, dt: float, group: Any, unscaled: bool) -> float:
        """What is left of `dt` for work that has just thawed."""
        lost = 0.0 if unscaled else self._thawing.get(None, 0.0)
        return dt - (lost if group is None else max(lost, self._thawing.get(group, 0.0)))

    def elapse(self, dt: float) -> None:
        self._has_elapsed = True
        for holder in self._left:
            self._left[holder] = max(self._left[holder] - dt, 0.0)

    def forget_thawed(self) -> None:
        self._thawing, self._has_elapsed = {}, False
        self.is_any = bool(self._left)

    def memento(self) -> dict[Any, float]:
        return dict(self._left) if self._has_elapsed else {**self._thawing, **self._left}

    def recall(self, memento: dict[Any, float]) -> None:
        self._left = dict(memento)
        self.forget_thawed()

    def clear(self) -> None:
        self._left = {}
        self.forget_thawed()
