"""A stat: a raw value, the modifiers on it, its limits, and the attribute behind it, if any."""

from __future__ import annotations

import math
import weakref
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NoReturn, Protocol

from tweenery._errors import brief
from tweenery._flow.drives import countdown, is_mid_frame
from tweenery._flow.timers import Timer
from tweenery._lazy import saving
from tweenery.registry._given import given_form
from tweenery.registry._values import Form, ValueType
from tweenery.stats._cascade import CASCADE
from tweenery.stats._effect import Effect
from tweenery.stats._mirror import Mirror
from tweenery.stats._polling import polled_by
from tweenery.stats._roll import Roll
from tweenery.stats._sums import Stack, Tally

INFINITY = float("inf")
UNTIL_REMOVED = INFINITY
"""For `lasts`: the modifier stays until code or a `Remove` takes it off."""

if TYPE_CHECKING:
    from tweenery._kernel.engine import Engine

    class ActorLike(Protocol):
        """An `Actor`, as the things that it is made of see it."""

        name: str
        subject: Any
        _clock: dict[str, Any]
        _triggers: dict[Any, None]
        _tweeners: Roll

        @property
        def engine(self) -> Engine: ...
        def apply(
            self, *effects: Effect | Iterable[Effect], source: ActorLike | None = None
        ) -> Receipt: ...
        def link(self, stat: str | Stat, to: str | Stat) -> None: ...
        def unlink(self, stat: str | Stat) -> None: ...
        def __getitem__(self, name: str | Stat) -> Stat: ...
        def __contains__(self, name: object) -> bool: ...
        def __iter__(self) -> Iterator[str]: ...
        def _assign(self, stat: Stat, value: Any) -> None: ...
        def _keep_time(self) -> None: ...
        def _drop_processor(self, processor: object) -> None: ...
        def _processed(
            self, stat: Stat, effect: Any, form: Form, source: Any, tally: Tally | None
        ) -> Form: ...

    class Template(Protocol):
        """A `Set` or an `Add`, as its modifiers and tweeners see it."""

        stat: str | Stat
        value: Any
        lasts: float | None
        processor: str | None
        attributes: Mapping[str, Any]
        source: ActorLike | None
        _adds: bool

        def _lane_of(self, stat: Stat) -> int: ...
        def _source_for(self, given: ActorLike) -> ActorLike: ...
        def _deliver(
            self,
            stat: Stat,
            form: Form,
            source: ActorLike,
            made: list[Modifier],
            tally: Tally | None,
        ) -> bool: ...


class Observed:
    """Something that conditions read and other stats follow. It keeps none of them alive."""

    def _init_observed(self) -> None:
        self._watchers: Roll | None = None

    def _watch(self, watcher: object) -> None:
        if self._watchers is None:
            self._watchers = Roll()
        self._watchers.add(watcher)

    def _unwatch(self, watcher: object) -> None:
        if self._watchers is not None:
            self._watchers.discard(watcher)

    def _note_read(self) -> None:
        reads = CASCADE.reads
        if reads is not None:
            reads[self] = None

    def _announce(self) -> None:
        if self._watchers is not None and not self._watchers.is_empty():
            CASCADE.announce(self._watchers.members())
        else:
            self._watchers = None

    def __reduce__(self) -> Any:
        return saving("members").reduce(self)

    def __setstate__(self, state: Any) -> None:
        saving("members").load(self, state)


