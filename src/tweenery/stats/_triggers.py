"""Triggers: conditions that are asked again only when something that they read has changed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tweenery.stats._cascade import CASCADE
from tweenery.stats._effect import Effect
from tweenery.stats._saved import Saved

if TYPE_CHECKING:
    from tweenery.stats._stat import ActorLike


class Trigger(Saved):
    """Acts each time that its condition turns true. Made by `actor.when`."""

    _is_trigger = True

    def __init__(
        self, actor: ActorLike, condition: Callable[[], object], then: Effect | Callable[[], object]
    ) -> None:
        self.actor = actor
        self._condition = condition
        self._then = then
        self._reads: dict[Any, None] = {}
        try:
            self._was_true = self._ask()
            if not self._reads:
                raise ValueError(
                    "the condition read no stat, so nothing would ever ask it again; read"
                    " actor['name'].value in it, and bind the attributes that it needs"
                )
        except BaseException:
            self._depend_on({})
            raise
        actor._triggers[self] = None

    def remove(self) -> None:
        """Takes it off its actor, if it is still there."""
        self.actor._triggers.pop(self, None)
        self._depend_on({})

    def _ask(self) -> bool:
        reads: dict[Any, None] = {}
        with CASCADE.one_step():  # Reading a bound stat may set other triggers off.
            outer, CASCADE.reads = CASCADE.reads, reads
            try:
                return bool(self._condition())
            finally:
                CASCADE.reads = outer
                # A condition that returned early, on something that is no stat, is not lost.
                self._depend_on(reads or self._reads)

    def _depend_on(self, reads: dict[Any, None]) -> None:
        for observed in self._reads:
            if observed not in reads:
                observed._unwatch(self)
        for observed in reads:
            if observed not in self._reads:
                observed._watch(self)
        self._reads = reads

    def _react(self) -> None:
        if self not in self.actor._triggers:
            return
        was_true, self._was_true = self._was_true, self._ask()
        if self._was_true and not was_true:
            CASCADE.due[self] = None

    def _act(self) -> None:
        if not self._was_true or self not in self.actor._triggers:
            return  # An earlier trigger has seen to it.
        if isinstance(self._then, Effect):
            self.actor.apply(self._then)
        else:
            self._then()

    def __repr__(self) -> str:
        then = getattr(self._then, "__name__", None) or repr(self._then)
        return f"<Trigger of {self.actor.name}: {then}>"
