"""Effects: reusable descriptions of a change, which `actor.apply` carries out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from tweenery._access.paths import split_path
from tweenery._checks import callback, flag, seconds
from tweenery._errors import brief
from tweenery.registry._values import Form
from tweenery.stats._effect import Effect
from tweenery.stats._stat import UNTIL_REMOVED, Modifier, Receipt, Stat
from tweenery.stats._sums import Tally
from tweenery.stats._tweener import Tweener

if TYPE_CHECKING:
    from tweenery.stats._stat import ActorLike

Attributes = Mapping[str, Any] | Iterable[str]


def optional_text(name: str, value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {brief(value)}")
    return value


def check_source(source: object) -> None:
    if source is not None and not hasattr(type(source), "_keep_time"):
        raise TypeError(f"source must be an Actor, not {brief(source)}")


def _attributes(given: Attributes) -> Mapping[str, Any]:
    if not isinstance(given, Iterable):
        raise TypeError(f"attributes must be names, or a mapping of them, not {brief(given)}")
    names = (given,) if isinstance(given, str) else given
    return MappingProxyType(
        dict(given) if isinstance(given, Mapping) else dict.fromkeys(names, True)
    )


def _name_and_lane(given: str | Stat) -> tuple[str | Stat, str | int | None]:
    """`"pos.y"` gives `("pos", "y")`."""
    if isinstance(given, Stat) or not ("." in given or "[" in given):
        return given, None
    segments = split_path(given)
    if len(segments) != 2:
        raise ValueError(f"{brief(given)} is neither a stat nor a lane of one, such as 'pos.y'")
    return str(segments[0]), segments[1]


def _readable(given: str | Stat, source: ActorLike) -> Stat:
    name, key = _name_and_lane(given)
    stat = source[name]
    return stat if key is None else stat._part(stat._lane_named(key))


def checked_value(given: Any) -> Any:
    """All that can be checked with no stat at hand: that a function can take the source."""
    return callback("an effect's value", given, 1) if callable(given) else given


def _check_value(stat: Stat, given: Any, source: ActorLike) -> None:
    if isinstance(given, (str, Stat)):
        stat._check_shape(_readable(given, source), "a value for")
    elif not callable(given):
        stat._form_of(given)


def value_for(stat: Stat, given: Any, source: ActorLike) -> Form:
    """A constant, a stat, the name of one of the source's, or a function of the source."""
    if callable(given):
        given = given(source)
    elif isinstance(given, str):
        given = _readable(given, source)
    return stat._form_of(given.value if isinstance(given, Stat) else given)


class StatEffect(Effect):
    _adds = True
    lasts: float | None = None

    def __init__(
        self,
        stat: str | Stat,
        processor: str | None,
        attributes: Attributes,
        source: ActorLike | None,
    ) -> None:
        if not isinstance(stat, (str, Stat)):
            raise TypeError(f"{type(self).__name__} takes a stat or its name, not {brief(stat)}")
        check_source(source)
        self.stat = stat
        self._where = stat
        self.processor = optional_text("processor", processor)
        self.attributes = _attributes(attributes)
        self.source = source

    def _parts(self) -> tuple[StatEffect, ...]:
        return (self,)

    def _source_for(self, given: ActorLike) -> ActorLike:
        """Its own source wins."""
        return given if self.source is None else self.source

    def _check(self, stat: Stat, source: ActorLike) -> None:
        """Raises for whatever can be known to be wrong before anything has changed."""

    def _apply(self, stat: Stat, source: ActorLike, made: list[Modifier]) -> bool:
        """False if it was blocked. The modifiers that it makes go into `made`."""
        raise NotImplementedError

    def _passes(self, stat: Stat, source: ActorLike) -> bool:
        return stat.actor._processed(stat, self, stat._zero, source, None) is not None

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
        source: ActorLike | None = None,
    ) -> None:
        super().__init__(stat, processor, attributes, source)
        self._where, self._key = _name_and_lane(stat)
        self.value = checked_value(value)
        self.lasts = lasts if lasts is None or lasts == UNTIL_REMOVED else seconds("lasts", lasts)

    def _check(self, stat: Stat, source: ActorLike) -> None:
        if self.value is None:
            raise TypeError(f"{self!r} has no value, so it serves only as a tweener's template")
        if self.lasts is None:
            stat._check_free()
        _check_value(stat._part(self._lane_of(stat)), self.value, source)

    def _lane_of(self, stat: Stat) -> int:
        """The one lane that it changes, or -1."""
        return -1 if self._key is None else stat._lane_named(self._key)

    def _apply(self, stat: Stat, source: ActorLike, made: list[Modifier]) -> bool:
        form = value_for(stat._part(self._lane_of(stat)), self.value, source)
        return self._deliver(stat, form, source, made, None)

    def _widened(self, stat: Stat, lane: Form) -> Form:
        """Processors see the whole stat, with its other lanes left as they are."""
        value = stat._current()
        lanes = list(stat._zero if self._adds else stat._raw if self.lasts is None else value)
        lanes[self._lane_of(stat)] = lane
        return tuple(lanes)

    def _deliver(
        self, stat: Stat, form: Form, source: ActorLike, made: list[Modifier], tally: Tally | None
    ) -> bool:
        if self._key is not None:
            form = self._widened(stat, form)
        form = stat.actor._processed(stat, self, form, source, tally)
        if form is None:
            return False
        if self.lasts is not None:
            made.append(Modifier(stat, self, form, source))
            stat._put_on(made[-1])
        elif stat._is_switch and form + (stat._value if self._adds else 0) <= 0:
            stat._switch_off()
        else:
            stat._write(form, self._adds)
        return True

    def _arguments(self) -> list[str]:
        return super()._arguments() + ([] if self.value is None else [brief(self.value)])