class Stat(Observed):
    """A number or a vector that effects change. Made by `actor.stat` and `actor.bind`."""

    _is_trigger = False

    def __init__(self) -> None:
        raise TypeError("stats are made by actor.stat(), actor.bind() and actor.tweener()")

    def _init_stat(self, actor: ActorLike, name: str, kind: ValueType, given: Any) -> None:
        self._init_observed()
        self.actor = actor
        self.name = name
        self._kind = kind
        self._zero: Form = kind.form_of([0 if whole else 0.0 for whole in kind.integer])
        self._raw: Form = self._form_of(given)
        self._value: Form = self._raw
        self._modifiers: dict[Modifier, None] = {}
        self._stack: Stack | None = None
        # The tweeners that have it as their target.
        self._movers: Roll | None = None
        # A move's toggle: whatever turns it off also takes off the modifier that holds it on.
        self._is_switch = False
        self._processors: tuple[Any, ...] = ()
        self._low: Stat | None = None
        self._high: Stat | None = None
        self._raw_exceeds = self._modifiers_exceed = False
        self._leader: Stat | None = None
        self._mirror: Mirror | None = None
        self._is_modified = False
        # Points in a plane are most of what moves. A frame is bound by memory, so their
        # value is also kept here, where a tweener finds it without following a pointer.
        self._is_pair = kind.integer == (False, False)
        self._x: float = self._value[0] if self._is_pair else 0.0
        self._y: float = self._value[1] if self._is_pair else 0.0

    @property
    def value(self) -> Any:
        """The raw value with its modifiers, within its limits."""
        self._begin_read()
        return self._kind.pack(self._current())

    @property
    def raw(self) -> Any:
        """The value without modifiers. Assigning to it applies a `Set`."""
        self._begin_read()
        self._catch_up()
        return self._kind.pack(self._raw)

    @raw.setter
    def raw(self, value: Any) -> None:
        self.actor._assign(self, value)

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        """The modifiers on it, oldest first."""
        self._note_read()
        return tuple(self._modifiers)

    @property
    def integer(self) -> bool:
        """Whether it holds whole numbers only."""
        return all(self._kind.integer)

    @property
    def _label(self) -> str:
        return f"{self.actor.name}[{self.name!r}]"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._label} = {brief(self._kind.pack(self._value))}>"

    def __bool__(self) -> bool:
        raise TypeError(f"{self._label} is a stat, not its value; read its .value")

    def __copy__(self) -> NoReturn:
        raise TypeError("a stat belongs to its actor; use deepcopy on that, or save its .raw")

    # Types.

    def _exact_form(self, given: Any) -> Form:
        try:
            return given_form(self._kind, given, self._zero)
        except (TypeError, ValueError) as error:
            message = f"{self._label} cannot take {brief(given)}: {error}"
            raise (TypeError if isinstance(error, TypeError) else ValueError)(message) from None

    def _form_of(self, given: Any) -> Form:
        return self._kind.limit(self._exact_form(given))

    def _adopt(self, form: Form) -> Form:
        """The form of another stat of the same shape, as this one holds it."""
        return self._kind.limit(self._kind.add(self._zero, form, 1))

    def _raw_plus(self, form: Form) -> Form:
        if not self._is_pair:
            return self._kind.add(self._raw, form, 1)
        x, y = self._raw
        step_x, step_y = form
        return (x + step_x, y + step_y)

    def _shape(self) -> str:
        return "a number" if self._kind.scalar else f"a vector of {self._kind.size}"

    def _check_shape(self, other: Stat, role: str) -> None:
        if other._shape() != self._shape():
            raise TypeError(
                f"{other._label} is {other._shape()}, so it cannot be {role} {self._label},"
                f" which is {self._shape()}"
            )

    def _lane_named(self, key: str | int) -> int:
        lane = None if self._kind.scalar else self._kind.lane(key)
        if lane is None:
            raise ValueError(f"{self._label} is {self._shape()}, which has no lane {brief(key)}")
        return lane

    def _part(self, lane: int) -> Stat:
        """A stat that has the type and the present value of one lane. -1 stands for all."""
        if lane < 0:
            return self
        part = Stat.__new__(Stat)
        name = f"{self.name}[{lane}]"
        part._init_stat(self.actor, name, self._kind.part(lane), self._current()[lane])
        return part

    # Reading.

    def _begin_read(self) -> None:
        """What an end sets off in mid-frame finds every stat as it is at that instant."""
        self._note_read()
        # A processor is half-way through a change, which must land on what it was shown.
        if is_mid_frame() and not CASCADE.nested_processors:
            self.actor._keep_time()
            for stat in self._upstream():
                stat.actor._keep_time()

    def _current(self) -> Form:
        self._catch_up()
        return self._value

    def _catch_up(self) -> None:
        """Takes in all that the game has written to the attributes that it depends on."""
        if self._leader is not None or self._low is not None or self._high is not None:
            for stat in reversed(self._upstream()):
                stat._notice()
        self._notice()

    def _upstream(self) -> list[Stat]:
        """The stats that its value depends on, nearest first."""
        found = [self]
        known = {self}
        for stat in found:
            for other in stat._inputs():
                if other is not None and other not in known:
                    known.add(other)
                    found.append(other)
        return found[1:]

    def _inputs(self) -> tuple[Stat | None, ...]:
        return (self._leader, self._low, self._high)

    def _notice(self) -> None:
        if self._mirror is not None and self._absorb():
            self._react()

    def _absorb(self) -> bool:
        """Counts the game's own write as a move of the raw value. False if there was none."""
        raw = None if self._mirror is None else self._mirror.moved(self._raw)
        if raw is not None:
            self._raw = self._adopt(raw)
        return raw is not None

    def _watch(self, watcher: object) -> None:
        Observed._watch(self, watcher)
        if self._mirror is not None:
            polled_by(self.actor.engine).add(self)

    def _poll(self) -> bool:
        """False if nothing needs to hear of the game's writes any more."""
        self._notice()
        kept_in_line = self._low is not None or self._high is not None or self._leader is not None
        return kept_in_line or (self._watchers is not None and not self._watchers.is_empty())

    # Writing.

    def _check_free(self) -> None:
        if self._leader is not None:
            raise RuntimeError(
                f"{self._label} is linked to {self._leader._label}, so it takes only modifiers;"
                " unlink it first"
            )

    def _write(self, form: Form, adds: bool) -> None:
        """A permanent change, which the processors have passed."""
        if self._leader is not None:
            self._check_free()
        self._absorb()
        self._raw = self._raw_plus(form) if adds else form
        self._refresh()

    def _put_on(self, modifier: Modifier) -> None:
        if self._stack is None:
            self._stack = Stack(self._kind)
        if modifier._adds:
            self._stack.add(modifier._form, 1)
        else:
            self._stack.hold(modifier, modifier._form, modifier._lane)
        self._modifiers[modifier] = None
        self._react()

    def _take_off(self, modifier: Modifier) -> None:
        del self._modifiers[modifier]
        if self._stack is None or not self._modifiers:
            self._stack = None
        elif modifier._adds:
            self._stack.add(modifier._form, -1)
        else:
            self._stack.release(modifier)
        self._react()

    def _switch_off(self) -> None:
        """Past all processors."""
        with CASCADE.one_step():
            for modifier in list(self._modifiers):
                if modifier._form > 0:
                    modifier.remove()
            if self._raw and self._leader is None:
                self._write(self._zero, False)

    def _react(self) -> None:
        """Something that its value depends on has changed."""
        self._is_modified = bool(self._modifiers)
        self._absorb()
        if self._leader is not None:
            self._raw = self._adopt(self._leader._value)
        self._refresh()

    def _refresh(self) -> None:
        """Works the value out, shows it, and tells whoever depends on it."""
        limited = self._low is not None or self._high is not None
        if limited and not self._raw_exceeds:
            self._raw = self._clamped(self._raw)
        value = self._modified() if self._is_modified else self._raw
        if limited and not self._modifiers_exceed:
            value = self._clamped(value)
        self._value = value
        if self._is_pair:
            self._x, self._y = value
        mirror = self._mirror
        if mirror is not None:
            if mirror.sway is None:
                mirror.show(value, self._is_modified)
            else:
                clamp = self._clamped if limited and not self._modifiers_exceed else None
                mirror.show_swaying(mirror.sway, value, clamp)
        if self._watchers is not None:
            self._announce()

    def _modified(self) -> Form:
        return self._raw if self._stack is None else self._stack.over(self._raw)

    def _clamped(self, form: Form) -> Form:
        kind = self._kind
        lanes = list(kind.lanes_of(form))
        for index in range(len(lanes)):
            whole = kind.integer[index]
            low = -INFINITY if self._low is None else self._low._lane(index)
            high = INFINITY if self._high is None else self._high._lane(index)
            if lanes[index] < low:
                lanes[index] = int(math.ceil(low)) if whole else low  # noqa: RUF046
            if lanes[index] > high:
                lanes[index] = int(math.floor(high)) if whole else high  # noqa: RUF046
        return kind.form_of(lanes)

    def _lane(self, index: int) -> float:
        """As a limit: a number holds for every lane."""
        return float(self._value if self._kind.scalar else self._value[index])

    # Setting up.

    def _limit(self, low: Stat | None, high: Stat | None, allow_exceed: object) -> None:
        self._low, self._high = low, high
        self._raw_exceeds = allow_exceed == "raw"
        self._modifiers_exceed = allow_exceed is True
        for limit in (low, high):
            if limit is not None:
                limit._catch_up()
                limit._watch(self)
        self._keep_in_line()

    def _follow(self, leader: Stat | None) -> None:
        old, self._leader = self._leader, leader
        if old is not None and old is not self._low and old is not self._high:
            old._unwatch(self)
        if leader is not None:
            leader._watch(self)
            self._keep_in_line()

    def _keep_in_line(self) -> None:
        self._react()
        if self._mirror is not None and self._poll():
            polled_by(self.actor.engine).add(self)


