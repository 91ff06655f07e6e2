"""A wait for a condition."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from tweenery._checks import callback
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import NO_OPTIONS, TASK, parse
from tweenery._kernel.states import COMPLETED, LEG, PAUSED
from tweenery._kernel.watch import name_of

if TYPE_CHECKING:
    from tweenery._kernel.typed_options import TaskOptions

INFINITY = float("inf")


class Until(Handle):
    """Made by `until`."""

    __slots__ = ("_condition",)

    _condition: Any

    def _glide(self, time: float, loud: bool) -> None:
        if self._survives():
            self._time = time
            self._ask()

    def _ask(self) -> None:
        try:
            is_met = self._condition()
        except Exception as error:
            self._fail(error)
            return
        if is_met and self._life <= PAUSED:
            self._runtime.lag = 0.0
            self._end(COMPLETED, fatal=False, loud=True)

    def _skip_wait(self) -> bool:
        """It waits for the outside."""
        self._ask()
        return self._life > PAUSED

    def _complete(self) -> None:
        self._end(COMPLETED, fatal=False, loud=True)

    def _accepts(self, steering: str) -> bool:
        if steering and not self._is_dead():
            raise RuntimeError(f"until() cannot {steering}; it can be paused, completed and killed")
        return Handle._accepts(self, "")

    def _check_as_step(self) -> None:
        raise TypeError("until() has no length, so it cannot be a step; await it in a coroutine")

    def _known_options(self) -> frozenset[str]:
        return TASK

    def _describe(self) -> str:
        return name_of(self._condition)

    def _progress_words(self) -> str:
        return ""

    def _loosen_callbacks(self) -> None:
        Handle._loosen_callbacks(self)
        self._condition = self._loosely(self._condition)

    def _forget(self) -> None:
        Handle._forget(self)
        self._condition = None


def until(condition: Callable[[], object], **options: Unpack[TaskOptions]) -> Handle:
    """Ends in the first frame in which `condition()` is true. For coroutines to await."""
    given: Any = options
    handle = Until.__new__(Until)
    handle._condition = callback("condition", condition, 0)
    handle._prepare(given, parse(given, TASK, "until()", NO_OPTIONS), INFINITY)
    handle._phase, handle._keep = LEG, False
    handle._check_launch()
    handle._launch()
    return handle