class Set(ValueEffect):
    """Sets a stat's raw value, or with `lasts` holds the stat at a value for a time.

    Args:
        stat: The name of one of the actor's stats or of a lane, or any actor's stat.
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
        source: ActorLike | None = None,
    ) -> None:
        super().__init__(stat, processor, attributes, source)
        self.having = optional_text("having", having)

    def _apply(self, stat: Stat, source: ActorLike, made: list[Modifier]) -> bool:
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
        start: A value as for `Set`, for the tweener's start stat. Without one, a tweener that
            was made with no start sets out for a new end from where its target is.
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
        source: ActorLike | None = None,
    ) -> None:
        super().__init__(tweener, processor, attributes, source)
        self.start = checked_value(start)
        self.end = checked_value(end)
        self.duration = checked_value(duration)
        self.toggle = None if toggle is None else flag("toggle", toggle)

    def _tweener_of(self, stat: Stat) -> Tweener:
        if not isinstance(stat, Tweener):
            raise TypeError(f"Launch needs a tweener, and {stat._label} is a plain stat")
        return stat

    def _writes(self, tweener: Tweener) -> list[tuple[Stat, Any]]:
        duration = tweener.duration
        if self.duration is not None and duration.name not in duration.actor:
            raise ValueError(
                f"{tweener._label} has a constant duration, which a Launch cannot change;"
                " make the tweener with a stat as its duration"
            )
        writes = [(tweener.start, self.start), (tweener.end, self.end), (duration, self.duration)]
        if self.toggle is not None and tweener._move is None:
            if tweener.toggle is None:
                raise ValueError(f"{tweener._label} has no toggle; leave toggle= out of the Launch")
            writes.append((tweener.toggle, int(self.toggle != tweener._runs_on_zero)))
        return [(stat, given) for stat, given in writes if given is not None]

    def _check(self, stat: Stat, source: ActorLike) -> None:
        tweener = self._tweener_of(stat)
        for written, given in self._writes(tweener):
            if tweener._move is None or written is not tweener.end:  # A hook lets go first.
                written._check_free()
            _check_value(written, given, source)
        if tweener._move is not None:
            tweener._move._check_launch(self, source)

    def _forms(self, tweener: Tweener, source: ActorLike) -> list[tuple[Stat, Form]]:
        forms = {each: value_for(each, given, source) for each, given in self._writes(tweener)}
        if self.start is None:
            # The same constant end again is a replay, as for `restart()`.
            is_new_way = self.end is not None or (
                tweener._starts_at_target and (tweener._is_tied or tweener._is_unused())
            )
            takes_origin = tweener._finds_start and is_new_way and tweener.start._leader is None
        else:
            takes_origin = tweener._starts_at_target and self._starts_on(tweener, source)
        if takes_origin:
            forms[tweener.start] = tweener.start._adopt(tweener._origin())
        return list(forms.items())

    def _starts_on(self, tweener: Tweener, source: ActorLike) -> bool:
        """Whether its start names what the tweener moves."""
        if not isinstance(self.start, (str, Stat)):
            return False
        name, key = _name_and_lane(self.start)
        lane = -1 if key is None else source[name]._lane_named(key)
        return source[name] is tweener.target and lane == tweener._only

    def _apply(self, stat: Stat, source: ActorLike, made: list[Modifier]) -> bool:
        tweener = self._tweener_of(stat)
        if tweener._move is not None:
            return bool(tweener._move._launch(self, source))
        forms = self._forms(tweener, source)
        # Shown as a step of zero, so that whatever can handle the ticks can handle this.
        if not self._passes(tweener.target, source):
            return False
        tweener._launch(source, forms, -1.0, False)
        return True


class Pack(Effect):
    """Several effects, applied in order. Each is computed and processed at its own turn."""

    def __init__(self, *effects: Effect | Iterable[Effect]) -> None:
        parts: list[StatEffect] = []
        for given in effects:
            several = given if isinstance(given, Iterable) else (given,)
            for effect in (given,) if isinstance(given, str) else several:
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
