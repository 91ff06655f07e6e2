"""The actor: named stats, and the rules by which effects reach them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Unpack

from tweenery._access.identity import stand_in_for
from tweenery._access.members import NoSuchKey
from tweenery._access.property import Property
from tweenery._checks import callback, one_of
from tweenery._errors import brief, suggest
from tweenery._flow.drives import is_mid_frame
from tweenery._kernel.runtime import runtime_of
from tweenery.ease import Spec
from tweenery.ease import get as get_ease
from tweenery.registry import Field, register_target
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import NUMBER, Form
from tweenery.stats import _making as making
from tweenery.stats._cascade import CASCADE, CycleError
from tweenery.stats._clocks import ClockOptions, clock_options
from tweenery.stats._effect import Effect
from tweenery.stats._effects import Add, Pack, Set, StatEffect, check_source, optional_text
from tweenery.stats._mirror import Mirror, bound_accessor
from tweenery.stats._processors import Passage, Processor, processed
from tweenery.stats._roll import Roll
from tweenery.stats._saved import Saved
from tweenery.stats._stat import Modifier, Receipt, Stat
from tweenery.stats._sums import Tally
from tweenery.stats._triggers import Trigger
from tweenery.stats._tweener import Tweener

if TYPE_CHECKING:
    from tweenery._kernel.engine import Engine
    from tweenery.stats._stat import ActorLike

Exceed = bool | Literal["raw"]
# Where a snapshot finds them.
ACTORS = Roll()


class Change(Passage):
    """One effect on its way to one stat, as a processor sees it."""

    __slots__ = ("actor", "source")

    actor: Actor
    """The actor that has the stat."""
    source: Actor
    """The actor that the effect comes from."""


class Actor(Saved):
    """Something that has stats. `actor["hp"]` gives one.

    Args:
        subject: Your own object, whose attributes `bind` turns into stats. It also owns
            the actor's handles, so that they end when it is destroyed.
        name: What messages call it. A string in place of `subject` is the name.
        clock: `engine`, `group` and `unscaled`, for its tweeners and modifiers.
    """

    def __init__(
        self, subject: Any = None, *, name: str | None = None, **clock: Unpack[ClockOptions]
    ) -> None:
        if isinstance(subject, str) and name is None:
            subject, name = None, subject
        self.subject = subject
        self.name = (
            optional_text("name", name) or type(self if subject is None else subject).__name__
        )
        self._clock = clock_options(clock, "Actor()", None)
        self._stats: dict[str, Stat] = {}
        self._processors: list[Processor] = []
        self._triggers: dict[Trigger, None] = {}
        # Its tweeners, and others that read or move its stats.
        self._tweeners = Roll()
        # Its states by snapshot. They are kept here, so that snapshots keep no idle actor alive.
        self._mementos: Any = None
        ACTORS.add(self)

    @property
    def engine(self) -> Engine:
        """The engine that its modifiers expire on, and its tweeners run on by default."""
        engine: Engine = self._clock["engine"]
        return engine

    def stat(
        self,
        name: str,
        value: Any = 0,
        *,
        integer: bool | None = None,
        low: Any = None,
        high: Any = None,
        allow_exceed: Exceed = False,
    ) -> Stat:
        """Adds a stat that holds a number or a vector.

        Args:
            integer: Whether it holds whole numbers. Starting at `0` does not make it so.
            low: Its least value: a constant, a stat, or the name of one of this actor's.
            high: Its greatest value, likewise.
            allow_exceed: True lets modifiers carry the value past the limits. `"raw"` lets
                the raw value pass them, out of sight, while the value stays within.
        """
        self._check_new(name)
        kind = making.stat_kind(name, kind_of(value), value, integer)
        stat = making.new_stat(self, name, kind, value)
        making.apply_limits(stat, low, high, allow_exceed)
        self._add(stat)
        return stat

    def bind(
        self,
        name: str,
        path: str | int | Property | None = None,
        *,
        integer: bool | None = None,
        low: Any = None,
        high: Any = None,
        allow_exceed: Exceed = False,
    ) -> Stat:
        """Adds a stat that stands for a path on the subject, by default the stat's name.

        The path shows the stat's value, and your own writes to it move the raw value.
        """
        self._check_new(name)
        if self.subject is None:
            raise TypeError(f"{self.name} has no subject to bind to; make it as Actor(your_object)")
        subject = stand_in_for(self.subject)
        mirror = Mirror(self, name if path is None else path)
        accessor = bound_accessor(subject, mirror.path)
        kind = making.stat_kind(name, accessor.kind, accessor.get(subject), integer)
        mirror.attach(accessor, subject)
        mirror.seen = mirror.held()
        stat = making.new_stat(self, name, kind, mirror.seen)
        stat._mirror = mirror
        making.apply_limits(stat, low, high, allow_exceed)
        self._add(stat)
        return stat

    def tweener(
        self,
        name: str,
        target: str | Stat | Set | Add,
        duration: float | str | Stat,
        *,
        start: Any = None,
        end: Any = None,
        mode: Literal["set", "add"] | None = None,
        ease: Spec | None = None,
        adapter: Callable[[Any], Any] | None = None,
        toggle: str | Stat | None = None,
        runs_on: Literal["positive", "zero"] = "positive",
        low: float | str | Stat | None = None,
        allow_exceed: bool = False,
        **clock: Unpack[ClockOptions],
    ) -> Tweener:
        """Adds a tweener, a stat that moves another one from `start` to `end`.

        Args:
            target: A `Set` or an `Add` to apply in each tick, or just the stat to move.
            duration: A constant above 0, or a stat.
            start: A stat, read in each tick, or a constant. By default where the target
                is when it sets out, or zero in add mode.
            end: Likewise. With neither an end nor a toggle, it waits for a `Launch`.
            mode: `"set"` writes each value. `"add"` adds the change since the last tick.
            adapter: Turns each value into the one to apply.
            toggle: A stat that it runs only while on.
            runs_on: Whether the toggle is on above zero or at zero.
            low: Its own least value, which is where a launch starts it.
            allow_exceed: Lets modifiers carry its own value past the duration.
            clock: `engine`, `group` and `unscaled`, where they differ from the actor's.
        """
        self._check_new(name)
        options = clock_options(clock, "Actor.tweener()", self._clock)
        effect = making.template_for(target, mode)
        whole = self[effect._where]
        lane = effect._lane_of(whole)
        moved = whole._part(lane)
        has_start = start is not None
        is_tied = isinstance(start, (str, Stat)) or isinstance(end, (str, Stat))
        if not has_start:
            start = moved._zero
        tweener = Tweener.__new__(Tweener)
        tweener._init_stat(self, name, NUMBER, 0.0)
        first = making.endpoint_for(tweener, "start", start, moved)
        tweener._init_tweener(
            effect,
            whole,
            first,
            making.endpoint_for(tweener, "end", first._current() if end is None else end, moved),
            making.duration_for(tweener, duration),
            runtime_of(options["engine"]).default_ease if ease is None else get_ease(ease),
            None if adapter is None else callback("adapter", adapter, 1),
            options,
        )
        tweener._is_tied, tweener._finds_start = is_tied, not has_start
        if not has_start:
            tweener._find_start()
            if end is None:
                tweener.end._write(first._value, False)
        switch = None if toggle is None else making.number_stat(self, "toggle", toggle)
        on_zero = one_of("runs_on", runs_on, ("positive", "zero")) == "zero"
        making.apply_limits(tweener, low, None, allow_exceed)
        tweener._arm(switch, on_zero, end is None and toggle is None)
        self._add(tweener)
        return tweener

    def apply(
        self, *effects: Effect | Iterable[Effect], source: ActorLike | None = None
    ) -> Receipt:
        """Applies effects in order. They come from `source`, by default this actor."""
        check_source(source)
        given = self if source is None else source
        plan = [
            (effect, self[effect._where], effect._source_for(given))
            for effect in Pack(*effects)._parts()
        ]
        for effect, stat, origin in plan:
            effect._check(stat, origin)
        if is_mid_frame():
            for _, stat, origin in plan:
                stat.actor._keep_time()
                origin._keep_time()
        made: list[Modifier] = []
        blocked: list[Effect] = [
            effect for effect, stat, origin in plan if not effect._apply(stat, origin, made)
        ]
        return Receipt(blocked, made)

    def process(
        self, fn: Callable[[Change], None], *, stat: str | Stat | None = None, id: str | None = None
    ) -> Processor:
        """Has `fn(change)` see effects before they land: all, or those on a stat or with an id."""
        own = None if stat is None else self._own(stat)
        processor = Processor(self, callback("a processor", fn, 1), own, optional_text("id", id))
        self._use_processors([*self._processors, processor])
        return processor

    def link(self, stat: str | Stat, to: str | Stat) -> None:
        """Keeps a stat's raw value equal to the value of another, until `unlink`."""
        follower, leader = self._own(stat), self[to]
        if isinstance(follower, Tweener):
            raise TypeError(f"{follower._label} is a tweener, which follows its clock, not a link")
        follower._check_shape(leader, "followed by")
        if follower is leader or follower in leader._upstream():
            raise CycleError(
                f"{follower._label} cannot follow {leader._label}, which already depends on it"
                " through links, limits or tweeners; unlink one of them first"
            )
        leader._catch_up()
        follower._follow(leader)

    def unlink(self, stat: str | Stat) -> None:
        """Ends a stat's link, if it has one. It keeps its latest value."""
        follower = self._own(stat)
        follower._catch_up()
        follower._follow(None)

    def when(
        self,
        condition: Callable[[], object],
        then: Effect | Iterable[Effect] | Callable[[], object],
    ) -> Trigger:
        """Applies effects, or calls `then()`, each time that `condition()` turns true.

        The condition is asked now, and again whenever a stat that it read has changed.
        """
        callback("condition", condition, 0)
        if callable(then):
            return Trigger(self, condition, callback("then", then, 0))
        pack = then if isinstance(then, Effect) else Pack(then)
        for effect in pack._parts():
            effect._check(self[effect._where], effect._source_for(self))
        return Trigger(self, condition, pack)

    def __getitem__(self, name: str | Stat) -> Stat:
        if isinstance(name, Stat):
            return name
        if not isinstance(name, str):
            raise TypeError(f"expected a stat or its name, not {brief(name)}")
        if name not in self._stats:
            hint = suggest(name, self._stats) or f"; it has {brief(list(self._stats))}"
            raise NoSuchKey(f"{self.name} has no stat {brief(name)}{hint}")
        return self._stats[name]

    def __contains__(self, name: object) -> bool:
        return name in self._stats

    def __iter__(self) -> Iterator[str]:
        """The names of its stats."""
        return iter(self._stats)

    def __repr__(self) -> str:
        return f"<Actor {self.name}: {', '.join(self._stats) or 'no stats'}>"

    def _own(self, given: str | Stat) -> Stat:
        stat = self[given]
        if stat.actor is not self:
            raise ValueError(f"{stat._label} is another actor's stat; make this call on that actor")
        return stat

    def _check_new(self, name: object) -> None:
        if not isinstance(name, str):
            raise TypeError(f"a stat's name must be a string, not {brief(name)}")
        if not name or "." in name or "[" in name:
            raise ValueError(
                f"a stat's name must not be empty or read as a path, as {brief(name)} does;"
                " give a path separately, as in bind('pos', 'rect.center')"
            )
        if name in self._stats:
            raise ValueError(f"{self.name} already has a stat {name!r}; choose another name")

    def _add(self, stat: Stat) -> None:
        self._stats[stat.name] = stat
        self._share_processors(stat)

    def _use_processors(self, processors: list[Processor]) -> None:
        self._processors = processors
        for stat in self._stats.values():
            self._share_processors(stat)

    def _drop_processor(self, processor: object) -> None:
        self._use_processors([each for each in self._processors if each is not processor])

    def _processed(
        self, stat: Stat, effect: StatEffect, form: Form, source: Actor, tally: Tally | None
    ) -> Form:
        """The effect's value after the stat's processors, or None if one has blocked it."""
        processors = [each for each in stat._processors if each._id in (None, effect.processor)]
        if not processors:
            return form
        change = Change(stat, effect, form, tally)
        change.actor, change.source = self, source
        return processed(change, processors)

    def _keep_time(self) -> None:
        """Before a change in mid-frame, its tweeners run up to that instant under the old rules."""
        if is_mid_frame():
            for tweener in self._tweeners.members():
                tweener._keep_time()

    def _share_processors(self, stat: Stat) -> None:
        stat._processors = tuple([each for each in self._processors if each._stat in (None, stat)])

    def _assign(self, stat: Stat, value: Any) -> None:
        form = stat._form_of(value)
        stat._check_free()
        self._keep_time()
        Set(stat)._deliver(stat, form, self, [], None)


# Tweens name a stat on its actor, and move its raw value through the processors.


def _raw(name: str, actor: Actor) -> Any:
    stat = actor._stats[name]
    return stat.raw if CASCADE.recalled is None else stat._kind.pack(stat._raw)


def _set_raw(name: str, actor: Actor, value: Any) -> None:
    if CASCADE.recalled is None or id(actor) not in CASCADE.recalled:
        actor._stats[name].raw = value


def _field(actor: Actor, name: Any) -> Field | None:
    if isinstance(name, str) and name not in actor and hasattr(actor, name):
        return None
    stat = actor[name]
    if CASCADE.recalled is None:
        stat._check_free()
    return Field(
        partial(_raw, stat.name), partial(_set_raw, stat.name), value=stat._kind, fresh=True
    )


_BY_NAME = Field(refuse="name the stat on its actor, as in to(actor, {'hp': 0})")

register_target(Actor, find_field=_field)
register_target(Stat, fields={"raw": _BY_NAME, "value": _BY_NAME})
