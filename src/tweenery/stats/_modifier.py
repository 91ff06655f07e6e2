"""What a temporary effect leaves on a stat."""

from __future__ import annotations

import weakref
from functools import partial
from typing import TYPE_CHECKING, Any

from tweenery._errors import brief
from tweenery._flow.timers import countdown
from tweenery.registry._values import Form

if TYPE_CHECKING:
    from tweenery.stats._actor import Actor
    from tweenery.stats._effects import ValueEffect
    from tweenery.stats._stat import Stat

UNTIL_REMOVED = float("inf")
"""For `lasts`: the modifier stays until code or a `Remove` takes it off."""


def _expire(reference: weakref.ref[Modifier], reason: object) -> None:
    # For any reason: a modifier whose timer was killed would otherwise stay for good.
    modifier = reference()
    if modifier is not None:
        modifier.remove()


class Modifier:
    """A removable part of a stat's value. Made by an effect with `lasts`."""

    def __init__(self, stat: Stat, effect: ValueEffect, form: Form, source: Actor | None) -> None:
        self.stat = stat
        self.effect = effect
        self._form = form
        self._adds = effect._adds
        self._source = None if source is None else weakref.ref(source)
        self._timer = None
        if effect.lasts is not None and effect.lasts != UNTIL_REMOVED:
            self._timer = countdown(
                stat.actor._clock, (stat.actor.subject, stat.actor), effect.lasts
            )
            self._timer.on("end", partial(_expire, weakref.ref(self)))

    @property
    def value(self) -> Any:
        """What it adds, or what it sets the stat to."""
        return self.stat._kind.pack(self._form)

    @property
    def source(self) -> Actor | None:
        """The actor that it came from. None once that is collected."""
        return None if self._source is None else self._source()

    @property
    def active(self) -> bool:
        """Whether it is still on its stat."""
        return self in self.stat._modifiers

    @property
    def remaining(self) -> float:
        """The time until it expires: infinite if it never does, and 0 once it is gone."""
        if not self.active:
            return 0.0
        return UNTIL_REMOVED if self._timer is None else self._timer.remaining

    def remove(self) -> None:
        """Takes it off its stat, if it is still there."""
        if self.active:
            del self.stat._modifiers[self]
            try:
                self.stat._react()
            finally:
                if self._timer is not None:
                    self._timer.kill()

    def __repr__(self) -> str:
        verb = "adding" if self._adds else "setting"
        return f"<Modifier of {self.stat._label}, {verb} {brief(self.value)}>"
