"""Dash, knockback and hook, each put together from stats, a tweener, a trigger and a launch."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Unpack

from tweenery._checks import callback, finite
from tweenery._errors import brief
from tweenery._kernel.handle import Handle
from tweenery.ease import Spec
from tweenery.ease import get as get_ease
from tweenery.stats._actor import Actor
from tweenery.stats._effects import Add, Launch, Set
from tweenery.stats._making import constant_duration, number_stat
from tweenery.stats._stat import Stat
from tweenery.stats._timing import ClockOptions, clock_options


class MoveOptions(ClockOptions, total=False):
    """The options of every move."""

    name: str
    """The tweener's name, its effects' processor id, and the start of its stats' names."""
    ease: Spec | None
    adapter: Callable[[Any], Any] | None


def _amount(actor: Actor, role: str, given: float | str | Stat) -> float | Stat:
    if isinstance(given, (str, Stat)):
        return number_stat(actor, role, given)
    return constant_duration(given) if role == "duration" else finite(role, given)


def _position(actor: object, stat: str | Stat) -> Stat:
    if not isinstance(actor, Actor):
        raise TypeError(f"a move needs an Actor, such as Actor(your_object), not {brief(actor)}")
    return actor[stat]


class Move:
    _ease = "quad.out"

    def __init__(
        self,
        actor: Actor,
        stat: str | Stat,
        duration: float | str | Stat,
        **options: Unpack[MoveOptions],
    ) -> None:
        self.actor = actor
        self._position = position = _position(actor, stat)
        self._duration = _amount(actor, "duration", duration)
        name = options.pop("name", type(self).__name__.lower())
        ease = options.pop("ease", None)
        curve = get_ease(self._ease if ease is None else ease)
        adapter = options.pop("adapter", None)
        if adapter is not None:
            callback("adapter", adapter)
        clock_options(options, f"{type(self).__name__}()", actor._clock)
        actor._check_new(name)
        for part in ("start", "end", "duration", "on"):
            actor._check_new(f"{name}_{part}")

        zero = position._kind.pack(position._zero)
        self._on = actor.stat(f"{name}_on", integer=True, low=0, high=1)
        self.tweener = actor.tweener(
            name,
            Add(position, processor=name),
            actor.stat(f"{name}_duration"),
            start=actor.stat(f"{name}_start", zero, integer=position.integer),
            end=actor.stat(f"{name}_end", zero, integer=position.integer),
            toggle=self._on,
            ease=curve,
            adapter=adapter,
            **options,  # type: ignore[misc]
        )
        actor.when(lambda: not self.tweener.running, self.stop)

    @property
    def running(self) -> bool:
        """Whether it is under way."""
        return self.tweener.running

    def stop(self) -> None:
        """Ends it where it is."""
        self._on.raw = 0

    def _launch(
        self, start: Any, end: Any, duration: float | None, source: Actor | None
    ) -> Handle | None:
        launch = Launch(
            self.tweener,
            start=start,
            end=end,
            duration=self._duration if duration is None else constant_duration(duration),
            toggle=True,
            processor=self.tweener.name,
        )
        return self.tweener.handle if self.actor.apply(launch, source=source) else None

    def _place_of(self, other: Actor | Stat) -> Stat:
        place = other[self._position.name] if isinstance(other, Actor) else other
        self._position._check_shape(place, "a place for")
        return place

    def _lanes(self, given: Any) -> tuple[float, ...]:
        position = self._position
        return position._kind.lanes_of(position._exact_form(given))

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
        self._distance = _amount(actor, "distance", distance)
        super().__init__(actor, stat, duration, **options)

    def _push(
        self,
        direction: tuple[float, ...],
        distance: float | None,
        duration: float | None,
        source: Actor | None,
    ) -> Handle | None:
        far = self._distance if distance is None else finite("distance", distance)
        far = far.value if isinstance(far, Stat) else far
        length = math.hypot(*direction)
        offset = self._position._kind.form_of([lane / length * far for lane in direction])
        return self._launch(self._position._zero, offset, duration, source)


class Dash(Push):
    """Moves a stat by a distance in a given direction, on top of whatever else moves it."""

    def play(
        self, direction: Any, *, distance: float | None = None, duration: float | None = None
    ) -> Handle | None:
        """Dashes along a vector or a stat of any length. None if that is zero, or if blocked."""
        lanes = self._lanes(direction.value if isinstance(direction, Stat) else direction)
        return self._push(lanes, distance, duration, None) if any(lanes) else None


class Knockback(Push):
    """Moves a stat by a distance, straight away from whatever hit it."""

    _ease = "cubic.out"

    def play(
        self, away_from: Any, *, distance: float | None = None, duration: float | None = None
    ) -> Handle | None:
        """Pushes away from a point, a stat, or an actor's like-named stat. None if blocked."""
        source = None
        if isinstance(away_from, (Actor, Stat)):
            place = self._place_of(away_from)
            source, away_from = place.actor, place.value
        here, there = self._lanes(self._position.value), self._lanes(away_from)
        direction = tuple([a - b for a, b in zip(here, there, strict=True)])
        if not any(direction):  # A hit from dead centre still has to push somewhere.
            direction = (1.0, *direction[1:])
        return self._push(direction, distance, duration, source)


class Hook(Move):
    """Pulls a stat to another one, which it reaches on time however that moves."""

    _ease = "quad.in"

    def play(self, to: Any, *, duration: float | None = None) -> Handle | None:
        """Pulls to a point, a stat, or an actor's like-named stat. None if it was blocked."""
        end = self.tweener.end
        place = self._place_of(to) if isinstance(to, (Actor, Stat)) else None
        if place is not None and (place is self._position or end in (place, *place._upstream())):
            raise ValueError(f"{self._position._label} cannot be pulled to itself")
        point = end._form_of(to) if place is None else None
        source = None if place is None else place.actor
        handle = self._launch(self._position, None, duration, source)
        if handle is not None and place is not None:
            self.actor.link(end, place)
        elif handle is not None:
            self.actor.unlink(end)
            self.actor.apply(Set(end, point))
        return handle

    def stop(self) -> None:
        """Lets go, and ends it where it is."""
        self.actor.unlink(self.tweener.end)
        super().stop()
