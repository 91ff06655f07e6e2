"""The actors of a snapshot: those on its clocks, and any other on which one of its handles runs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakKeyDictionary

from tweenery._kernel.handle import Handle
from tweenery._kernel.runtime import Group, Runtime
from tweenery._saving import members
from tweenery._saving.members import MemberState, actor_of, leave, places_of
from tweenery._saving.records import Record
from tweenery.stats._actor import ACTORS, Actor
from tweenery.stats._cascade import CASCADE
from tweenery.stats._moves import Move, Push
from tweenery.stats._stat import Stat
from tweenery.stats._triggers import Trigger
from tweenery.stats._tweener import Tweener


class Cast:
    """Each actor keeps its own states, with this as the key."""

    def __init__(self, runtime: Runtime, group: Group | None) -> None:
        self._runtime = runtime
        self._group = group

    def take(self) -> Cast:
        for actor in ACTORS.members():
            if self._concerns(actor):
                self._keep(actor, [members.state_of(each) for each in self._members_of(actor)])
        return self

    def _keep(self, actor: Actor, states: list[MemberState]) -> None:
        if actor._mementos is None:
            actor._mementos = WeakKeyDictionary()
        actor._mementos[self] = states

    def _has(self, actor: Actor) -> bool:
        return actor._mementos is not None and self in actor._mementos

    def _covers(self, clock: dict[str, Any]) -> bool:
        return clock["engine"] is self._runtime.engine and self._group in (None, clock["group"])

    def _is_on_its_clocks(self, actor: Actor) -> bool:
        return self._covers(actor._clock) or any(map(self._covers, _clocks_of(actor)))

    def _concerns(self, actor: Actor) -> bool:
        if self._is_on_its_clocks(actor):
            return True
        handles = self._runtime.handles_under(id(actor))
        return any([self._group in (None, handle.group) for handle in handles])

    def _members_of(self, actor: Actor) -> list[Any]:
        """Those that change. A tweener on another clock goes its own way, as its handle does."""
        found: list[Any] = [actor, *actor._triggers, *actor._stats.values()]
        known = set(map(id, found))
        for member in found:
            for other in _unlisted(member):
                if other is not None and id(other) not in known and actor_of(other) is actor:
                    known.add(id(other))
                    found.append(other)
        return [
            each for each in found if not isinstance(each, Tweener) or self._covers(each._clock)
        ]

    # Restoring.

    def release_newcomers(self) -> bool:
        """For the actors made since, whose handles have been ended. False if there are none."""
        newcomers = [
            each
            for each in ACTORS.members()
            if not self._has(each) and self._is_on_its_clocks(each)
        ]
        if not newcomers:
            return False
        ours = {
            id(holder)
            for actor in filter(self._has, ACTORS.members())
            for member in self._members_of(actor)
            for holder in (member, member._status if isinstance(member, Tweener) else member)
        }
        for actor in newcomers:
            for member in self._members_of(actor):
                # Or a future that was undone would act on them.
                places = [place for place in places_of(member) if id(place[1]) in ours]
                for place in places:
                    leave(member, place)
                if places and isinstance(member, Trigger):
                    member.remove()
        with CASCADE.hushed():
            for actor in newcomers:
                self._drop_what_has_ended(actor)
        return True

    def _drop_what_has_ended(self, actor: Actor) -> None:
        for member in self._members_of(actor):
            if isinstance(member, Stat):
                if member._mirror is not None and members.held_by(member._mirror) is not None:
                    member._poll()
                for modifier in list(member._modifiers):
                    if modifier._timer is not None and modifier._timer.done:
                        modifier.remove()
            if isinstance(member, Tweener) and not member._halted and member._was_on:
                if not member._is_running():
                    member._run_changed()
                    if member._move is not None:
                        member._move.stop()

    @contextmanager
    def recalled(self) -> Iterator[None]:
        """Puts their states back, and after the block, in which tweens write, their paths."""
        actors = list(filter(self._has, ACTORS.members()))
        states: list[MemberState] = [state for actor in actors for state in actor._mementos[self]]
        for actor in actors:
            for member in self._members_of(actor):
                for place in places_of(member):
                    leave(member, place)
        for state in states:
            members.recall(state)
        with CASCADE.untouched(set(map(id, actors))):
            yield
        for state in states:
            if state.inner.get("held") is not None:
                try:
                    state.member._mirror.put_back(state.inner["held"])
                except Exception as error:
                    self._runtime.report(error)
        if actors:
            self._tell_outsiders(actors, states)

    def _tell_outsiders(self, actors: list[Actor], states: list[MemberState]) -> None:
        """What is on other clocks has not gone back, and must agree with what has."""
        ours = {id(state.member) for state in states}
        with CASCADE.hushed():
            for member, *_ in states:
                if isinstance(member, Stat) and member._watchers is not None:
                    others = [each for each in member._watchers.members() if id(each) not in ours]
                    if others:
                        CASCADE.announce(others)
            for actor in actors:
                if not self._covers(actor._clock):
                    self._drop_what_has_ended(actor)

    # Storing.

    def stored(self, records: list[Record]) -> dict[str, Any]:
        """Only the actors on which something runs. An idle one is saved by whoever holds it."""
        held = [subject for record in records for _, _, subject in record.watched]
        twins = [part.twin for record in records for part in record.parts()]
        held += [twin._target for twin in twins if isinstance(twin, Handle)]
        actors = {id(each): each for each in held if isinstance(each, Actor) and self._has(each)}
        states = [state for actor in actors.values() for state in actor._mementos[self]]
        return {
            "batch": members.BATCH,
            "states": [(state.member, members.stored(state)) for state in states],
        }


def _unlisted(member: Any) -> tuple[Any, ...]:
    """Those that it leads to and that an actor may not list, such as a constant limit."""
    if isinstance(member, Tweener):
        return member._low, member.start, member.end, member.duration, member._move
    if isinstance(member, Stat):
        return member._low, member._high
    if isinstance(member, Push):
        return member._duration, member._distance, member._distance.stat
    return (member._duration,) if isinstance(member, Move) else ()


def check_paths(stored: dict[str, Any], source: Runtime, runtime: Runtime, name: Any) -> None:
    """Raises if a subject no longer has a path that was bound."""
    for _, states in _loaded_actors(stored, source, runtime, name):
        for state in states:
            if state.inner.get("held") is not None:
                state.member._mirror.reach()


def loaded_cast(
    stored: dict[str, Any], source: Runtime, runtime: Runtime, group: Group | None
) -> Cast:
    """`source` is the copy of the engine that it was saved from."""
    cast = Cast(runtime, group)
    for actor, states in _loaded_actors(stored, source, runtime, group and group.name):
        cast._keep(actor, [_moved(state, source, runtime) for state in states])
    return cast


def _loaded_actors(
    stored: dict[str, Any], source: Runtime, runtime: Runtime, name: Any
) -> list[tuple[Actor, list[MemberState]]]:
    """Those of the snapshot, and the idle ones that were loaded with it."""
    running = _by_actor([members.loaded(*each) for each in stored["states"]])

    def covers(clock: dict[str, Any]) -> bool:
        is_in_group = name is None or (clock["group"] is not None and clock["group"].name == name)
        return is_in_group and clock["engine"] in (source.engine, runtime.engine)

    return [
        (actor, states)
        for key, (actor, states) in (_by_actor(stored["batch"].states) | running).items()
        if key in running or any(map(covers, _clocks_of(actor)))
    ]


def _clocks_of(actor: Actor) -> list[dict[str, Any]]:
    """Its own, and those of its tweeners."""
    return [
        actor._clock,
        *[each._clock for each in actor._tweeners.members() if each.actor is actor],
    ]


def _by_actor(states: list[MemberState]) -> dict[int, tuple[Actor, list[MemberState]]]:
    found: dict[int, tuple[Actor, list[MemberState]]] = {}
    for state in states:
        actor = actor_of(state.member)
        if actor is not None:
            found.setdefault(id(actor), (actor, []))[1].append(state)
    return found


def _moved(state: MemberState, source: Runtime, runtime: Runtime) -> MemberState:
    """The state, on the engine that restores it in place of the one that it was saved from."""
    fields = dict(state.fields)
    clock = fields.get("_clock")
    if clock is not None and clock["engine"] is source.engine:
        group = None if clock["group"] is None else runtime.group(clock["group"].name)
        fields["_clock"] = {**clock, "engine": runtime.engine, "group": group}
    places = [(name, runtime if at is source else at, rank) for name, at, rank in state.places]
    return state._replace(fields=fields, places=places)
