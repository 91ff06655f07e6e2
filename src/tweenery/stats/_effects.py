"""Effects: reusable descriptions of a change, which `actor.apply` carries out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from tweenery._checks import flag, seconds
from tweenery._errors import brief
from tweenery.registry._values import Form
from tweenery.stats._cascade import CASCADE
from tweenery.stats._modifier import UNTIL_REMOVED, Modifier
from tweenery.stats._processors import processed
from tweenery.stats._stat import Stat
from tweenery.stats._tweener import Tweener

if TYPE_CHECKING:
    from tweenery.stats._actor import Actor

Attributes = Mapping[str, Any] | Iterable[str]


def optional_text(name: str, value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {brief(value)}")
    return value


def check_source(source: object) -> None:
    from tweenery.stats._actor import Actor

    if source is not None and not isinstance(source, Actor):
        raise TypeError(f"source must be an Actor, not {brief(source)}")


def _attributes(given: Attributes) -> Mapping[str, Any]:
    if not isinstance(given, Iterable):
        raise TypeError(f"attributes must be names, or a mapping of them, not {brief(given)}")
    names = (given,) if isinstance(given, str) else given
    return MappingProxyType(
        dict(given) if isinstance(given, Mapping) else dict.fromkeys(names, True)
    )


def _check_value(stat: Stat, given: Any, source: Actor) -> None:
    if isinstance(given, (str, Stat)):
        stat._check_shape(source[given], "a value for")
    elif not callable(given):
        stat._form_of(given)


def value_for(stat: Stat, given: Any, source: Actor) -> Form:
    """A constant, a stat, the name of one of the source's, or a function of the source."""
    if callable(given):
        given = given(source)
    elif isinstance(given, str):
        given = source[given]
    return stat._form_of(given.value if isinstance(given, Stat) else given)


class Receipt:
    """What `actor.apply` did. It is true if no processor blocked anything."""

    def __init__(self, blocked: list[Effect], modifiers: list[Modifier]) -> None:
        self.blocked = tuple(blocked)
        self.modifiers = tuple(modifiers)

    def remove(self) -> None:
        """Takes its modifiers off again."""
        with CASCADE.one_step():
            for modifier in self.modifiers:
                modifier.remove()

    def __bool__(self) -> bool:
        return not self.blocked

    def __repr__(self) -> str:
        return f"<Receipt: {len(self.modifiers)} modifiers, {len(self.blocked)} blocked>"


class Effect:
    """Anything that `actor.apply` takes. An effect can be applied any number of times."""

    def _parts(self) -> tuple[StatEffect, ...]:
        raise TypeError("Effect is only the type of Set, Add, Remove, Launch and Pack")


class StatEffect(Effect):
    _adds = True
    lasts: float | None = None

    def __init__(
        self, stat: str | Stat, processor: str | None, attributes: Attributes, source: Actor | None
    ) -> None:
        if not isinstance(stat, (str, Stat)):
            raise TypeError(f"{type(self).__name__} takes a stat or its name, not {brief(stat)}")
        check_source(source)
        self.stat = stat
        self.processor = optional_text("processor", processor)
        self.attributes = _attributes(attributes)
        self.source = source

    def _parts(self) -> tuple[StatEffect, ...]:
        return (self,)

    def _check(self, stat: Stat, source: Actor) -> None:
        """Raises for whatever can be known to be wrong before anything has changed."""

    def _apply(self, stat: Stat, source: Actor, made: list[Modifier]) -> bool:
        """False if it was blocked. The modifiers that it makes go into `made`."""
        raise NotImplementedError

    def _passes(self, stat: Stat, source: Actor) -> bool:
        return processed(stat, self, stat._zero, source) is not None

    def _arguments(self) -> list[str]:
        return [repr(self.stat) if isinstance(self.stat, str) else self.stat._label]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(self._arguments())})"


class ValueEffect(StatEffect):
    def __init__(
        self,
        stat: str | Stat,
        value: Any = None,
        *,
        lasts: float | None = None,
        processor: str | None = None,
        attributes: Attributes = (),
        source: Actor | None = None,
    ) -> None:
        super().__init__(stat, processor, attributes, source)
        self.value = value
        self.lasts = lasts if lasts is None or lasts == UNTIL_REMOVED else seconds("lasts", lasts)

    def _check(self, stat: Stat, source: Actor) -> None:
        if self.value is None:
            raise TypeError(f"{self!r} has no value, so it serves only as a tweener's template")
        if self.lasts is None:
            stat._check_free()
        _check_value(stat, self.value, source)

    def _apply(self, stat: Stat, source: Actor, made: list[Modifier]) -> bool:
        return self._deliver(stat, value_for(stat, self.value, source), source, made)

    def _deliver(self, stat: Stat, form: Form, source: Actor, made: list[Modifier]) -> bool:
        form = processed(stat, self, form, source)
        if form is None:
            return False
        if self.lasts is None:
            stat._write(form, self._adds)
        else:
            modifier = Modifier(stat, self, form, source)
            made.append(modifier)
            stat._modifiers[modifier] = None
            stat._react()
        return True

    def _arguments(self) -> list[str]:
        return super()._arguments() + ([] if self.value is None else [brief(self.value)])


