"""The state of actors and of what they are made of, and how each is pickled and copied.

The game may hold any of them, so each is pickled as itself. Its fields are stored as
`spellings.py` says.
"""

from __future__ import annotations

import pickle
import weakref
from copy import deepcopy
from operator import getitem
from types import MappingProxyType, SimpleNamespace
from typing import Any, NamedTuple, NoReturn

from tweenery._access.resolve import accessor_for
from tweenery._kernel.runtime import runtime_of
from tweenery._saving.format import call, loads
from tweenery._saving.kinds import KINDS_BY_NAME, Kind
from tweenery._saving.methods import copyable
from tweenery._saving.portable import Unstorable, check_function
from tweenery._saving.sittings import in_order
from tweenery._saving.spellings import form_of
from tweenery.stats._actor import ACTORS, Actor
from tweenery.stats._effect import Effect
from tweenery.stats._effects import Add, Launch, Pack, Remove, Set, StatEffect, ValueEffect
from tweenery.stats._mirror import Mirror
from tweenery.stats._moves import Aimed, Amount, Dash, Hook, Knockback, Move, Push
from tweenery.stats._polling import polled_by, poller_of
from tweenery.stats._processors import Processor
from tweenery.stats._roll import Roll
from tweenery.stats._stat import Modifier, Observed, Receipt, Stat
from tweenery.stats._sums import Stack, Tally
from tweenery.stats._triggers import Trigger
from tweenery.stats._tweener import Tweener

INFINITY = float("inf")
MEMBERS: dict[type, Kind] = {}

Kind(
    "actor",
    Actor,
    values="subject name _clock",
    lists="_stats _processors _triggers",
    family=MEMBERS,
)
Kind("status", Observed, family=MEMBERS)
Kind(
    "stat",
    Stat,
    values="""
        actor _raw _value _x _y _is_switch _processors
        _low _high _raw_exceeds _modifiers_exceed _leader _is_modified
    """,
    lists="_modifiers",
    family=MEMBERS,
)
Kind(
    "tweener",
    Tweener,
    values="""
        effect target start end duration toggle _runs_on_zero _curve _adapter _clock _adds _lasts
        _only _moved _flat _lost _is_indirect _is_tied _finds_start _starts_at_target _move
        _listeners _own_length _stated _length _run _runs _source _modifier _finished _halted
        _was_on _status _covered _adapted _covered_x _covered_y
    """,
    caches={"_is_launching": False},
    family=MEMBERS,
)
Kind("modifier", Modifier, values="stat effect _form _adds _lane _source _timer", family=MEMBERS)
Kind("trigger", Trigger, values="actor _condition _then _was_true", lists="_reads", family=MEMBERS)
Kind("processor", Processor, values="_actor _fn _stat _id", family=MEMBERS)
Kind("effect", Effect, family=MEMBERS)
Kind("stat effect", StatEffect, values="stat _where processor attributes source", family=MEMBERS)
Kind("value effect", ValueEffect, values="_key value lasts", family=MEMBERS)
Kind("set", Set, family=MEMBERS)
Kind("add", Add, family=MEMBERS)
Kind("remove", Remove, values="having", family=MEMBERS)
Kind("launch", Launch, values="start end duration toggle", family=MEMBERS)
Kind("aimed", Aimed, values="_move _aim _distance _length _listeners", family=MEMBERS)
Kind("pack", Pack, values="_effects", family=MEMBERS)
Kind("amount", Amount, values="stat _actor _feed _fed", family=MEMBERS)
Kind(
    "move",
    Move,
    values="actor tweener _position _duration _listeners _on _holder",
    caches={"_started": None},
    family=MEMBERS,
)
Kind("push", Push, values="_distance", family=MEMBERS)
Kind("dash", Dash, family=MEMBERS)
Kind("knockback", Knockback, family=MEMBERS)
Kind("hook", Hook, family=MEMBERS)


def kind_of(member: Any) -> Kind:
    """That of its nearest base, for a class of the game's."""
    cls = type(member)
    return MEMBERS.get(cls) or next(MEMBERS[base] for base in cls.__mro__ if base in MEMBERS)


