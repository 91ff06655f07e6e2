"""Functions that see an effect on its way to a stat, and may change or block it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from tweenery._errors import brief
from tweenery.registry._values import Form
from tweenery.stats._cascade import CASCADE, MOST_NESTED, CycleError
from tweenery.stats._effects import StatEffect
from tweenery.stats._saved import Saved
from tweenery.stats._stat import Stat
from tweenery.stats._sums import Tally

if TYPE_CHECKING:
    from tweenery.stats._stat import ActorLike


class Passage:
    """A `Change`, but for its actors."""

    __slots__ = ("_blocked", "_form", "_lent", "_tally", "effect", "stat")

    def __init__(self, stat: Stat, effect: StatEffect, form: Form, tally: Tally | None) -> None:
        self.stat = stat
        self.effect = effect
        # With one, it is a tick on whole numbers, and keeps the fractions that it is given.
        self._tally = tally
        self._form = form
        self._blocked = False
        # The latest value handed out, and whether as `result`, in case it is changed in place.
        self._lent: tuple[Any, Form, bool] | None = None

    @property
    def attributes(self) -> Mapping[str, Any]:
        """The effect's attributes."""
        return self.effect.attributes

    @property
    def value(self) -> Any:
        """What is to be added or set. It can be assigned."""
        return self._lend(False)

    @value.setter
    def value(self, value: Any) -> None:
        self._take(value, False)

    @property
    def result(self) -> Any:
        """Where it would leave the stat, before limits. It can be assigned in place of `value`."""
        return self._lend(True)

    @result.setter
    def result(self, result: Any) -> None:
        self._take(result, True)

    def block(self) -> None:
        """Drops the effect. Later processors do not see it."""
        self._blocked = True

    def _origin(self) -> Form:
        """What `result` lies above `value`."""
        stat = self.stat
        if not self.effect._adds:
            return stat._zero
        value = stat._current()
        return stat._raw if self.effect.lasts is None else value

    def _result(self) -> Form:
        landing = self._form if self._tally is None else self._tally.landing(self._form)
        return self.stat._kind.add(landing, self._origin(), 1)

    def _lend(self, as_result: bool) -> Any:
        self._collect()
        kind = self.stat._kind
        value = kind.pack(self._result()) if as_result else kind.build_from(self._form)
        if kind.keys is not None:
            self._lent = (value, kind.unpack(value), as_result)
        return value

    def _collect(self) -> None:
        """Takes in `change.value.y = 0`."""
        if self._lent is not None:
            value, form, as_result = self._lent
            if self.stat._kind.unpack(value) != form:
                self._take(value, as_result)

    def _take(self, given: Any, as_result: bool) -> None:
        stat, kind = self.stat, self.stat._kind
        given = stat._form_of(given) if self._tally is None else stat._exact_form(given)
        form = kind.add(given, self._origin(), -1) if as_result else given
        if as_result and self._tally is not None:  # A lane that is left alone keeps its fraction.
            forms = (form, self._form, given, self._result())
            lanes = zip(*[kind.lanes_of(each) for each in forms], strict=True)
            form = kind.form_of([old if now == was else new for new, old, now, was in lanes])
        self._form = form
        self._lent = None

    def __repr__(self) -> str:
        return f"<Change of {self.stat._label} by {self.effect!r}>"


class Processor(Saved):
    """Made by `actor.process`."""

    def __init__(
        self, actor: ActorLike, fn: Callable[[Any], object], stat: Stat | None, id: str | None
    ) -> None:
        self._actor = actor
        self._fn = fn
        self._stat = stat
        self._id = id

    def remove(self) -> None:
        """Takes it off its actor, if it is still there."""
        self._actor._drop_processor(self)

    def __repr__(self) -> str:
        where = self._actor.name if self._stat is None else self._stat._label
        name = getattr(self._fn, "__name__", None) or brief(self._fn)
        return f"<Processor of {where}: {name}{'' if self._id is None else f', id {self._id!r}'}>"

    def _run(self, change: Passage) -> None:
        returned = self._fn(change)
        if returned is not None:
            raise TypeError(
                f"a processor returned {brief(returned)}, which would be ignored;"
                " assign change.value or change.result, or call change.block()"
            )
        change._collect()


def processed(change: Passage, processors: list[Processor]) -> Form:
    """The effect's value after these processors, or None if one has blocked it."""
    stat, effect = change.stat, change.effect
    if CASCADE.nested_processors >= MOST_NESTED:
        raise CycleError(
            f"processors have applied effects inside each other {MOST_NESTED} deep, last"
            f" {effect!r} to {stat._label}; give the inner effect an attribute to skip it by"
        )
    CASCADE.nested_processors += 1
    try:
        for processor in processors:
            processor._run(change)
            if change._blocked:
                return None
    finally:
        CASCADE.nested_processors -= 1
    return change._form if change._tally is None else change._tally.take(change._form)
