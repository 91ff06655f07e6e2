"""Dash, knockback and hook: launches of a tweener that comes with its stats and a trigger."""

from __future__ import annotations

import copy
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from tweenery._checks import callback, finite
from tweenery._errors import brief
from tweenery._flow.drives import refused
from tweenery._kernel.handle import Handle
from tweenery.ease import Spec
from tweenery.ease import get as get_ease
from tweenery.registry._values import NUMBER, Form
from tweenery.stats._actor import Actor
from tweenery.stats._cascade import CASCADE
from tweenery.stats._clocks import ClockOptions, clock_options
from tweenery.stats._effect import Effect
from tweenery.stats._effects import Add, Launch, checked_value
from tweenery.stats._making import constant_duration, new_stat, number_stat
from tweenery.stats._saved import Saved
from tweenery.stats._stat import UNTIL_REMOVED, Modifier, Stat

if TYPE_CHECKING:
    from tweenery.stats._stat import ActorLike

Listener = Callable[[], object]
_HAIR = 1e-10


class MoveOptions(ClockOptions, total=False):
    """The options of every move."""

    name: str
    """The tweener's name, its effects' processor id, and the start of its stats' names."""
    ease: Spec | None
    adapter: Callable[[Any], Any] | None
    on_complete: Listener | None
    """Called each time that it runs to its end."""


def _position(actor: object, stat: str | Stat) -> Stat:
    if not isinstance(actor, Actor):
        raise TypeError(f"a move needs an Actor, such as Actor(your_object), not {brief(actor)}")
    return actor[stat]


def _listeners(on_complete: Listener | None) -> tuple[Listener, ...]:
    return () if on_complete is None else (callback("on_complete", on_complete, 0),)


class Amount(Saved):
    """A move's distance or duration: a stat of its own, which another stat may feed."""

    stat: Stat

    def __init__(self, actor: Actor, role: str, given: float | str | Stat) -> None:
        self._actor = actor
        self._feed: Stat | None = None
        if isinstance(given, (str, Stat)):
            self._feed = number_stat(actor, role, given)
            self._fed = self._feed.value
        else:
            self._fed = constant_duration(given) if role == "duration" else finite(role, given)

    def is_named(self, name: str) -> bool:
        """Whether the stat that it was given is the one that it would add."""
        return name in self._actor and self._actor[name] is self._feed

    def install(self, name: str) -> None:
        actor = self._actor
        if self.is_named(name):
            self.stat, self._feed = actor[name], None
        elif name in actor:  # The game's own stat is left to the game.
            self.stat = new_stat(actor, name, NUMBER, self._fed)
        else:
            self.stat = actor.stat(name, self._fed)

    def refresh(self) -> None:
        """Only a change is passed on, so that what an effect has set stays."""
        if self._feed is not None and self.stat._leader is None:
            value = self._feed.value
            if value != self._fed:
                self._fed = value
                self.stat._write(float(value), False)


class Aimed(Launch):
    """A move with its aim. Made by `move.aimed`."""

    def __init__(
        self,
        move: Move,
        aim: Any,
        distance: float | None,
        duration: float | None,
        on_complete: Listener | None,
    ) -> None:
        super().__init__(move.tweener, processor=move.tweener.name)
        self._move = move
        self._aim = checked_value(aim)
        self._distance = None if distance is None else finite("distance", distance)
        self._length = -1.0 if duration is None else constant_duration(duration)
        self._listeners = _listeners(on_complete)
        if aim is not None and not isinstance(aim, str) and not callable(aim):
            move._check_aim(aim)
            if isinstance(aim, (Actor, Stat)) and move._aims_at_source:
                self.source = move._place_of(aim).actor

    def __repr__(self) -> str:
        return repr(self._move)


