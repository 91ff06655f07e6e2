"""Checks what stats and tweeners are made from."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from tweenery._checks import flag, one_of, positive
from tweenery._errors import brief
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import NUMBER, ValueType, is_number
from tweenery.stats._effect import Effect
from tweenery.stats._effects import Add, Set, ValueEffect
from tweenery.stats._stat import Stat

if TYPE_CHECKING:
    from tweenery.stats._stat import ActorLike

_UNLIMITED = {"low": -math.inf, "high": math.inf}


def stat_kind(name: str, kind: ValueType | None, value: Any, integer: bool | None) -> ValueType:
    if kind is None or kind.role not in ("number", "vector"):
        hint = "; bind a part of it, such as 'rect.center'" if kind else ""
        hint = "; use 0 and 1" if isinstance(value, bool) else hint
        raise TypeError(
            f"the stat {name!r} must hold a number or a vector,"
            f" not {type(value).__name__} {brief(value)}{hint}"
        )
    if kind.scalar:  # A sum of modifiers may not fit a type such as uint8.
        kind = NUMBER
    elif kind.build is None:  # A tuple can keep the fractions that its attribute cannot.
        kind = kind_of((0.0,) * kind.size) or kind
    whole = None if integer is None else flag("integer", integer)
    return kind.variant(None, whole, -math.inf, math.inf)


def new_stat(actor: ActorLike, name: str, kind: ValueType, value: Any) -> Stat:
    stat = Stat.__new__(Stat)
    stat._init_stat(actor, name, kind, value)
    return stat


def _is_open(side: str, given: object) -> bool:
    return given is None or (isinstance(given, float) and given == _UNLIMITED[side])


def limit_for(stat: Stat, side: str, given: Any) -> Stat | None:
    """A constant limit is a stat too, one that the actor does not list."""
    if _is_open(side, given):
        return None
    if isinstance(given, (tuple, list)):
        farthest = math.copysign(1e308, _UNLIMITED[side])
        given = [farthest if _is_open(side, lane) else lane for lane in given]
    if not isinstance(given, (str, Stat)):
        kind = NUMBER if is_number(given) else stat._kind.variant(None, False)
        return new_stat(stat.actor, f"{stat.name}.{side}", kind, given)
    limit = stat.actor[given]
    if not limit._kind.scalar:
        stat._check_shape(limit, "a limit of")
    return limit


def apply_limits(stat: Stat, low: Any, high: Any, allow_exceed: object) -> None:
    if isinstance(allow_exceed, str) and allow_exceed != "raw":
        raise ValueError(f"allow_exceed must be True, False or 'raw', not {brief(allow_exceed)}")
    exceed = allow_exceed if allow_exceed == "raw" else flag("allow_exceed", allow_exceed)
    least, most = limit_for(stat, "low", low), limit_for(stat, "high", high)
    constants = not isinstance(low, (str, Stat)) and not isinstance(high, (str, Stat))
    if constants and least is not None and most is not None:
        lanes = [each._kind.lanes_of(each._value) * stat._kind.size for each in (least, most)]
        if any([a > b for a, b in zip(*lanes, strict=False)]):
            raise ValueError(f"low is {brief(low)} and high is {brief(high)}; swap them")
    stat._limit(least, most, exceed)


def template_for(target: object, mode: str | None) -> ValueEffect:
    if mode is not None:
        one_of("mode", mode, ("set", "add"))
    if isinstance(target, (str, Stat)):
        return Add(target) if mode == "add" else Set(target)
    if not isinstance(target, ValueEffect):
        what = repr(target) if isinstance(target, Effect) else brief(target)
        raise TypeError(f"a tweener's target is a stat, its name, a Set or an Add, not {what}")
    if mode is not None and (mode == "add") != target._adds:
        raise ValueError(
            f"mode {mode!r} contradicts the template {target!r}; use {mode.title()}(...),"
            " or leave the mode out"
        )
    return target


def endpoint_for(tweener: Stat, role: str, given: Any, target: Stat) -> Stat:
    if not isinstance(given, (str, Stat)):
        return new_stat(tweener.actor, f"{tweener.name}.{role}", target._kind, given)
    endpoint = tweener.actor[given]
    target._check_shape(endpoint, f"the {role} of a tween of")
    return endpoint


def constant_duration(given: object) -> float:
    return positive("a constant duration", given, "; for a jump, apply a Set")


def number_stat(actor: ActorLike, role: str, given: str | Stat) -> Stat:
    stat = actor[given]
    if not stat._kind.scalar:
        raise TypeError(f"{stat._label} is {stat._shape()}, and a {role} must be a number")
    return stat


def duration_for(tweener: Stat, given: Any) -> Stat:
    if isinstance(given, (str, Stat)):
        return number_stat(tweener.actor, "duration", given)
    return new_stat(tweener.actor, f"{tweener.name}.duration", NUMBER, constant_duration(given))