def actor_of(member: Any) -> Any:
    """For those that change. None for the rest."""
    if isinstance(member, Stat | Trigger | Move):
        return member.actor
    if isinstance(member, Amount):
        return member._actor
    return member if isinstance(member, Actor) else None


# The rolls that a member is on. It is saved with its ranks there, and the roll is not, so that a
# copy of a stat does not take along those that follow it.

Place = tuple[str, Any, int]


def _roll(name: str, holder: Any) -> Any:
    if name == "polled":
        poller = poller_of(holder.engine)
        return poller and poller.stats
    return getattr(holder, f"_{name}")


def places_of(member: Any) -> list[Place]:
    """For each roll: its name, whose it is, and the member's rank."""
    rolls: list[tuple[str, Any]] = []
    if isinstance(member, Trigger):
        rolls = [("watchers", each) for each in member._reads]
    elif isinstance(member, Stat):
        rolls = [("watchers", each) for each in member._inputs() if each is not None]
        if member._mirror is not None:
            rolls.append(("polled", runtime_of(member.actor.engine)))
        if isinstance(member, Tweener):
            stats = (member, member.target, member.start, member.end)
            rolls += [("movers", member.target), *[("tweeners", each.actor) for each in stats]]
    places = []
    for name, holder in rolls:
        roll = _roll(name, holder)
        rank = roll and roll.rank_of(member)
        if rank is not None:
            places.append((name, holder, rank))
    return places


def leave(member: Any, place: Place) -> None:
    _roll(place[0], place[1]).discard(member)


def _join(member: Any, place: Place) -> None:
    name, holder, rank = place
    if name != "polled" and _roll(name, holder) is None:
        setattr(holder, f"_{name}", Roll())
    (polled_by(holder.engine) if name == "polled" else _roll(name, holder)).put_back(member, rank)


# States.


class MemberState(NamedTuple):
    member: Any
    kind: Kind
    fields: dict[str, Any]
    places: list[Place]
    # Of a stat: the mementos of its stack, tally and mirror, and what its path holds.
    inner: dict[str, Any]


def state_of(member: Any) -> MemberState:
    kind, inner = kind_of(member), {}
    if isinstance(member, Stat):
        if member._stack is not None:
            inner["stack"] = member._stack.memento()
        if isinstance(member, Tweener) and member._tally is not None:
            inner["tally"] = member._tally.memento()
        if member._mirror is not None:
            inner["mirror"] = (member._mirror.path, member._mirror.memento())
            inner["held"] = held_by(member._mirror)
    return MemberState(member, kind, kind.read(member), places_of(member), inner)


def held_by(mirror: Mirror) -> Any:
    try:
        return mirror.held()
    except Exception:  # The subject is destroyed, or the path leads nowhere for now.
        return None


def recall(state: MemberState) -> None:
    """Writes to no subject, and sets nothing off."""
    member, kind, fields, places, inner = state
    kind.write(member, fields)
    if isinstance(member, Stat):
        member._stack = Stack(member._kind).recall(inner["stack"]) if "stack" in inner else None
        if "mirror" in inner:
            path, memento = inner["mirror"]
            member._mirror = member._mirror or Mirror(member.actor, path)
            member._mirror.recall(memento)
    if isinstance(member, Tweener):
        member._unrounded = member._moved._kind.variant(None, False)
        tally = inner.get("tally")
        member._tally = tally and Tally(member.target._kind).recall(tally)
    for place in places:
        _join(member, place)


# Storing.


class Batch:
    """The states that one pickle or deep copy has loaded, for a snapshot that came with them."""

    def __init__(self) -> None:
        self.states: list[MemberState] = []

    def __reduce__(self) -> Any:
        # All stand for one object, of which each load makes one.
        return call("batch") if self is BATCH else (getitem, ([BATCH], 0))


BATCH = Batch()
loads("batch")(Batch)


class Unpicklable:
    """Stands for a lambda, so that the error can say whose it is."""

    def __init__(self, fn: Any, cause: str, holder: Any) -> None:
        self._fn, self._cause, self._holder = fn, cause, holder

    def __deepcopy__(self, memo: Any) -> Any:
        return deepcopy(self._fn, memo)

    def __reduce__(self) -> NoReturn:
        raise pickle.PicklingError(f"{self._holder!r} cannot be pickled: {self._cause}")