class Move(Effect):
    _ease = "quad.out"
    # Whether what it aims at is a place, by default that of the effect's source.
    _aims_at_source = True

    def __init__(
        self,
        actor: Actor,
        stat: str | Stat,
        duration: float | str | Stat,
        **options: Unpack[MoveOptions],
    ) -> None:
        self.actor = actor
        self._position = position = _position(actor, stat)
        self._duration = Amount(actor, "duration", duration)
        rest: dict[str, Any] = dict(options)
        name = rest.pop("name", type(self).__name__.lower())
        ease = rest.pop("ease", None)
        curve = get_ease(self._ease if ease is None else ease)
        adapter = rest.pop("adapter", None)
        if adapter is not None:
            callback("adapter", adapter, 1)
        self._listeners = _listeners(rest.pop("on_complete", None))
        clock_options(rest, f"{type(self).__name__}()", actor._clock)
        actor._check_new(name)
        for part in ("start", "end", "duration", "on"):
            if part != "duration" or not self._duration.is_named(f"{name}_{part}"):
                actor._check_new(f"{name}_{part}")

        zero = position._kind.pack(position._zero)
        self._on = actor.stat(f"{name}_on", integer=True, low=0, high=1)
        self._on._is_switch = True
        self._holder: Modifier | None = None
        self._duration.install(f"{name}_duration")
        self.tweener = tweener = actor.tweener(
            name,
            Add(position, processor=name),
            self._duration.stat,
            start=actor.stat(f"{name}_start", zero, integer=position.integer),
            end=actor.stat(f"{name}_end", zero, integer=position.integer),
            toggle=self._on,
            ease=curve,
            adapter=adapter,
            **rest,
        )
        tweener._move, tweener._listeners = self, self._listeners
        tweener._is_tied, tweener._finds_start = False, True
        # The handle of the latest launch, if that started.
        self._started: Handle | None = None
        actor.when(self._has_stopped, self.stop)

    @property
    def running(self) -> bool:
        """Whether it is under way."""
        return self.tweener.running

    def stop(self) -> None:
        """Ends it where it is, whatever the processors say."""
        self.actor._keep_time()
        self._on._switch_off()

    def _has_stopped(self) -> bool:
        return not self.tweener.running

    def _parts(self) -> tuple[Any, ...]:
        return (Aimed(self, None, None, None, None),)

    def _play(self, launch: Effect) -> Handle:
        self._started = None
        passed = self.actor.apply(launch)
        started = self._started if passed else None
        return refused(self.tweener._clock) if started is None else started

    # What each kind of move adds.

    def _check_aim(self, aim: Any) -> None:
        if isinstance(aim, (Actor, Stat)):
            self._place_of(aim)
        else:
            self._position._exact_form(aim)

    def _default_aim(self, source: ActorLike) -> Any:
        """None to go as its stats stand."""
        is_elsewhere = source is not self._position.actor and self._position.name in source
        return source if is_elsewhere else None

    def _way(self, aim: Any, distance: float | None) -> tuple[Form, Form] | None:
        """Its start and end, or None if there is nowhere to go."""
        raise NotImplementedError

    def _tie(self, aim: Any) -> None:
        """Follows what it is aimed at, if it is the kind of move that does."""

    # Any `Launch` of its tweener comes here.

    def _given_aim(self, launch: Launch, source: ActorLike) -> Any:
        aim = launch._aim if isinstance(launch, Aimed) else None
        if aim is None and launch.start is None and launch.end is None:
            aim = self._default_aim(source)
        return source[aim] if isinstance(aim, str) else aim

    def _check_launch(self, launch: Launch, source: ActorLike) -> None:
        aim = self._given_aim(launch, source)
        if aim is not None and not callable(aim):
            self._check_aim(aim)
        elif aim is None and self._aims_at_source and isinstance(launch, Aimed):
            raise ValueError(
                f"{self!r} needs another actor with a stat {self._position.name!r} as its source;"
                " pass source= to apply(), or use its aimed(...)"
            )

    def _launch(self, launch: Launch, source: ActorLike) -> bool:
        """False if it was blocked."""
        tweener = self.tweener
        aimed = launch if isinstance(launch, Aimed) else Aimed(self, None, None, None, None)
        writes = dict(launch._forms(tweener, source))
        aim = self._given_aim(launch, source)
        if callable(aim):
            aim = aim(source)
            self._check_aim(aim)
        if aim is not None:
            way = self._way(aim, aimed._distance)
            if way is None:
                return True
            writes[tweener.start] = tweener.start._adopt(way[0])
            writes[tweener.end] = tweener.end._adopt(way[1])
        if launch.processor is None:
            launch = copy.copy(launch)
            launch.processor = tweener.name
        if not launch._passes(self._position, source):
            return False
        with CASCADE.one_step():
            if tweener.end in writes:
                self.actor.unlink(tweener.end)
            if launch.toggle is False:
                self._on._switch_off()
            tweener._is_launching = True  # The run that it replaces must not see the new duration.
            try:
                self._duration.refresh()
            finally:
                tweener._is_launching = False
            tweener._listeners = self._listeners + aimed._listeners
            earlier = tweener.handle
            tweener._launch(source, list(writes.items()), aimed._length, launch.toggle is not False)
            started = None if tweener.handle is earlier else tweener.handle
            if tweener.running:
                self._tie(aim)
            else:  # Something holds its toggle off, and it must not start when that ends.
                self.stop()
        self._started = started
        return True

    def _switch_on(self, source: ActorLike) -> None:
        if self._holder is None or not self._holder.active:
            self._holder = Modifier(self._on, Add(self._on, 1, lasts=UNTIL_REMOVED), 1, source)
            self._on._put_on(self._holder)

    def _place_of(self, other: Actor | Stat) -> Stat:
        place = other[self._position.name] if isinstance(other, Actor) else other
        self._position._check_shape(place, "a place for")
        return place

    def _form(self, given: Any) -> Form:
        is_place = isinstance(given, (Actor, Stat))
        return self._position._exact_form(self._place_of(given).value if is_place else given)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self._position._label}>"


