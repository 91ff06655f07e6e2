"""Notices when a handle's target or owner is collected or destroyed."""

from __future__ import annotations

import weakref
from types import MethodType
from typing import Any

from tweenery._access.identity import identity_of, stand_in_for
from tweenery._access.resolve import known_about
from tweenery.ease import get as get_ease
from tweenery.registry._targets import NO_RULES, referent


class Notice(weakref.ref[Any]):
    """A weak reference that says whom its death concerns."""

    __slots__ = ("concerns",)

    concerns: Any


class LooseMethod:
    """Stands for a bound method, without keeping its object alive."""

    def __init__(self, method: Any) -> None:
        self._holder: Any = weakref.ref(method.__self__)
        self._function: Any = method.__func__
        self.name: Any = getattr(method, "__name__", "a method")

    def __call__(self, *arguments: Any) -> Any:
        holder = self._holder()
        return None if holder is None else self._function(holder, *arguments)

    def bound(self) -> Any:
        """The method itself, or None once its object is collected."""
        holder = self._holder()
        return None if holder is None else MethodType(self._function, holder)

    def __reduce__(self) -> Any:
        return getattr, (self._holder(), self.name)

    def __eq__(self, other: object) -> bool:
        if type(other) is MethodType:
            return other.__self__ is self._holder() and other.__func__ is self._function
        return other is self


class LooseEase(LooseMethod):
    """Between its object's collection and the next update, it is linear."""

    def __call__(self, *arguments: Any) -> Any:
        method = self.bound()
        return arguments[0] if method is None else method(*arguments)

    def __reduce__(self) -> Any:
        return (get_ease, ("linear",)) if self.bound() is None else LooseMethod.__reduce__(self)


def name_of(fn: Any) -> str:
    return str(fn.name if type(fn) is LooseMethod else getattr(fn, "__name__", ""))


class Watch:
    __slots__ = (
        "_alias",
        "_destroyed",
        "_rules",
        "_seen_alive",
        "_strong",
        "_weak",
        "is_owner",
        "key",
        "next",
        "through_proxy",
    )

    def _init_watch(self, given: Any, is_owner: bool) -> None:
        subject = given
        rules = known_about(type(given)).rules
        # The caller's own name for a stand-in, such as an entity's number.
        self._alias: Any = None
        self.through_proxy: bool = False
        self.key: Any = id(given)
        if rules is not NO_RULES or type(given) is not given.__class__:
            subject = stand_in_for(given)
            rules = known_about(type(subject)).rules
            self._alias = None if subject is referent(given) else given
            self.through_proxy = referent(given) is not given
            self.key = identity_of(subject)
        self._rules: Any = rules
        self._destroyed: Any = None
        if rules is not NO_RULES:
            self._destroyed = rules.lifeline(subject) if rules.lifeline else rules.destroyed
        self._strong: Any = subject
        self._weak: Any = None
        self._seen_alive: bool = rules is NO_RULES or not rules.starts_dead
        self.is_owner: bool = is_owner
        self.next: Watch | None = None

    def subject(self) -> Any:
        """None once it is collected."""
        return self._strong if self._weak is None else self._weak()

    def as_given(self) -> Any:
        return self.subject() if self._alias is None else self._alias

    def memento(self) -> tuple[Any, ...]:
        return self._strong, self._weak, self._seen_alive, self.next

    def recall(self, memento: Any) -> None:
        self._strong, self._weak, self._seen_alive, self.next = memento

    def is_loose(self) -> bool:
        return self._weak is not None

    def can_be_destroyed(self) -> bool:
        return self._destroyed is not None

    def is_armed(self) -> bool:
        """False while it waits for an object that starts dead to come alive."""
        return self._seen_alive

    def rearm(self) -> None:
        """For another playback. An owner, and the target of an endless handle, count from now."""
        self._seen_alive = not self._rules.starts_dead
        if self.is_owner or self._weak is not None:
            self._look()

    def _look(self) -> None:
        if not self._seen_alive:
            try:
                self.check_gone()
            except Exception:  # It is asked again before the first write, and reported there.
                return

    def loosen(self, bereave: Any, handle: Any) -> None:
        """Stops keeping the subject alive, unless it is only a handle on something else.

        A collection can strike anywhere, even on another thread, so it only leaves a notice.
        """
        self._look()
        subject = self.subject()
        is_ruled = self._rules is not NO_RULES
        if is_ruled and subject is not None and self._rules.abandoned is not None:
            self._destroyed = self._rules.abandoned(subject)
        if subject is None or self._alias is not None or not type(subject).__weakrefoffset__:
            return
        if not (is_ruled and self._rules.is_view and self._rules.is_view(subject)):
            self._weak = Notice(subject, bereave)
            self._weak.concerns = handle
            self._strong = None

    def tighten(self) -> None:
        subject = self.subject()
        if self._rules.abandoned is not None:
            self._destroyed = self._rules.destroyed
        if subject is not None and not self.through_proxy:
            self._strong = subject
            self._weak = None

    def is_gone(self) -> bool:
        """As `check_gone`, but a look that does not count as having seen it alive."""
        seen_alive = self._seen_alive
        try:
            return self.check_gone()
        finally:
            self._seen_alive = seen_alive

    def is_gone_for_good(self) -> bool:
        """A sprite that has left its groups can join one again, and a node its graph."""
        subject = self.subject()
        if subject is not None and self._rules.abandoned is not None:
            return bool(self._rules.destroyed(subject))
        may_return = self._rules.starts_dead and not self._rules.lives_once
        return subject is None or (not may_return and self.is_gone())

    def check_gone(self) -> bool:
        subject = self._strong if self._weak is None else self._weak()
        if subject is None:
            return True
        return self._destroyed is not None and self.check_destroyed(subject)

    def check_destroyed(self, subject: Any) -> bool:
        """Whether its subject, which can be destroyed, has been."""
        if self._destroyed(subject):
            return self._seen_alive
        self._seen_alive = True
        return False


def new_watch(given: Any, is_owner: bool) -> Watch:
    watch = Watch.__new__(Watch)
    watch._init_watch(given, is_owner)
    return watch