class Modifier:
    """A removable part of a stat's value. Made by an effect with `lasts`."""

    def __init__(self, stat: Stat, effect: Template, form: Form, source: ActorLike | None) -> None:
        self.stat = stat
        self.effect = effect
        self._form: Form = form
        self._adds = effect._adds
        self._lane = effect._lane_of(stat)
        self._source = None if source is None else weakref.ref(source)
        self._timer: Timer | None = None
        if effect.lasts is not None and effect.lasts != UNTIL_REMOVED:
            actor = stat.actor
            self._timer = countdown(actor._clock, (actor.subject, actor), effect.lasts)
            # For any reason: a modifier whose timer was killed would otherwise stay for good.
            self._timer.on("finally", self.remove)

    @property
    def value(self) -> Any:
        """What it adds, or what it sets the stat or its lane to."""
        return self.stat._kind.pack(self._form) if self._lane < 0 else self._form[self._lane]

    @property
    def source(self) -> ActorLike | None:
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
            self.stat.actor._keep_time()
        if self.active:  # Catching up may have set off a trigger that took it off.
            try:
                self.stat._take_off(self)
            finally:
                if self._timer is not None:
                    self._timer.kill()

    def __repr__(self) -> str:
        verb = "adding" if self._adds else "setting"
        return f"<Modifier of {self.stat._label}, {verb} {brief(self.value)}>"

    def __reduce__(self) -> Any:
        return saving("members").reduce(self)

    def __setstate__(self, state: Any) -> None:
        saving("members").load(self, state)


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

    def __reduce__(self) -> Any:
        return saving("members").reduce_receipt(self)
