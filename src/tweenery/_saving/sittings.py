"""The order in which one pickle or deep copy takes the objects of ours that it meets.

Left to itself, it makes an object blank, then takes what that holds, and then fills it in. So a
game object's `__setstate__` could find its own handle blank, and a chain of handles would go as
deep as it is long. Here the game's objects go ahead, and whatever lies too deep is put off.
"""

from __future__ import annotations

import threading
import weakref
from collections import deque
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from operator import getitem
from typing import Any

from tweenery._saving.format import call, loads

_DEEPEST = 8
# For each thread, weak references to its sittings, oldest first.
_THREAD = threading.local()

# The objects that go ahead, what makes it blank, and its state.
Plan = tuple[list[Any], tuple[Any, ...], Any]


class Lazy:
    """Its `__reduce__` is asked for only when the pickler gets to it."""

    def __init__(self, reduce: Callable[[], Any]) -> None:
        self._reduce = reduce

    def __reduce__(self) -> Any:
        return self._reduce()


def _item(items: tuple[Any, ...], index: int) -> Any:
    """Takes them in order, and is loaded as one of them."""
    return call("item", items, index)


loads("item")(getitem)


class Visit:
    """Stands for an object. However often that is met, the pickler takes this once."""

    def __init__(self, original: Any, plan: Plan) -> None:
        self._original = original  # Its id must stay its own.
        self.ahead, self._blank, self.state = plan

    def __reduce__(self) -> Any:
        self.ahead = []
        return *self._blank, self.state


class Sitting:
    """One pickler's, or one deep copy's. Its memo keeps this alive."""

    def __init__(self) -> None:
        # What has been worked out for one object, and serves for others.
        self.shared: dict[Any, Any] = {}
        self.times_taken = 0
        self._visits: dict[int, Visit] = {}
        self._depth = 0
        self._put_off: deque[tuple[Any, ...]] = deque()

    def __reduce__(self) -> Any:
        self.times_taken += 1
        return tuple, ()

    def enter(self, original: Any, plan: Callable[[Sitting], Plan]) -> Any:
        visit = self._visits.get(id(original))
        if visit is None:
            visit = self._visits[id(original)] = Visit(original, plan(self))
            if self._depth >= _DEEPEST:
                self._put_off.append((visit.ahead, visit, visit.state))
                visit.state = None
        ahead = visit.ahead if self._depth < _DEEPEST else []
        visit.ahead = ahead[1:]  # The first may lead back here before it is made.
        self._depth += 1
        return _item((*ahead, visit, Lazy(self._leave)), -2)

    def _leave(self) -> Any:
        if self._depth > 1 or not self._put_off:
            self._depth -= 1
            return tuple, ()
        # More are put off as it goes. A round has room for as many as there have been, so few nest.
        fills = [Lazy(self._fill_next) for _ in range(len(self._visits))]
        return _item((*fills, Lazy(self._leave)), 0)

    def _fill_next(self) -> Any:
        return call("filled", *self._put_off.popleft()) if self._put_off else (tuple, ())


@loads("filled")
def _fill(ahead: list[Any], blank: Any, state: Any) -> None:
    if state is not None:
        blank.__setstate__(state)


def within_sitting(reduce: Callable[[Sitting], Any]) -> Any:
    """What `__reduce__` gives, for an object whose own needs the sitting."""
    references = vars(_THREAD).setdefault("sittings", [])
    while references and references[-1]() is None:
        references.pop()
    latest = references[-1]() if references else None
    times_taken = latest and latest.times_taken

    def go_on() -> Any:
        # A pickler takes an object once, so one that has just taken the latest is another.
        if latest is not None and latest.times_taken == times_taken:
            return reduce(latest)
        sitting = Sitting()
        references.append(weakref.ref(sitting))
        return _item((sitting, Lazy(partial(reduce, sitting))), 1)

    return _item((latest, Lazy(go_on)), 1)


def in_order(original: Any, plan: Callable[[Sitting], Plan]) -> Any:
    """What `__reduce__` gives."""
    return within_sitting(lambda sitting: sitting.enter(original, plan))


def sitting_of(memo: dict[int, Any]) -> Sitting:
    """That of a deep copy."""
    found: list[Sitting] = []

    def note(sitting: Sitting) -> Any:
        found.append(sitting)
        return tuple, ()

    deepcopy(Lazy(partial(within_sitting, note)), memo)
    return found[0]