class Set(ValueEffect):
    """Sets a stat's raw value, or with `lasts` holds the stat at a value for a time.

    Args:
        stat: The name of one of the actor's stats, or any actor's stat.
        value: A constant, a stat, the name of one of the source's stats, or `fn(source)`.
            All are read when the effect is applied. A tweener's template needs none.
        lasts: Makes it a modifier, for this long or `UNTIL_REMOVED`.
        processor: The id of the processors that it passes, beside those that have none.
        attributes: Names, or a mapping of names to anything, for processors and `Remove`.
        source: The actor that it comes from, whichever one `apply` names.
    """

    _adds = False


class Add(ValueEffect):
    """Adds to a stat's raw value, or with `lasts` adds a modifier. It takes what `Set` takes."""


class Remove(StatEffect):
    """Takes off a stat's modifiers, or those `having` an attribute. The raw value stays."""

    def __init__(
        self,
        stat: str | Stat,
        *,
        having: str | None = None,
        processor: str | None = None,
        attributes: Attributes = (),
        source: Actor | None = None,
    ) -> None:
        super().__init__(stat, processor, attributes, source)
        self.having = optional_text("having", having)

    def _apply(self, stat: Stat, source: Actor, made: list[Modifier]) -> bool:
        if not self._passes(stat, source):
            return False
        chosen = [
            modifier
            for modifier in stat._modifiers
            if self.having is None or self.having in modifier.effect.attributes
        ]
        Receipt([], chosen).remove()
        return True


class Launch(StatEffect):
    """Starts a tweener afresh. In one step it writes what is given and resets the progress.

    Args:
        start: A value as for `Set`, for the tweener's start stat.
        end: Likewise, for its end stat.
        duration: Likewise, for its duration, which must be a stat.
        toggle: True or False writes the toggle's raw value so that it is on or off.
    """

    def __init__(
        self,
        tweener: str | Tweener,
        *,
        start: Any = None,
        end: Any = None,
        duration: Any = None,
        toggle: bool | None = None,
        processor: str | None = None,
        attributes: Attributes = (),
        source: Actor | None = None,
    ) -> None:
        super().__init__(tweener, processor, attributes, source)
        self.start = start
        self.end = end
        self.duration = duration
        self.toggle = None if toggle is None else flag("toggle", toggle)

    def _writes(self, tweener: Stat) -> list[tuple[Stat, Any]]:
        if not isinstance(tweener, Tweener):
            raise TypeError(f"Launch needs a tweener, and {tweener._label} is a plain stat")
        duration = tweener.duration
        if self.duration is not None and duration.name not in duration.actor:
            raise ValueError(
                f"{tweener._label} has a constant duration, which a Launch cannot change;"
                " make the tweener with a stat as its duration"
            )
        writes = [(tweener.start, self.start), (tweener.end, self.end), (duration, self.duration)]
        if self.toggle is not None:
            if tweener.toggle is None:
                raise ValueError(f"{tweener._label} has no toggle; leave toggle= out of the Launch")
            writes.append((tweener.toggle, int(self.toggle != tweener._runs_on_zero)))
        return [(stat, given) for stat, given in writes if given is not None]

    def _check(self, stat: Stat, source: Actor) -> None:
        for written, given in self._writes(stat):
            written._check_free()
            _check_value(written, given, source)

    def _apply(self, stat: Stat, source: Actor, made: list[Modifier]) -> bool:
        forms = [(each, value_for(each, given, source)) for each, given in self._writes(stat)]
        tweener: Tweener = stat  # type: ignore[assignment]
        # Shown as a step of zero, so that whatever can handle the ticks can handle this.
        if not self._passes(tweener.target, source):
            return False
        with CASCADE.one_step():
            for written, form in forms:
                written._write(form, False)
            tweener._relaunch(source)
        return True


class Pack(Effect):
    """Several effects, applied in order. Each is computed and processed at its own turn."""

    def __init__(self, *effects: Effect | Iterable[Effect]) -> None:
        parts: list[StatEffect] = []
        for given in effects:
            several = isinstance(given, Iterable) and not isinstance(given, str)
            for effect in given if several else (given,):  # type: ignore[union-attr]
                if not isinstance(effect, Effect):
                    raise TypeError(
                        f"expected an effect, such as Add('hp', -5), not {brief(effect)}"
                    )
                parts += effect._parts()
        self._effects = tuple(parts)

    def _parts(self) -> tuple[StatEffect, ...]:
        return self._effects

    def __repr__(self) -> str:
        return f"Pack({', '.join([repr(effect) for effect in self._effects])})"