def _checked(value: Any, holder: Any) -> Any:
    try:
        check_function(value)
    except Unstorable as cause:
        return Unpicklable(value, str(cause), holder)
    return copyable(value)


def _stored_field(name: str, value: Any, member: Any) -> Any:
    if name == "clock":  # With the engine's settings, and not with all that runs on it.
        return {**value, "engine": runtime_of(value["engine"])}
    if name == "source" and isinstance(member, Tweener | Modifier):
        return value and value()
    if name == "attributes":
        return dict(value)
    if name == "listeners":
        return tuple([_checked(each, member) for each in value])
    if name == "condition" and getattr(value, "__func__", None) is Move._has_stopped:
        return {"move": value.__self__}
    return _checked(value, member)


def _loaded_field(name: str, value: Any, member: Any) -> Any:
    if name == "clock":
        return {**value, "engine": value["engine"].engine}
    if name == "source" and isinstance(member, Tweener | Modifier):
        return None if value is None else weakref.ref(value)
    if name == "attributes":
        return MappingProxyType(value)
    return value["move"]._has_stopped if name == "condition" and type(value) is dict else value


def stored(state: MemberState) -> dict[str, Any]:
    form = form_of(state.kind)
    values = zip(form.names, form.read(SimpleNamespace(**state.fields)), strict=True)
    fields = {name: _stored_field(name, value, state.member) for name, value in values}
    return {"fields": fields, "places": state.places, "inner": state.inner}


def loaded(member: Any, data: dict[str, Any]) -> MemberState:
    kind, fields = kind_of(member), SimpleNamespace()
    values = {name: _loaded_field(name, value, member) for name, value in data["fields"].items()}
    form_of(kind).fill(fields, values)
    return MemberState(member, kind, vars(fields), data["places"], data["inner"])


def reduce(member: Any) -> Any:
    if not isinstance(member, Actor):
        return _reduced(member)

    def plan(_: object) -> Any:
        load, arguments, state = _reduced(member)
        return [member.subject], (load, arguments), state

    return in_order(member, plan)


def _reduced(member: Any) -> Any:
    kind = kind_of(member)
    data = {**stored(state_of(member)), "batch": BATCH, "own": _games_own(member, kind)}
    if isinstance(member, Stat):
        example = member._kind.pack(member._value)
        return *call("stat", kind.name, member.name, example, member._kind.integer), data
    return *call("member", kind.name if type(member) is kind.cls else type(member)), data


def _games_own(member: Any, kind: Kind) -> dict[str, Any]:
    """The attributes that the game, or its subclass, has added."""
    if isinstance(member, Observed | Modifier):
        return {}
    state: Any = member.__getstate__()
    attributes, slots = state if type(state) is tuple else (state, {})
    ours = {*kind.fields, *kind.caches, "_tweeners", "_mementos"}
    return {
        name: each for name, each in {**(attributes or {}), **slots}.items() if name not in ours
    }


@loads("member")
def _blank(named: Any) -> Any:
    """It has its rolls, since others may join them before it is filled in."""
    cls: Any = KINDS_BY_NAME[named].cls if isinstance(named, str) else named
    member = cls.__new__(cls)
    if isinstance(member, Actor):
        member._tweeners, member._mementos = Roll(), None
    elif isinstance(member, Observed):
        member._watchers = None
    return member


@loads("stat")
def _blank_stat(named: str, name: str, example: Any, integer: tuple[bool, ...]) -> Any:
    stat = _blank(named)
    kind = accessor_for([example], 0).kind.variant(None, integer, -INFINITY, INFINITY)
    stat._init_stat(None, name, kind, example)
    return stat


def load(member: Any, data: dict[str, Any]) -> None:
    state = loaded(member, data)
    recall(state)
    for name, value in data["own"].items():
        object.__setattr__(member, name, value)
    data["batch"].states.append(state)
    if isinstance(member, Actor):
        ACTORS.add(member)


def reduce_receipt(receipt: Receipt) -> Any:
    return call("receipt", list(receipt.blocked), list(receipt.modifiers))


loads("receipt")(Receipt)
