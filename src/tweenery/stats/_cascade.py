"""Passes a change on to whatever depends on it, through queues, so that nothing recurses.

Stats that follow other stats come first, which is why a trigger never sees a stale value.
"""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from tweenery._kernel.runtime import runtime_of

# A round is the triggers that the round before it set off.
MOST_ROUNDS = 1000
MOST_NESTED = 32
_ROUNDS_TO_NAME = 20


class CycleError(RuntimeError):
    """Links, triggers or processors feed each other without end."""


class Cascade(threading.local):
    def __init__(self) -> None:
        self.followers: OrderedDict[Any, None] = OrderedDict()
        # Triggers whose conditions must be asked again, and those that have turned true.
        self.stale: dict[Any, None] = {}
        self.due: dict[Any, None] = {}
        self.errors: list[Exception] = []
        self.following = False
        self.asking = False
        self.triggering = False
        self.open_steps = 0
        self.nested_processors = 0
        # What the condition that is being evaluated has read.
        self.reads: dict[Any, None] | None = None
        # Set while tweens are saved or restored: the ids of the actors that have their values.
        self.recalled: Container[int] | None = None

    def announce(self, watchers: Iterable[Any]) -> None:
        for watcher in watchers:
            (self.stale if watcher._is_trigger else self.followers)[watcher] = None
        self.settle()

    @contextmanager
    def one_step(self) -> Iterator[None]:
        """Keeps triggers waiting until the block has ended."""
        self.open_steps += 1
        try:
            yield
        finally:
            self.open_steps -= 1
            self.settle()

    @contextmanager
    def untouched(self, recalled: Container[int] = ()) -> Iterator[None]:
        """In the block, a tween's read sets nothing off, and it does not write to these actors."""
        outer, self.recalled = self.recalled, recalled
        try:
            yield
        finally:
            self.recalled = outer

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """Conditions see what the block changes, but no trigger acts on it."""
        with self.one_step():
            try:
                yield
            finally:
                for _ in range(MOST_ROUNDS):  # Reading a bound stat may make others stale.
                    if not self.stale:
                        break
                    self._ask_conditions()
                self.due.clear()

    def settle(self) -> None:
        if self.following:
            return
        self.following = True
        try:
            while self.followers:
                follower = self.followers.popitem(last=False)[0]
                self._visit(follower, follower._react)
        finally:
            self.following = False
        if self.asking or self.open_steps:
            return
        # Also while another trigger acts, or a condition could turn and turn back unseen.
        if self.stale:
            self._ask_conditions()
        if self.triggering:
            return
        if self.due or self.stale:
            self._run_triggers()
        if self.errors:
            errors, self.errors = self.errors, []
            for later in errors[1:]:
                errors[0].add_note(f"The same change also raised {later!r}")
            raise errors[0]

    def _ask_conditions(self) -> None:
        stale, self.stale = self.stale, {}
        self.asking = True
        try:
            for trigger in stale:
                self._visit(trigger, trigger._react)
        finally:
            self.asking = False

    def _run_triggers(self) -> None:
        culprits: dict[Any, None] = {}
        self.triggering = True
        try:
            for number in range(MOST_ROUNDS):
                self._ask_conditions()
                if not self.due and not self.stale:
                    return
                due = list(self.due)
                if number >= MOST_ROUNDS - _ROUNDS_TO_NAME:
                    culprits.update({**self.due, **self.stale})
                for trigger in due:
                    if trigger in self.due:  # Unless an earlier one has restored a snapshot.
                        del self.due[trigger]
                        self._visit(trigger, trigger._act)
        finally:
            self.triggering = False
        if self.due or self.stale:
            self.due, self.stale = {}, {}
            names = ", ".join([repr(trigger) for trigger in list(culprits)[:5]])
            self._fail(
                next(iter(culprits)),
                CycleError(
                    f"triggers have set each other off {MOST_ROUNDS:,} times in a row: {names};"
                    " change their conditions or effects so that they come to rest"
                ),
            )

    def _visit(self, watcher: Any, reaction: Callable[[], object]) -> None:
        try:
            reaction()
        except Exception as error:
            self._fail(watcher, error)

    def _fail(self, watcher: Any, error: Exception) -> None:
        """In a frame it is a callback's error. Otherwise the caller gets it, once all is done."""
        runtime = runtime_of(watcher.actor.engine)
        if runtime.is_updating:
            runtime.report(error)
        else:
            self.errors.append(error)


CASCADE = Cascade()