class Push(Move):
    def __init__(
        self,
        actor: Actor,
        stat: str | Stat,
        distance: float | str | Stat,
        duration: float | str | Stat,
        **options: Unpack[MoveOptions],
    ) -> None:
        _position(actor, stat)
        self._distance = Amount(actor, "distance", distance)
        super().__init__(actor, stat, duration, **options)
        self._distance.install(f"{self.tweener.name}_distance")

    def _push(self, direction: Form, distance: float | None) -> tuple[Form, Form] | None:
        kind = self._position._kind
        length = math.hypot(*kind.lanes_of(direction))
        if not length:
            return None
        self._distance.refresh()
        far = self._distance.stat.value if distance is None else distance
        offset = kind.form_of([lane / length * far for lane in kind.lanes_of(direction)])
        return self._position._zero, offset


class Dash(Push):
    """Moves a stat by a distance in a given direction, on top of whatever else moves it.

    As an effect, it goes the way that it went last.
    """

    _aims_at_source = False

    def aimed(
        self,
        direction: Any,
        *,
        distance: float | None = None,
        duration: float | None = None,
        on_complete: Listener | None = None,
    ) -> Effect:
        """The effect that `play` applies. `direction` can be any value of an effect."""
        return Aimed(self, direction, distance, duration, on_complete)

    def play(
        self,
        direction: Any,
        *,
        distance: float | None = None,
        duration: float | None = None,
        on_complete: Listener | None = None,
    ) -> Handle:
        """Dashes along a vector or a stat. The handle is false if it did not start."""
        return self._play(Aimed(self, _required(direction), distance, duration, on_complete))

    def _check_aim(self, aim: Any) -> None:
        self._position._exact_form(aim.value if isinstance(aim, Stat) else aim)

    def _default_aim(self, source: ActorLike) -> Any:
        return None

    def _way(self, aim: Any, distance: float | None) -> tuple[Form, Form] | None:
        return self._push(self._form(aim), distance)


class Knockback(Push):
    """Moves a stat by a distance, straight away from whatever hit it.

    As an effect, it pushes away from the effect's source.
    """

    _ease = "cubic.out"

    def aimed(
        self,
        away_from: Any,
        *,
        distance: float | None = None,
        duration: float | None = None,
        on_complete: Listener | None = None,
    ) -> Effect:
        """The effect that `play` applies. `away_from` can also be any value of an effect."""
        return Aimed(self, away_from, distance, duration, on_complete)

    def play(
        self,
        away_from: Any,
        *,
        distance: float | None = None,
        duration: float | None = None,
        on_complete: Listener | None = None,
    ) -> Handle:
        """Pushes away from a point, a stat or an actor. The handle is false if it did not start."""
        return self._play(Aimed(self, _required(away_from), distance, duration, on_complete))

    def _way(self, aim: Any, distance: float | None) -> tuple[Form, Form] | None:
        kind = self._position._kind
        here = self._position._current()
        lanes = kind.lanes_of(kind.add(here, self._form(aim), -1))
        # A hit from dead centre still has to push somewhere, and not where rounding points.
        if math.hypot(*lanes) <= _HAIR * max(math.hypot(*kind.lanes_of(here)), 1.0):
            lanes = (1.0, *[0.0] * (kind.size - 1))
        return self._push(kind.form_of(lanes), distance)


class Hook(Move):
    """Pulls a stat to another one, which it reaches on time however that moves.

    As an effect, it pulls to the effect's source.
    """

    _ease = "quad.in"

    def __init__(
        self,
        actor: Actor,
        stat: str | Stat,
        duration: float | str | Stat,
        **options: Unpack[MoveOptions],
    ) -> None:
        super().__init__(actor, stat, duration, **options)
        self.tweener._is_tied = self.tweener._starts_at_target = True

    def aimed(
        self, to: Any, *, duration: float | None = None, on_complete: Listener | None = None
    ) -> Effect:
        """The effect that `play` applies. `to` can also be any value of an effect."""
        return Aimed(self, to, None, duration, on_complete)

    def play(
        self, to: Any, *, duration: float | None = None, on_complete: Listener | None = None
    ) -> Handle:
        """Pulls to a point, a stat or an actor. The handle is false if it did not start."""
        return self._play(Aimed(self, _required(to), None, duration, on_complete))

    def stop(self) -> None:
        """Lets go, and ends it where it is."""
        self.actor._keep_time()
        self.actor.unlink(self.tweener.end)
        super().stop()

    def _check_aim(self, aim: Any) -> None:
        super()._check_aim(aim)
        if isinstance(aim, (Actor, Stat)):
            place = self._place_of(aim)
            if place is self._position or self.tweener.end in (place, *place._upstream()):
                raise ValueError(f"{self._position._label} cannot be pulled to itself")

    def _way(self, aim: Any, distance: float | None) -> tuple[Form, Form] | None:
        return self._position._current(), self._form(aim)

    def _tie(self, aim: Any) -> None:
        if isinstance(aim, (Actor, Stat)):
            self.actor.link(self.tweener.end, self._place_of(aim))


def _required(aim: Any) -> Any:
    if aim is None:
        raise TypeError("play() needs something to aim by, not None")
    return aim
